/** How the table looks: the options that a page sets and a player may change. */

import { isOn } from "./choice.js";

/** @import { Klondike } from "../client/index.js" */
/** @import { Frame } from "./frame.js" */

export const OPTIONS = /** @type {const} */ (["four-colour", "left-handed"]);

/** @typedef {(typeof OPTIONS)[number]} Option */

export class Appearance {
  #element;
  #frame;
  #client;
  /** The player's own, which outrank the attributes. @type {Partial<Record<Option, boolean>>} */
  #chosen = {};

  /**
   * @param {HTMLElement} element
   * @param {Frame} frame
   * @param {Klondike} client
   */
  constructor(element, frame, client) {
    this.#element = element;
    this.#frame = frame;
    this.#client = client;
  }

  /** @param {Option} option */
  has(option) {
    return this.#chosen[option] ?? isOn(this.#element.getAttribute(option));
  }

  /** @type {(option: Option, on: boolean) => Promise<void>} */
  async choose(option, on) {
    await this.#client.store.update("options", (chosen) => ({ ...chosen, [option]: on }));
    await this.apply();
  }

  async apply() {
    this.#chosen = (await this.#client.store.get("options")) ?? {};
    const { element, table } = this.#frame;
    element.classList.toggle("four-colour", this.has("four-colour"));
    if (table.leftHanded === this.has("left-handed")) return;
    table.leftHanded = this.has("left-handed");
    table.mark();
    table.show();
  }
}
