/** Defines <klondike-game> and <klondike-leaderboard>. They talk to the service that served this file. */

import { KlondikeGame } from "./board/element.js";
import { KlondikeLeaderboard } from "./leaderboard/element.js";

export { addStrings } from "./languages/words.js";

if (!customElements.get("klondike-game")) customElements.define("klondike-game", KlondikeGame);
if (!customElements.get("klondike-leaderboard")) customElements.define("klondike-leaderboard", KlondikeLeaderboard);
