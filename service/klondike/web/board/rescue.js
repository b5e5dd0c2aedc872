/** Asks the solver whether a game can still be won, and where it was lost. */

import { failedAs } from "../client/index.js";

/** @import { Klondike } from "../client/index.js" */
/** @import { Button, Notice } from "./frame.js" */
/** @import { GameControls } from "./solo.js" */
/** @import { Schemas } from "./types.js" */

const BUDGET_MS = 2000;
const UNDECIDED_TRIES = 4;

/**
 * For a game under way. The answer uses hidden cards, so the player is told first what that costs.
 * @param {GameControls} controls
 */
export function askSolver(controls) {
  const { t, session } = controls;
  const ask = controls.trying(() => search(controls));
  if (session.state.peeked) return ask();
  controls.interrupt(
    () => ({ title: t("rescue.ask"), text: t("rescue.cost"), buttons: [[t("rescue.confirm"), ask]] }),
    "keepPlaying",
  );
}

/** @param {GameControls} controls */
async function search(controls) {
  const { t, host } = controls;
  controls.interrupt(() => ({ title: t("rescue.searching") }));
  const waiting = new AbortController();
  host.frame.element.addEventListener("noticed", () => waiting.abort(), { once: true });
  try {
    const hint = await controls.askHint({ peek: true }, { signal: waiting.signal, timeoutMs: 40_000 });
    if (!hint) controls.restoreNotice();
    else if (!waiting.signal.aborted) controls.interrupt(() => verdictOf(controls, hint), "keepPlaying");
  } catch (error) {
    if (waiting.signal.aborted) return;
    controls.restoreNotice();
    throw error;
  }
}

/** @type {(controls: GameControls, hint: Schemas["Hint"]) => Notice} */
function verdictOf(controls, { verdict, move, undos_to_win: undos }) {
  const { t, session } = controls;
  if (verdict === "winnable")
    return {
      title: t("rescue.winnable"),
      buttons: [move !== null && [t("rescue.show"), () => controls.showHint(move)]],
    };
  if (verdict !== "unwinnable") return { title: t("rescue.unknown") };
  const goBack = controls.trying(async () => {
    await session.call("playMoves", {
      body: { moves: Array(undos ?? 0).fill({ type: "undo" }), version: session.state.version },
    });
    await session.refresh();
  });
  const hasEnough = (undos ?? 0) <= (session.state.undos_left ?? Infinity);
  /** @type {Button} */
  const back = Boolean(undos) && session.state.can_undo && hasEnough && [t("rescue.goBack", { count: undos }), goBack];
  return {
    title: t("rescue.lost"),
    buttons: [back, [t("resign.confirm"), () => controls.play.ask({ type: "resign" })]],
  };
}

/**
 * A position that cannot be won never leads to one that can, so halving finds the turn.
 * @param {Klondike} client
 * @param {Schemas["RecordRequest"]} record
 * @param {Schemas["Action"][]} line the moves that stood at the end
 * @param {AbortSignal} signal
 * @returns {Promise<{winnable: number, lost: number}>} the most moves of the line proved to leave a win, or -1, and
 *   the fewest proved to leave none, or one more than there are
 */
export async function findLoss(client, record, line, signal) {
  const found = { winnable: -1, lost: line.length + 1 };
  /** @type {number[]} */
  const undecided = [];
  while (undecided.length < UNDECIDED_TRIES) {
    const between = Array.from({ length: found.lost - found.winnable - 1 }, (_, n) => found.winnable + 1 + n);
    const open = between.filter((count) => !undecided.includes(count));
    if (!open.length) break;
    // The ends come first: either may settle it.
    const count = [line.length, 0].find((end) => open.includes(end)) ?? open[open.length >> 1];
    const body = {
      ...record,
      moves: line.slice(0, count),
      elapsed_ms: undefined,
      time_up: undefined,
      budget_ms: BUDGET_MS,
    };
    const verdict = await client.api.solveRecord({ body }, { signal }).then(
      (solution) => solution.verdict,
      // The rules have ended the game at that move.
      (error) => (failedAs(error, "game_over") ? "unwinnable" : Promise.reject(error)),
    );
    if (verdict === "winnable") found.winnable = count;
    else if (verdict === "unwinnable") found.lost = count;
    else undecided.push(count);
  }
  return found;
}
