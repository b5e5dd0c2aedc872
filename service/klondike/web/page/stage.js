/** Keeps the board, the menu and the address in step. */

import "../embed.js";
import { assign } from "../board/dom.js";
import { KlondikeGame } from "../board/element.js";
import { fragmentOf, isEmpty, MENU, menuOf, part, readAddress, TABLE } from "./address.js";
import { playerToken } from "./player.js";
import { isLeftOver, usualTable } from "./returning.js";
import { announce } from "./service.js";

/** @import { Address } from "./address.js" */
/** @import { Schemas } from "../client/index.js" */

export const board = new KlondikeGame();

/** Fires `change` when the address has been followed. */
export const stage = new EventTarget();

/** The board's attributes. @type {Address} */
let onTable = {};
let isReviewing = false;
/** Deals that were replaced untouched, and are gone. The history may still name them. @type {Set<string>} */
const discarded = new Set();

/** @param {Address} address */
function setAttributes(address) {
  onTable = part(address, TABLE);
  assign(board, { ...Object.fromEntries(TABLE.map((name) => [name, onTable[name]])), "player-token": playerToken() });
}

/** @param {Address} address */
function open(address) {
  isReviewing = false;
  setAttributes(address);
  board.open(onTable);
  // In the same breath. Later, the board would open its attributes anew, as if a site had given the game.
  if (!board.isConnected) document.querySelector("#table")?.replaceChildren(board);
}

/** @type {(menu: Address, how?: "pushState" | "replaceState") => void} */
function writeAddress(menu, how = "replaceState") {
  const fragment = fragmentOf({ ...onTable, ...menu });
  if (fragment !== location.hash) history[how](null, "", fragment);
  stage.dispatchEvent(new Event("change"));
}

/** The view in the menu, without the replay that was chosen from it. */
export const currentMenu = () =>
  part(
    menuOf(readAddress()),
    MENU.filter((name) => name !== "replay"),
  );

/** Puts on the table what the address names. Unless `anew`, a game that is there already is left alone. */
export async function followAddress(anew = false) {
  const address = readAddress();
  const named = anew && (await isLeftOver(address)) ? { series: address.daily } : part(address, TABLE);
  const wanted = !isEmpty(named) && !discarded.has(named.game) ? named : anew ? await usualTable() : onTable;
  if (anew || fragmentOf(wanted) !== fragmentOf(onTable) || (isReviewing && !address.replay)) open(wanted);
  writeAddress(menuOf(wanted.series && anew ? { ...address, ...wanted } : address));
}

board.addEventListener("klondike-start", (event) => {
  const menu = isReviewing ? currentMenu() : menuOf(readAddress());
  isReviewing = false;
  // From now on the address names this very game, and not how it was dealt.
  setAttributes(/** @type {CustomEvent} */ (event).detail.address);
  writeAddress(menu);
  announce();
});
board.addEventListener("klondike-end", announce);
board.addEventListener("klondike-discard", (event) => {
  discarded.add(/** @type {CustomEvent} */ (event).detail.game.id);
  announce();
});
board.addEventListener("klondike-race", (event) => {
  const { id } = /** @type {CustomEvent} */ (event).detail;
  // A rematch's lobby has no game for the address to name.
  if (!board.address && onTable.challenge !== id) {
    setAttributes({ challenge: id });
    writeAddress({ results: id });
  }
  announce();
});

function goToBoard() {
  // Beside the menu, the board is always in view.
  if (board.getBoundingClientRect().top < 0) scrollTo({ top: 0 });
  board.focus();
}

/** @type {(game: Address, menu?: Address) => Promise<void>} */
export async function play(game, menu = currentMenu()) {
  if (!(await mayLeave())) return;
  open(game);
  writeAddress(menu, "pushState");
  goToBoard();
}

/** A game that is under way stays under My games. @param {Address} choice */
export async function deal(choice) {
  if (!(await mayLeave())) return;
  isReviewing = false;
  setAttributes(choice);
  board.newGame();
  writeAddress(currentMenu(), "pushState");
  goToBoard();
}

/** @type {(record: Schemas["RecordRequest"] | Schemas["Solution"], how?: {analysed?: boolean}) => Promise<void>} */
export async function review(record, how) {
  if (!(await mayLeave())) return;
  isReviewing = true;
  board.review(record, how);
  goToBoard();
}

/** @param {Address} menu */
export const showMenu = (menu) => writeAddress(menu, "pushState");

/** The board may ask, so it has to be in view. */
function mayLeave() {
  goToBoard();
  return board.mayLeave();
}
