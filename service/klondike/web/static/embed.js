/** Defines <klondike-game>. It talks to the service that served this file. */

import { KlondikeGame } from "./board/element.js";

export { addStrings } from "./languages/words.js";

if (!customElements.get("klondike-game")) customElements.define("klondike-game", KlondikeGame);
