/**
 * Whose each thing on the device is. An item's `owner` is a digest of a signed-in player's issuer and subject. An item
 * without one is the visitor's: whoever plays here without signing in, as the guest or as nobody.
 */

import { sha256 } from "./sha256.js";

/** @import { Store } from "./index.js" */
/** @import { Owner } from "./internal.js" */

/** The store's lists whose items have an owner. */
export const OWNED = { saved: "saved", records: "offline records", localGames: "offline games" };

const BASE64URL = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

/** Unchecked, since they only sort what is stored. React Native may lack `atob`. @param {string} token */
function claimsOf(token) {
  try {
    const sextets = [...token.split(".")[1].replace(/=+$/, "")].map((letter) => BASE64URL.indexOf(letter));
    const bytes = sextets.flatMap((six, n) =>
      n % 4 ? ((sextets[n - 1] << (2 * (n % 4))) | (six >> (6 - 2 * (n % 4)))) & 255 : [],
    );
    const { iss = "", sub } = JSON.parse(String.fromCharCode(...bytes));
    // Google spells its issuer with and without the scheme.
    return { issuer: String(iss).replace("https://", ""), subject: String(sub) };
  } catch {
    return { issuer: "", subject: token };
  }
}

const digest = (/** @type {string[]} */ ...parts) => sha256(JSON.stringify(parts)).slice(0, 20);

/** The last answer, since it is asked for with each request. */
let known = { token: "", owner: "" };

/** The same for every token of one player. @type {(token?: string | null) => Owner} */
export function ownerOf(token) {
  if (!token) return undefined;
  if (token !== known.token) {
    const { issuer, subject } = claimsOf(token);
    known = { token, owner: digest(issuer, subject) };
  }
  return known.owner;
}

/** Releases 1.0 and 1.1 noted no issuer. @param {string} subject */
export const olderOwner = (subject) => digest(subject);

/** @param {string} token */
export const olderOwnerOf = (token) => olderOwner(claimsOf(token).subject);

/** @type {(store: Store, list: string, owner: Owner) => Promise<any[]>} */
export const ownedBy = async (store, list, owner) =>
  ((await store.get(list)) ?? []).filter((/** @type {{owner: Owner}} */ item) => item.owner === owner);

/** An empty list leaves nothing in the storage. @type {(store: Store, list: string, change: (all: any[]) => any[]) => Promise<void>} */
export const changeList = (store, list, change) =>
  store.update(list, (all) => {
    const changed = change(all ?? []);
    return changed.length ? changed : null;
  });
