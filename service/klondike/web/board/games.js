/** The player's games and matches in this browser. */

import { isOver } from "../client/index.js";

/** @import { Klondike } from "../client/index.js" */
/** @import { Listed, Note } from "./types.js" */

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

/** Adds to the note of a listed game. @type {(client: Klondike, id: string, news: Partial<Note>) => Promise<void>} */
export async function amendNote(client, id, news) {
  const listed = (await myGames(client)).find((one) => one.id === id);
  if (listed) await client.remember({ kind: listed.kind, id, note: { ...listed.note, ...news } });
}
