/** `/play`: the board alone, for an iframe. It needs no storage, so `sandbox="allow-scripts"` is enough. */

import "../embed.js";
import { assign, fill, html } from "../board/dom.js";
import { KlondikeGame } from "../board/element.js";
import { SERVICE } from "../board/service.js";
import { languageOf, Words } from "../languages/words.js";
import { browserLanguage } from "./language.js";

const ATTRIBUTES = [...KlondikeGame.observedAttributes, "theme", "id"];
const EVENTS = ["start", "move", "end", "discard", "limit", "race", "step", "error"];
const SECRETS = ["token", "watch-token", "player-token", "invite"];

const board = new KlondikeGame();
const main = document.querySelector("main") ?? document.body;
const words = new Words(new URL("languages/board/", SERVICE));
const query = new URLSearchParams(location.search);

/** A sandboxed frame cannot know its parent's origin. The site's `origins` limit who that can be. */
function tellParent(/** @type {string} */ type, /** @type {unknown} */ detail) {
  if (parent !== window) parent.postMessage({ type, detail }, "*");
}

/** A site's own title is the same in every language. */
async function translateTitle() {
  await words.use(languageOf(document.documentElement));
  document.title = document.documentElement.dataset.site || words.t("board.title");
}

function followAddress() {
  // WordPress appends `#?secret=…`, even to an address that has a fragment.
  const fragment = new URLSearchParams(location.hash.split("#")[1]);
  const given = (/** @type {string} */ name) => fragment.get(name) ?? query.get(name);
  document.documentElement.lang = given("lang") || browserLanguage();
  translateTitle().catch(() => {});
  assign(board, Object.fromEntries(ATTRIBUTES.map((name) => [name, given(name)])));
}

const exposed = SECRETS.find((name) => query.has(name));
if (exposed) {
  const message = `Put ${exposed} after # in this address. Before it, the secret ends up in servers' logs.`;
  fill(main, html("p", { role: "alert" }, message));
  tellParent("klondike-error", { message, problem: null });
} else {
  for (const type of EVENTS.map((name) => `klondike-${name}`))
    board.addEventListener(type, (event) => tellParent(type, /** @type {CustomEvent} */ (event).detail));
  followAddress();
  addEventListener("hashchange", followAddress);
  fill(main, board);
}
