export { failedAs, KlondikeError } from "./errors.js";
export { Klondike } from "./klondike.js";
export { ownerOf } from "./owners.js";
export { cardsAt } from "./race.js";
export { isMatch, isOver } from "./states.js";
export { pageStorage } from "./store.js";
