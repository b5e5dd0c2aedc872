/** What the dialogs before and after an attempt both need to know of a challenge. */

import { isPublic } from "./describe.js";

/** @import { CallOptions } from "../client/index.js" */
/** @import { Words } from "../languages/words.js" */
/** @import { Challenge, Host, Seat } from "./types.js" */

const CHECK_MS = 1000;

/** What decides the order of a leaderboard. @type {(words: Words, challenge: Challenge) => string} */
export function rankRule({ t }, { rank_by: by, goal, move_limit: limit, scouting }) {
  const isPlain = goal.type === "win" && limit === null && scouting === "allowed";
  return t(`terms.by.${by === "score" && !isPlain ? "winAndScore" : by}`);
}

/** @type {(words: Words, par: number, decidesNothing: boolean) => string} */
export const parTerm = ({ t }, count, decidesNothing) => t(decidesNothing ? "terms.parAside" : "terms.par", { count });

/**
 * As the game's player. A site's token for one game is not tied to whoever else is signed in here.
 * @type {(host: Host, seat: Seat, id: string, options: CallOptions) => Promise<Challenge>}
 */
export const challengeFor = ({ client }, seat, id, options) =>
  client.api.getChallenge({ challenge_id: id }, seat.deal ? options : { ...options, token: null });

/**
 * Resolves when the challenge next opens, closes or becomes public. A timer alone would be late after a device has
 * slept.
 */
export function turningPoint(
  /** @type {Host} */ { client },
  /** @type {Challenge} */ challenge,
  /** @type {AbortSignal} */ signal,
) {
  const { status, opens_at, closes_at, public_at } = challenge;
  const next = status === "scheduled" ? opens_at : status === "closed" ? public_at : closes_at;
  return new Promise((resolve) => {
    if (isPublic(challenge)) return;
    const timer = setInterval(() => {
      if (client.now() < Date.parse(next)) return;
      clearInterval(timer);
      resolve(null);
    }, CHECK_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
  });
}
