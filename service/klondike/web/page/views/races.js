/** Races: making one for friends, and a ladder with its standings. */

import { html } from "../../board/dom.js";
import { variantName } from "../../board/names.js";
import { fragmentOf } from "../address.js";
import { ensurePlayer, readPlayer } from "../player.js";
import { about, button, field, leaderboard, live, row, section, select } from "../sections.js";
import { client, t, words } from "../service.js";
import { play } from "../stage.js";
import { groupFilter } from "./challenge.js";
import { describeRules, variantChoice } from "./variants.js";

const SEATS = [2, 3, 4, 5, 6, 8, 10, 20, 50];
const TIME_LIMIT_SECONDS = 900;

/** @type {(signal: AbortSignal, name: ReturnType<typeof import("./name.js").nameField>) => HTMLElement} */
export function raceSection(signal, name) {
  const variant = variantChoice(signal);
  const seats = select(
    "seats",
    SEATS.map((count) => [`${count}`, words.number(count)]),
  );
  const create = async () => {
    await ensurePlayer(name.input.value);
    const terms = { variant: variant.value(), winnable: true, time_limit_seconds: TIME_LIMIT_SECONDS };
    const { id } = await client.api.createChallenge({
      body: { ...terms, seats: Number(seats.value), start: "together" },
    });
    await client.api.takeSeat({ challenge_id: id });
    await play({ challenge: id }, { results: id });
  };
  const choices = row(variant.field, field(t("races.seats"), seats));
  return section(t("races.title"), about(t("races.about")), choices, button(t("races.create"), create, "main"));
}

/** @type {(signal: AbortSignal, name: string, ...more: HTMLElement[]) => HTMLElement} */
function ladderOverview(signal, name, ...more) {
  const load = async () => {
    const [ladder, player] = await Promise.all([client.api.getLadder({ name }), readPlayer()]);
    return { ladder, stats: player?.stats.ladders[ladder.name] };
  };
  return live(signal, load, ({ ladder, stats }) => [
    section(
      ladder.title ?? t("title.ladder"),
      about(t(ladder.retired ? "ladder.retired" : "ladder.about")),
      about(`${variantName(words, ladder.variant)} · ${describeRules(ladder.rules)}`),
      stats && html("p", {}, t(stats.provisional ? "ladder.provisional" : "ladder.rating", { rating: stats.rating })),
      !ladder.retired && button(t("races.enter"), () => play({ ladder: name }, { standings: name }), "main"),
      ...more,
    ),
  ]);
}

/** @param {AbortSignal} signal */
export const quickSection = (signal) =>
  ladderOverview(signal, "quick", html("a", { href: fragmentOf({ standings: "quick" }) }, t("daily.standings")));

/** @type {(signal: AbortSignal, name: string) => HTMLElement[]} */
export function ladderView(signal, name) {
  const table = leaderboard({ ladder: name });
  return [ladderOverview(signal, name), section(t("daily.standings"), groupFilter(signal, table), table)];
}
