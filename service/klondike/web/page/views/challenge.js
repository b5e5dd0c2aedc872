/** One challenge: its terms, its link and its leaderboard. */

import { parTerm, rankRule } from "../../board/challenge.js";
import { copyField } from "../../board/copying.js";
import { describeChallenge, isPublic } from "../../board/describe.js";
import { assign, html } from "../../board/dom.js";
import { goalName, variantName } from "../../board/names.js";
import { publicly } from "../../board/service.js";
import { linkToShare } from "../../board/sharing.js";
import { fragmentOf } from "../address.js";
import { hasPlayer } from "../player.js";
import { about, button, field, firstOf, leaderboard, live, section, select } from "../sections.js";
import { client, t, words } from "../service.js";
import { play } from "../stage.js";
import { describeRules } from "./variants.js";

/** @import { Schemas } from "../../client/index.js" */

/** @param {Schemas["Challenge"]} challenge */
export function termsOf(challenge) {
  const { variant, rules, goal, move_limit: limit, par, rank_by: rankBy, entrants, winners } = challenge;
  const terms = [
    `${variantName(words, variant)} · ${describeRules(rules)}`,
    goalName(words, goal),
    limit && t("terms.moveLimit", { count: limit }),
    rankRule(words, challenge),
    par && parTerm(words, par, rankBy !== "moves" && !isPublic(challenge)),
    entrants && t("contest.crowd", { entrants, winners }),
  ];
  return html("ul", { class: "terms" }, ...terms.map((term) => (term ? html("li", {}, term) : null)));
}

/** What can be done at a challenge, if anything. @type {(challenge: Schemas["Challenge"], address: Record<string, string>) => HTMLElement | false} */
export function playButton(challenge, address) {
  const { state, next } = describeChallenge(words, challenge);
  if (next.includes("practise"))
    return button(t("challenge.practise"), () => play({ ...address, practice: "true" }), "main");
  if (next.includes("attempt"))
    return button(t(address.series ? "challenge.playToday" : "contest.play"), () => play(address), "main");
  return state === "spent" && button(t("contest.mine"), () => play(address));
}

/** @param {string} name */
export const readToday = (name) => publicly((options) => client.api.getToday({ name }, { ...options, tries: 12 }));

/** Narrows a leaderboard to one of the player's groups, if they have any. @type {(signal: AbortSignal, table: HTMLElement) => HTMLElement} */
export function groupFilter(signal, table) {
  const load = async () => ((await hasPlayer()) ? firstOf(client.list("listMyGroups"), Infinity) : []);
  return live(signal, load, (groups) => {
    const choice = select("group", [
      ["", t("group.everyone")],
      ...groups.map(({ id, name }) => /** @type {[string, string]} */ ([id, name])),
    ]);
    choice.value = groups.find(({ id }) => id === table.getAttribute("group"))?.id ?? "";
    const follow = () => assign(table, { group: choice.value || null });
    choice.addEventListener("change", follow);
    follow();
    return [groups.length > 0 && field(t("group.among"), choice)];
  });
}

/** @type {(signal: AbortSignal, id: string) => HTMLElement[]} */
export function challengeView(signal, id) {
  const table = leaderboard({ challenge: id });
  const results = section(t("contest.results"), groupFilter(signal, table), table);
  results.hidden = true;
  const overview = live(
    signal,
    () => publicly((options) => client.api.getChallenge({ challenge_id: id }, options)),
    (challenge) => {
      const { series, tournament } = challenge;
      const { title, summary, obstacle } = describeChallenge(words, challenge);
      results.hidden = false;
      return [
        section(
          title,
          termsOf(challenge),
          about(obstacle || summary),
          challenge.seats
            ? button(t("races.open"), () => play({ challenge: id }), "main")
            : playButton(challenge, { challenge: id }),
          copyField(words, t("contest.link"), linkToShare(words, { challenge: id })),
          series && html("a", { href: fragmentOf({ daily: series }) }, t("challenge.today")),
          tournament && html("a", { href: fragmentOf({ tournament }) }, t("tournament.back")),
        ),
      ];
    },
  );
  return [overview, results];
}
