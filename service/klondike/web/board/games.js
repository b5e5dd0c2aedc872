/** The player's games and matches in this browser. */

import { failedAs, isMatch, isOver } from "../client/index.js";

/** @import { Klondike } from "../client/index.js" */
/** @import { Challenge, Choice, Listed, Note, State } from "./types.js" */

/** What this page's boards are showing. @type {Set<import("../client/index.js").Session>} */
export const onTables = new Set();

/** A game is played on one board at a time. @param {string} id */
export const isOnATable = (id) => [...onTables].some((session) => session.id === id && !session.watching);

/** The latest first. @type {(client: Klondike) => Promise<Listed[]>} */
export async function myGames(client) {
  const listed = (await client.saved()).flatMap((saved) => {
    const note = /** @type {Note | undefined} */ (saved.note);
    if (!note) return [];
    return [{ ...saved, note, address: { [saved.kind]: saved.id }, over: isOver({ status: saved.status ?? "" }) }];
  });
  return listed.sort((a, b) => b.note.playedAt - a.note.playedAt);
}

/** The address of what was on the table last, if anything. @type {(client: Klondike) => Promise<Choice | null>} */
export const lastPlayed = async (client) => (await myGames(client)).at(0)?.address ?? null;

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
