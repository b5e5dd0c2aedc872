/** The evidence about one entry, and the ruling on it. */

import { may } from "../access.js";
import { html } from "../dom.js";
import { count, moment, plural, stopwatch } from "../format.js";
import { buttonLink, link } from "../navigation.js";
import { lineChart } from "../parts/charts.js";
import { replay } from "../parts/game.js";
import { banner, card, code, columns, facts, folded, named, note, row, stack } from "../parts/layout.js";
import { table } from "../parts/tables.js";
import { api } from "../service.js";
import { challengeName } from "../terms/words.js";
import { marksOf } from "./board.js";
import { rulingButton, wideScopes } from "./rulings.js";

/** @import { Schemas } from "../../client/index.js" */

/** @typedef {Schemas["ReviewedEntry"]} Entry */

/** @type {Record<string, string>} */
const SIGNALS = {
  unseen_cards: "Used cards before seeing them",
  inhuman_pace: "Not a person's pace",
  too_lucky: "Very lucky",
  same_line: "Copied a neighbour's moves",
};

/** Moves against time. Its cursor follows the replay, and a click on it takes the replay there.
 * @type {(times: Schemas["RequestTime"][], board: Awaited<ReturnType<typeof replay>>) => HTMLElement} */
function pacePlot(times, board) {
  if (!times.length) return card("When the moves came", note("No times were kept for this attempt."));
  let made = 0;
  const requests = times.map((time) => ({ ...time, made: (made += time.actions) }));
  const lastMs = Math.max(4000, times[times.length - 1].elapsed_ms);
  const chart = lineChart({
    label: `${plural(made, "move")} in ${plural(times.length, "request")}, against time. The table below has each.`,
    lines: [
      {
        name: "Moves so far. Each dot is one request.",
        steps: true,
        dots: true,
        points: [[0, 0], ...requests.map((one) => /** @type {[number, number]} */ ([one.elapsed_ms, one.made]))],
      },
    ],
    xMost: lastMs,
    xTicks: [0, 1, 2, 3, 4].map((quarter) => [(lastMs * quarter) / 4, stopwatch((lastMs * quarter) / 4)]),
    yText: count,
    size: [520, 250],
    pick: (ms) => board.seek(requests.findLast((one) => one.elapsed_ms <= ms)?.made ?? 0),
  });
  board.addEventListener("klondike-step", (event) => {
    const { step } = /** @type {CustomEvent} */ (event).detail;
    chart.mark(step ? (requests.find((one) => one.made >= step)?.elapsed_ms ?? lastMs) : 0);
  });
  return card(
    "When the moves came",
    chart.element,
    note(
      "A person climbs unevenly, with pauses to think. A cliff is many moves at once, which a lost connection can also cause.",
    ),
    folded(
      "Each request, as a table",
      table("Requests", requests, [
        ["Seconds in", (one) => (one.elapsed_ms / 1000).toFixed(2), "number"],
        ["Moves in it", (one) => count(one.actions), "number"],
        ["Moves so far", (one) => count(one.made), "number"],
      ]),
    ),
  );
}

/** @param {Entry} one */
function signalsCard({ signals, suspect }) {
  const found = signals.map((signal) =>
    banner("warn", html("b", {}, `${SIGNALS[signal.code] ?? "Signal"}. `), signal.detail),
  );
  if (suspect) found.push(banner("warn", html("b", {}, "Too fast. "), "This win took under 150 ms a move."));
  return card(
    "Signals",
    found,
    note(found.length ? "A signal is evidence, and never a verdict." : "Nothing looks wrong."),
  );
}

/** @type {(challenge: Schemas["Challenge"], one: Entry) => (HTMLElement | false)[]} */
function rulings(challenge, one) {
  /** @type {(verb: string, disqualified: boolean, text: string) => HTMLElement} */
  function ruling(verb, disqualified, text) {
    const wider = disqualified || one.disqualified ? wideScopes([challenge]) : [];
    const scopes = /** @type {typeof wider} */ ([[{ challenge_id: challenge.id }, "Only this one"], ...wider]);
    return rulingButton({ player: one.player, verb, disqualified, text, scopes });
  }
  const isOff = one.disqualified || (one.suspect && one.rank === null);
  const isFlagged = one.won && (one.suspect || one.signals.length > 0) && one.reason === null;
  return [
    isOff &&
      ruling("Reinstate", false, "The entry will be ranked, and count in the standings, unless the player is banned."),
    !isOff && isFlagged && ruling("Let it stand", false, "The entry keeps its place, and is no longer flagged."),
    !one.disqualified &&
      ruling(
        "Disqualify",
        true,
        "All of their attempts at this challenge will leave the board and the standings. You can reinstate them later.",
      ),
  ];
}

/** @type {(challenge: Schemas["Challenge"], one: Entry) => Promise<HTMLElement>} */
async function evidence({ id, public_at, seed, deck }, one) {
  if (!may("see_deals") && !seed && !deck) {
    const why = `The moves would give the deal away, so until ${moment(public_at)} only editors and owners see them.`;
    return columns(signalsCard(one), card("Replay", note(why)));
  }
  const { times = [], ...record } = await api.getEntryRecord({ challenge_id: id, player_id: one.player.id });
  const board = await replay(record);
  return columns(card("Replay", board), stack(signalsCard(one), pacePlot(times, board)));
}

/** @type {import("../navigation.js").Screen} */
export async function entry({ challenge: challenge_id = "-", player: player_id = "-" }) {
  const [challenge, one] = await Promise.all([
    api.getChallenge({ challenge_id }),
    api.getEntry({ challenge_id, player_id }),
  ]);
  const reason = one.reason && ["Reason: ", named(one.reason)];
  return {
    title: one.player.name,
    trail: [link("Results", "results"), link(named(challengeName(challenge)), "board", { id: challenge.id })],
    actions: [buttonLink("Their profile", "player", { id: one.player.id }), may("rule") && rulings(challenge, one)],
    body: [
      one.disqualified
        ? banner("bad", "Disqualified. ", reason)
        : reason && banner("good", "This entry stands. ", reason),
      card(
        null,
        facts(
          ["Result", row(one.won ? "Won" : plural(one.cards, "card"), marksOf(one))],
          ["Rank", one.rank ? count(one.rank) : "Not ranked"],
          ["Time", stopwatch(one.elapsed_ms)],
          ["Moves", `${count(one.moves)}${challenge.par ? `, against a par of ${challenge.par}` : ""}`],
          one.score !== null && ["Score", count(one.score)],
          ["Undos", `${count(one.undos)}${one.scouted ? `, ${one.scouted} after seeing a card` : ""}`],
          ["Hints", count(one.hints)],
          one.hints_granted > 0 && ["Hints granted", count(one.hints_granted)],
          one.undos_granted > 0 && ["Undos granted", count(one.undos_granted)],
          ["Attempts used", count(one.attempts_used)],
          ["Finished", moment(one.finished_at)],
          one.subject !== null && ["Account id", code(one.subject)],
        ),
      ),
      await evidence(challenge, one),
    ],
  };
}
