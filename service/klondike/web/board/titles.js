/** The challenges that give listed games their titles. */

import { failedAs, isMatch } from "../client/index.js";

/** @import { Klondike } from "../client/index.js" */
/** @import { Challenge, State } from "./types.js" */

/** Only its title is wanted, so each is read again only when its time is up. @type {Map<string, Challenge | null>} */
const challenges = new Map();

/** Null if it has expired. @type {(client: Klondike, id: string) => Promise<Challenge | null>} */
export async function challengeOf(client, id) {
  const known = challenges.get(id);
  if (known === undefined || (known?.status === "open" && Date.parse(known.closes_at) <= client.now())) {
    const reading = client.api.getChallenge({ challenge_id: id }, { token: null });
    challenges.set(id, await reading.catch((error) => (failedAs(error, "not_found") ? null : Promise.reject(error))));
  }
  return challenges.get(id) ?? null;
}

/** What `describe` needs to name each. @type {(client: Klondike, states: State[]) => Promise<{state: State, challenge: Challenge | null}[]>} */
export const withChallenges = (client, states) =>
  Promise.all(
    states.map(async (state) => ({
      state,
      challenge: !isMatch(state) && state.challenge_id ? await challengeOf(client, state.challenge_id) : null,
    })),
  );
