export { deckOf } from "./deals.js";
export { LocalGame } from "./game.js";
export { Pack } from "./pack.js";
