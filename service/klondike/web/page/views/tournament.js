/** The list of tournaments, and one tournament's rounds and standings. */

import { copyField } from "../../board/copying.js";
import { describeChallenge, hasEntered, scheduleOf } from "../../board/describe.js";
import { goalName } from "../../board/names.js";
import { linkTo, publicly } from "../../board/service.js";
import { about, firstOf, leaderboard, links, live, longList, section } from "../sections.js";
import { client, t, words } from "../service.js";
import { groupFilter } from "./challenge.js";

/** @param {AbortSignal} signal */
export function tournamentsSection(signal) {
  const list = longList(
    signal,
    (count) => publicly((options) => firstOf(client.list("listTournaments", {}, options), count)),
    (one) => ({ address: { tournament: one.id }, title: one.title, details: [scheduleOf(words, one)] }),
    t("games.none"),
  );
  return section(t("tournament.title"), list);
}

/** @type {(signal: AbortSignal, id: string) => HTMLElement[]} */
export function tournamentView(signal, id) {
  const table = leaderboard({ tournament: id });
  const standings = section(t("daily.standings"), groupFilter(signal, table), table);
  standings.hidden = true;
  const overview = live(
    signal,
    () => publicly((options) => client.api.getTournament({ tournament_id: id }, options)),
    (tournament) => {
      const rounds = tournament.rounds.map((round) => {
        const { title, summary } = describeChallenge(words, round, {
          round: tournament.round_ids.indexOf(round.id) + 1,
        });
        const details = [goalName(words, round.goal), hasEntered(round) && t("outcome.played"), summary];
        return { address: { results: round.id }, title, details };
      });
      const link = copyField(words, t("tournament.link"), linkTo({ tournament: id }));
      standings.hidden = false;
      return [section(tournament.title, about(scheduleOf(words, tournament)), links(rounds), link)];
    },
  );
  return [overview, standings];
}
