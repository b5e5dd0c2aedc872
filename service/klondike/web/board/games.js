/** The player's games and matches in this browser, and which of them each board showed last. */

import { isOver } from "../client/index.js";

/** @import { Klondike } from "../client/index.js" */
/** @import { Choice, Listed, Note } from "./types.js" */

/** @type {Promise<void> | undefined} */
let adopting;

/**
 * What this browser has played, the latest first. Another signed-in player's games are left out.
 * @param {Klondike} client
 * @param {string} [player] the subject of the player's token
 * @returns {Promise<Listed[]>}
 */
export async function myGames(client, player) {
  await (adopting ??= adoptOlder(client));
  const listed = (await client.saved()).flatMap((saved) => {
    const note = /** @type {Note | undefined} */ (saved.note);
    if (!note || (note.player && note.player !== player)) return [];
    return [{ ...saved, note, address: { [saved.kind]: saved.id }, over: isOver({ status: saved.status ?? "" }) }];
  });
  return listed.sort((a, b) => b.note.playedAt - a.note.playedAt);
}

/**
 * The address of what was on the table last, if anything.
 * @type {(client: Klondike, player?: string) => Promise<Choice | null>}
 */
export const lastPlayed = async (client, player) => (await myGames(client, player)).at(0)?.address ?? null;

/**
 * Release 1.0 kept a game's tokens only in its board's bookmark, and the front page's replays under `finished`.
 * They move to the client's list.
 * @param {Klondike} client
 */
async function adoptOlder(client) {
  const prefix = `klondike ${client.base} `;
  let names;
  try {
    names = Object.keys(localStorage).flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
  } catch {
    return;
  }
  // These were copied to the list earlier, and may have been forgotten since.
  const adopted = (await client.store.get("adopted")) ?? [];
  const known = new Set([...adopted, ...(await client.saved()).flatMap(({ id, note }) => (note ? id : []))]);
  /** @type {(old: any, choice: Choice) => Promise<void>} */
  const adopt = async (old, { "player-token": player, ...deal }) => {
    if (typeof old?.id !== "string" || !(old.token || old.watchToken) || known.has(old.id)) return;
    const { id, token, watchToken, invite, status = "playing" } = old;
    const kind = deal.match || deal["match-mode"] ? "match" : "game";
    const note = { player, deal, variant: deal.variant, challenge: deal.challenge, playedAt: 0 };
    await client.remember({ kind, id, token, watchToken, invite, status, note });
    known.add(id);
  };
  for (const name of names) {
    const signature = /^board .*? \d+ (\{.*\})$/.exec(name)?.[1];
    const old = signature && (await client.store.get(name));
    if (!signature || !(old?.token || old?.watchToken)) continue;
    await adopt(old, JSON.parse(signature));
    await client.store.set(name, { id: old.id });
  }
  for (const { id, token, result } of (await client.store.get("finished")) ?? [])
    await adopt({ id, watchToken: token, status: result.startsWith("won") ? "won" : "lost" }, {});
  for (const name of ["finished", "adopted"]) await client.store.set(name, null);
}
