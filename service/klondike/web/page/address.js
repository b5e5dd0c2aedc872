/**
 * The page's address. Its fragment has two parts: the board's attributes, and the view in the menu beside it. So links,
 * reloads and Back work, and no log sees an invite.
 */

import { CHOOSERS } from "../board/choice.js";

/** @typedef {Record<string, string>} Address */

export const TABLE = CHOOSERS.filter((name) => name !== "player-token");
export const MENU = ["view", "daily", "results", "replay", "tournament", "group", "join", "standings"];

/** @returns {Address} */
export const readAddress = (fragment = location.hash) => Object.fromEntries(new URLSearchParams(fragment.slice(1)));

/** @type {(address: Partial<Address>, names: readonly string[]) => Address} */
export const part = (address, names) =>
  Object.fromEntries(names.flatMap((name) => (typeof address[name] === "string" ? [[name, address[name]]] : [])));

/** @param {Address} address */
export const isEmpty = (address) => Object.keys(address).length === 0;

/** @param {Address} address */
export const fragmentOf = (address) => `#${new URLSearchParams(address)}`;

/** A shared link names its challenge in the query, for crawlers. From here on the fragment does. */
export function adoptSharedLink() {
  const url = new URL(location.href);
  const shared = part(Object.fromEntries(url.searchParams), ["series", "challenge"]);
  if (isEmpty(shared)) return;
  for (const name of ["series", "challenge", "preview"]) url.searchParams.delete(name);
  if (isEmpty(part(readAddress(), TABLE))) url.hash = fragmentOf({ ...shared, ...readAddress() });
  history.replaceState(null, "", url);
}

/** The view that an address names, or else the one that goes with its game. @type {(address: Address) => Address} */
export function menuOf(address) {
  const named = part(address, MENU);
  if (!isEmpty(named)) return named;
  if (address.series) return { daily: address.series };
  if (address.ladder) return { standings: address.ladder };
  if (address.challenge) return { results: address.challenge };
  return address.match || address["match-mode"] ? { view: "friends" } : {};
}
