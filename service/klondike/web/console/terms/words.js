/** A challenge's terms, in an editor's words. */

import { capital, count, plural, span } from "../format.js";
import { badge, facts } from "../parts/layout.js";

/** @import { Schemas } from "../../client/index.js" */

/** @typedef {Schemas["Setup"]} Setup */

const RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king".split(" ");
/** @type {Record<string, string>} */
export const RANKS = Object.fromEntries([..."A23456789TJQK"].map((rank, place) => [rank, RANK_NAMES[place]]));
/** @type {Record<string, string>} */
export const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
export const RANKINGS = { time: "Fastest", moves: "Fewest moves", score: "Highest score" };
export const SCOUTINGS = { allowed: "Allowed", ranked_lower: "Ranked lower", blocked: "Blocked" };
export const SCORINGS = { none: "None", vegas: "Vegas", windows: "Windows", "windows-timed": "Windows, timed" };

/** @param {string} card */
export const cardName = (card) => `${RANKS[card[0]]} of ${SUITS[card[1]]}`;

/** @param {boolean} flag */
export const yesOrNo = (flag) => (flag ? "Yes" : "No");

/** @param {Schemas["Goal"]} goal */
export function goalText({ type, count: wanted = 1, rank = "A", card = "AS", points }) {
  if (type === "cards") return `${plural(wanted, "card")} on the foundations`;
  if (type === "rank") return `${plural(wanted, RANKS[rank], rank === "6" ? "sixes" : undefined)} on the foundations`;
  if (type === "card") return `The ${cardName(card)} on its foundation`;
  return type === "score" ? `${count(points)} points` : "Win with all 52 cards";
}

/** @param {number} seconds */
export const limitText = (seconds) =>
  seconds % 60 ? plural(seconds, "second") : span(seconds * 1000).replace(" 0 min", "");

/** @param {Schemas["Rules"]} rules */
export const rulesText = (rules) =>
  [
    `Draw ${rules.draw}`,
    rules.passes && plural(rules.passes, "pass", "passes"),
    rules.reshuffle && "reshuffled",
    rules.blind_draw && "blind draw",
    !rules.partial_runs && "whole runs only",
    !rules.take_back && "no taking back",
    rules.thoughtful && "every card shown",
    !rules.undo && "no undo",
    rules.scoring !== "none" && `${SCORINGS[rules.scoring]} scoring`,
  ]
    .filter(Boolean)
    .join(", ");

/** @param {Setup} setup */
export const dealText = ({ winnable, difficulty }) =>
  winnable ? `Winnable${difficulty ? `, ${difficulty}` : ""}` : "Any deal";

/** @type {(setup: Setup, ...more: import("../parts/layout.js").Fact[]) => HTMLElement} */
export const termsFacts = (setup, ...more) =>
  facts(
    ...more,
    ["Rules", rulesText(setup.rules)],
    ["Deal", dealText(setup)],
    ["Goal", goalText(setup.goal)],
    setup.move_limit !== null && ["Move limit", count(setup.move_limit)],
    ["Ranking", RANKINGS[setup.rank_by]],
    ["Attempts", `${setup.attempts}, of ${limitText(setup.time_limit_seconds)}`],
    ["Peeking by undo", SCOUTINGS[setup.scouting]],
    ["Hints", setup.hints && setup.hint_limit !== null ? count(setup.hint_limit) : yesOrNo(setup.hints)],
    setup.undo_limit !== null && ["Undos", count(setup.undo_limit)],
    ["Guests", yesOrNo(setup.guests)],
  );

/** @param {{status: Schemas["Challenge"]["status"], voided?: boolean}} contest */
export const statusBadge = ({ status, voided }) =>
  voided
    ? badge("Voided", "bad")
    : badge(capital(status), status === "open" ? "good" : status === "closed" ? "plain" : "info");

/** @param {Schemas["PlanSummary"]["verdict"]} verdict */
export const verdictBadge = (verdict) =>
  verdict === "winnable"
    ? badge("Winnable", "good")
    : verdict === "unknown"
      ? badge("Not proved", "warn")
      : badge("Unwinnable", "bad");

/** @param {Schemas["Challenge"]} challenge */
export function challengeName({ id, series, title, tournament_title, round }) {
  const place = series ? id : round && `${tournament_title}, round ${round}`;
  return [place, title].filter(Boolean).join(": ") || `Challenge ${id}`;
}
