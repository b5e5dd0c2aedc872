/** Which game a board showed last, kept by its id, its attributes, and its order among boards that are alike. */

import { signatureOf } from "./choice.js";

/** @import { Klondike } from "../client/index.js" */
/** @import { Choice } from "./types.js" */

/** Two boards on a page must not share one. @type {Set<string>} */
const inUse = new Set();

export class Bookmark {
  #store;
  #name = "";
  /** The same board's, from before the player signed in. */
  #guests = "";

  /** @param {Klondike} client */
  constructor({ store }) {
    this.#store = store;
  }

  /** @type {(boardId: string, choice: Choice) => void} */
  claim(boardId, choice) {
    this.release();
    for (let n = 1; !this.#name; n++) {
      const name = `board ${boardId} ${n} ${signatureOf(choice)}`;
      if (!inUse.has(name)) inUse.add((this.#name = name));
      this.#guests = `board ${boardId} ${n} ${signatureOf({ ...choice, "player-token": undefined })}`;
    }
  }

  release() {
    inUse.delete(this.#name);
    this.#name = "";
  }

  /** @returns {Promise<string | undefined>} the game's id */
  async read() {
    const own = await this.#store.get(this.#name);
    return (own ?? (inUse.has(this.#guests) ? null : await this.#store.get(this.#guests)))?.id;
  }

  /** @param {string} id */
  write(id) {
    return this.#store.update(this.#name, (old) => (old?.id === id ? old : { id }));
  }
}
