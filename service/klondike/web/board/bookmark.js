/**
 * Which game a board showed last. A board is known by its id, its attributes, and its order among boards that are alike.
 * The mark is in the game's note, so that it is its player's.
 */

import { signatureOf } from "./choice.js";
import { myGames } from "./games.js";

/** @import { Klondike } from "../client/index.js" */
/** @import { Choice, Listed } from "./types.js" */

/** Two boards on a page must not share one. @type {Set<string>} */
const inUse = new Set();

export class Bookmark {
  #client;
  #name = "";

  /** @param {Klondike} client */
  constructor(client) {
    this.#client = client;
  }

  /** @type {(boardId: string, choice: Choice) => void} */
  claim(boardId, choice) {
    this.release();
    for (let n = 1; !this.#name; n++) {
      const name = `board ${boardId} ${n} ${signatureOf({ ...choice, "player-token": undefined })}`;
      if (!inUse.has(name)) inUse.add((this.#name = name));
    }
  }

  release() {
    inUse.delete(this.#name);
    this.#name = "";
  }

  /** @returns {Promise<Listed | undefined>} */
  async read() {
    const name = this.#name;
    return (await myGames(this.#client)).find(({ note }) => note.boards?.includes(name));
  }

  /** @param {string} marked the game's id */
  async write(marked) {
    const name = this.#name;
    for (const { kind, id, note } of await myGames(this.#client)) {
      const { boards = [] } = note;
      if (boards.includes(name) === (id === marked)) continue;
      const changed = id === marked ? [...boards, name] : boards.filter((one) => one !== name);
      await this.#client.remember({ kind, id, note: { ...note, boards: changed } });
    }
  }
}
