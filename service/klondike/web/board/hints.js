/** Asks the service for a hint, and shows it on the cards and in words. */

import { failedAs } from "../client/index.js";
import { cardName, destination } from "./names.js";
import { targetOf } from "./wishes.js";

/** @import { CallOptions } from "../client/index.js" */
/** @import { Words } from "../languages/words.js" */
/** @import { GameControls } from "./solo.js" */
/** @import { Action, Schemas } from "./types.js" */

/** @type {(words: Words, action: Action, reason?: string | null) => string} */
export function advice(words, action, reason) {
  const move = action.type === "move" ? { card: cardName(words, action.card), to: destination(words, action.to) } : {};
  return `${words.t(`hint.${action.type}`, move)} ${words.has(`why.${reason}`) ? words.t(`why.${reason}`) : ""}`.trim();
}

/**
 * Resolves to null if there are none left.
 * @type {(controls: GameControls, body: {peek?: boolean}, options?: CallOptions) => Promise<Schemas["Hint"] | null>}
 */
export async function askHint({ play, session }, body, options) {
  try {
    return await session.call("getHint", { body }, options);
  } catch (error) {
    if (!failedAs(error, "no_hints_left")) throw error;
    play.ranOut("hints");
    return null;
  } finally {
    if (session.state.hint_limit !== null) void session.refresh();
  }
}

/** @type {(controls: GameControls, move: Action, reason?: string | null) => void} */
export function showHint({ play, host: { frame, words } }, move, reason) {
  frame.toast(advice(words, move, reason));
  play.hinted = move;
  if (move.type === "move") frame.table.mark(frame.table.placeOf(move.card), [targetOf(move)]);
  else frame.table.mark({ pile: "stock", index: -1 });
}

/** @param {GameControls} controls */
export async function giveHint(controls) {
  const { play, session, host } = controls;
  const hint = await askHint(controls, {});
  if (!hint) return;
  const { move, version, reason } = hint;
  if (play.signal.aborted || session.pending.length || version < session.state.version || host.frame.covered) return;
  if (move) showHint(controls, move, reason);
  else host.frame.toast(host.t("hint.none"));
}
