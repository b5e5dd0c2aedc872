/** Who plays on this page: the browser's guest, or whoever a link with `player-token` has signed in. */

import { subjectOf } from "../board/choice.js";
import { isolated } from "../board/names.js";
import { failedAs } from "../client/index.js";
import { fragmentOf, readAddress } from "./address.js";
import { ask, tell } from "./dialogs.js";
import { client, t } from "./service.js";

/** @import { Saved } from "../client/index.js" */

const STORED = `klondike ${client.base} player-token`;

/** @type {string | null} */
let signedIn = null;

export const playerToken = () => signedIn;
export const hasPlayer = async () => Boolean(signedIn ?? (await client.guest()));
export const readPlayer = async () => ((await hasPlayer()) ? client.api.getMe() : null);

/** A site's token lasts as long as the tab, so that a shared computer forgets it. @param {string | null} token */
function useToken(token) {
  client.setToken((signedIn = token));
  try {
    if (token) sessionStorage.setItem(STORED, token);
    else sessionStorage.removeItem(STORED);
  } catch {
    // Where storage is blocked, it lasts as long as the page.
  }
}

/** The store's name for the ids that came from the signed-in player's lists. */
const listedName = () => `listed for ${subjectOf(signedIn)}`;

/** Keeps a game that the service has listed, until its player signs out. @param {Saved} entry */
export async function rememberForPlayer(entry) {
  if (signedIn) await client.store.update(listedName(), (ids) => [...(ids ?? []), entry.id]);
  await client.remember(entry);
}

/** Each game's own token goes too, or the browser's history would let the next person play it. */
export async function signOut() {
  const [player, listed] = [subjectOf(signedIn), (await client.store.get(listedName())) ?? []];
  for (const { id, note } of await client.saved())
    if (note?.player === player || listed.includes(id)) await client.forget(id);
  await client.store.set(listedName(), null);
  useToken(null);
}

function storedToken() {
  try {
    return sessionStorage.getItem(STORED);
  } catch {
    return null;
  }
}

/** @param {string} token */
async function signIn(token) {
  const [{ id, name, guest: isGuest }, guest] = [await client.api.getMe({}, { token }), await client.guest()];
  // Anyone can send such a link, and neither outcome can be undone.
  if (guest && guest.id !== id) {
    const names = { name: isolated(name), guest: isolated(guest.name) };
    if (!(await ask(t(isGuest ? "player.replace" : "player.merge", names), t("continue")))) return useToken(null);
  }
  if (isGuest) await client.store.set("guest", { id, name, token });
  useToken(isGuest ? null : token);
}

/** Takes a token out of the address, before the address can be shared. */
export async function admitPlayer() {
  const { "player-token": given, ...rest } = readAddress();
  if (given !== undefined) history.replaceState(null, "", fragmentOf(rest));
  const token = given || storedToken();
  try {
    if (token) await signIn(token);
  } catch (error) {
    const refused = failedAs(error, "unauthorized", "forbidden");
    if (refused) useToken(null);
    else if (!given) return useToken(token);
    await tell(t(refused ? "connection.unauthorized" : "refusal.unreachable"));
  }
}

/** A blank name renames nobody. @param {string} name */
export async function ensurePlayer(name = "") {
  if (!signedIn) await client.playAsGuest(name.trim() || ((await client.guest()) ? "" : t("guest")));
}
