/** What games and matches have in common. */

/** @import { Game, Match, State } from "./index.js" */

/** @type {(state: object) => state is Match} */
export const isMatch = (state) => "seats" in state;

/** @param {{status: string}} state */
export const isOver = (state) => ["won", "lost", "over"].includes(state.status);

/** The player's own piles, with the version that their requests name. @type {(state: State) => Game | Match["seats"][0]} */
export const ownSide = (state) => (isMatch(state) ? state.seats[state.seat ?? 0] : state);

/** Tells apart two states at one version, as a failover can make. @param {State} state */
export function markOf(state) {
  const { version, tableau, waste } = ownSide(state);
  return [version, waste.length, ...tableau.map(({ up }) => up.join(""))].join();
}
