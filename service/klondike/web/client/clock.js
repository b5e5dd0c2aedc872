/** A solo game's clock, carried forward between replies. */

import { isMatch, isOver } from "./states.js";

/** @import { State } from "./index.js" */

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** @typedef {{ms: number, at: number, running: boolean}} Clock `at` is by the device's time */

/** @param {Clock} clock */
export const readClock = ({ ms, at, running }) => ms + (running ? Math.max(0, Date.now() - at) : 0);

/**
 * A reply may be late, or repeat an old answer, so all it proves is that its time was right at some moment since the
 * request was first sent. A running clock is moved only as far as that demands.
 * @type {(clock: Clock | null, state: State, askedAt: number) => Clock}
 */
export function setClock(clock, state, askedAt) {
  const at = Date.now();
  if (isMatch(state)) return { ms: 0, at, running: false };
  const running = !isOver(state) && !state.paused;
  const { elapsed_ms: told } = state;
  return { ms: running && clock?.running ? clamp(readClock(clock), told, told + at - askedAt) : told, at, running };
}
