export { failedAs, KlondikeError } from "./errors.js";
export { Klondike } from "./klondike.js";
export { isMatch, isOver } from "./states.js";
export { pageStorage } from "./store.js";
