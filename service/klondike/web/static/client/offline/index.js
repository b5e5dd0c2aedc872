export { deckOf } from "./deals.js";
export { LocalGame } from "./game.js";
