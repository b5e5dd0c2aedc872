/** The attributes that choose a game. The same names make up an address, and a link's fragment. */

import { ownerOf } from "../client/index.js";

/** @import { Choice } from "./types.js" */

/** Bookmarks are stored under these, in this order, so a new one goes at the end. */
export const CHOOSERS = /** @type {const} */ ([
  ...["variant", "rules", "seed", "winnable", "difficulty"],
  ...["series", "challenge", "practice"],
  ...["match-mode", "match", "invite"],
  ...["game", "token", "watch-token", "player-token"],
  ...["goal", "move-limit", "ladder"],
]);

/** Present means yes, as in HTML, except for the "false" that templates write. @param {string | null} [value] */
export const isOn = (value) => typeof value === "string" && value !== "false";

/** Equal for choices that mean the same game. @param {Choice} choice */
export function signatureOf(choice) {
  return JSON.stringify({ ...choice, "player-token": ownerOf(choice["player-token"]) }, [...CHOOSERS]);
}

/** @type {(choice: Choice, name: "rules" | "goal") => any} */
export function jsonOf(choice, name) {
  try {
    return choice[name] ? JSON.parse(choice[name]) : undefined;
  } catch {
    const example = name === "rules" ? '{"draw": 1}' : '{"type": "cards", "count": 20}';
    throw new Error(`The ${name} attribute must be JSON, such as ${example}.`);
  }
}
