/** Who plays on this page: the browser's guest, or whoever a link with `player-token` has signed in. */

import { isolated, playerName } from "../board/names.js";
import { takeName } from "../board/naming.js";
import { failedAs } from "../client/index.js";
import { fragmentOf, readAddress } from "./address.js";
import { ask, tell } from "./dialogs.js";
import { announce, client, t, words } from "./service.js";

const STORED = `klondike ${client.base} player-token`;

/** @type {string | null} */
let signedIn = null;
/** The token that the service has stopped taking. @type {string | null} */
let expired = null;

export const playerToken = () => signedIn;
export const hasExpired = () => signedIn !== null && signedIn === expired;
export const hasPlayer = async () => !hasExpired() && Boolean(signedIn ?? (await client.guest()));
export const readPlayer = async () => ((await hasPlayer()) ? client.api.getMe() : null);

/** A site's token lasts as long as the tab, so that a shared computer forgets it. @type {(token: string | null, merge?: boolean) => Promise<void>} */
async function useToken(token, merge = false) {
  await client.setToken((signedIn = token), { merge });
  try {
    if (token) sessionStorage.setItem(STORED, token);
    else sessionStorage.removeItem(STORED);
  } catch {
    // Where storage is blocked, it lasts as long as the page.
  }
}

/** The page goes on as for a visitor. It signs nobody out, which would take their game off the table. */
export function noteExpiry() {
  if (hasExpired()) return;
  expired = signedIn;
  announce();
}

export const signOut = () => useToken(null);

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
    const names = { name: isolated(playerName(words, name)), guest: isolated(guest.name) };
    if (!(await ask(t(isGuest ? "player.replace" : "player.merge", names), t("continue")))) return useToken(null);
  }
  await useToken(isGuest ? null : token, true);
  if (isGuest) await client.setGuest({ id, name, token });
}

/** Takes a token out of the address, before the address can be shared. */
export async function admitPlayer() {
  const { "player-token": given, ...rest } = readAddress();
  if (given !== undefined) history.replaceState(null, "", fragmentOf(rest));
  const stored = storedToken();
  // A reload is no sign-in, so it merges no guest.
  if (stored && !signedIn) await useToken(stored);
  try {
    if (given) await signIn(given);
    else if (stored) await client.api.getMe();
  } catch (error) {
    const refused = failedAs(error, "unauthorized", "forbidden");
    if (refused) await useToken(null);
    else if (!given) return;
    await tell(t(refused ? "connection.unauthorized" : "refusal.unreachable"));
  }
}

/** A blank name renames nobody. @param {string} name */
export const ensurePlayer = (name = "") => takeName({ client, isSignedIn: Boolean(signedIn) }, words, name);
