/** The page's board. The address's fragment holds its attributes, so links and reloads work and no log sees an invite. */

import "../embed.js";
import { assign } from "../board/dom.js";
import { KlondikeGame } from "../board/element.js";
import { find } from "./sections.js";

const LINKED = [
  "variant",
  "rules",
  "goal",
  "move-limit",
  "game",
  "seed",
  "winnable",
  "difficulty",
  "series",
  "challenge",
  "match-mode",
  "match",
  "invite",
  "watch-token",
];

export const board = new KlondikeGame();

/** Fires `change` when the address has chosen another game. */
export const address = new EventTarget();

function followAddress() {
  const given = new URLSearchParams(location.hash.slice(1));
  assign(board, Object.fromEntries(LINKED.map((name) => [name, given.get(name)])));
  address.dispatchEvent(new Event("change"));
}

export function showBoard() {
  followAddress();
  addEventListener("hashchange", followAddress);
  find(document, "#table", HTMLElement).append(board);
}

export function goToBoard() {
  // Beside the menu, the board is always in view.
  if (board.getBoundingClientRect().top < 0) scrollTo({ top: 0 });
  board.focus();
}

/**
 * @param {Record<string, string>} attributes
 * @param {boolean} afresh deal anew, even if such a game is under way
 */
export function choose(attributes, afresh = false) {
  const fragment = `#${new URLSearchParams(attributes)}`;
  if (fragment !== location.hash) history.pushState(null, "", fragment);
  followAddress();
  if (afresh) board.newGame();
}

/** @type {typeof choose} */
export function start(attributes, afresh) {
  choose(attributes, afresh);
  goToBoard();
}
