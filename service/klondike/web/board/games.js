/** The player's games and matches in this browser. */

import { isOver } from "../client/index.js";

/** @import { Klondike } from "../client/index.js" */
/** @import { Choice, Listed, Note } from "./types.js" */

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
