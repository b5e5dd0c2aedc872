/** How the table looks: the site's theme, and the options that a page sets and a player may change. */

import { isOn } from "./choice.js";

/** @import { Klondike, Schemas } from "../client/index.js" */
/** @import { Frame } from "./frame.js" */

export const OPTIONS = /** @type {const} */ (["four-colour", "left-handed"]);

/** @typedef {(typeof OPTIONS)[number]} Option */

/** Fetched once for all boards, and again after a failure. @type {Promise<Schemas["SiteLook"] | null> | null} */
let look = null;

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

  /** The board does without a theme that cannot be fetched. */
  async loadTheme() {
    look ??= this.#client.api.getTheme({}, { token: null, tries: 1, timeoutMs: 3000 }).catch(() => (look = null));
    const { theme, logo_path } = (await look) ?? {};
    const { felt, accent, card_back, logo_url, card_back_url } = theme ?? {};
    const [logo, picture] = [logo_url ?? (logo_path && this.#client.base + logo_path.slice(1)), card_back_url].map(
      (url) => url && `url("${url.replace(/["\\]/g, encodeURIComponent)}")`,
    );
    for (const [name, value] of Object.entries({
      felt,
      accent,
      logo,
      "card-back": card_back,
      "card-back-image": picture,
    }))
      this.#frame.element.style.setProperty(`--site-${name}`, value ?? null);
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
