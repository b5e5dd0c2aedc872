/** How the table looks and sounds: the site's theme, and the options that a page sets and a player may change. */

import { isOn } from "./choice.js";
import { assign } from "./dom.js";
import { later } from "./service.js";
import { loadStyles } from "./styles.js";

/** @import { Klondike, Schemas } from "../client/index.js" */
/** @import { Frame } from "./frame.js" */

export const OPTIONS = /** @type {const} */ (["four-colour", "left-handed", "muted"]);

/** @typedef {(typeof OPTIONS)[number]} Option */
/** @typedef {Partial<Record<Option, boolean>> & {back?: string}} Chosen */

/** Fetched once for all boards, and again after a failure. @type {Promise<Schemas["SiteLook"] | null> | null} */
let look = null;

/** Kept, because Safari lets sound begin only within a press. @type {typeof import("./sounds.js") | undefined} */
let sounds;

export class Appearance {
  #element;
  #frame;
  #client;
  /** The player's own, which outrank the attributes. @type {Chosen} */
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

  /** The name of the player's card back. Empty for the site's own. */
  get back() {
    return this.#chosen.back ?? "";
  }

  /** @param {Chosen} news */
  async choose(news) {
    await this.#client.store.update("options", (chosen) => ({ ...chosen, ...news }));
    await this.apply();
  }

  /** @param {import("./sounds.js").Occasion} occasion */
  sound(occasion) {
    if (this.has("muted")) return;
    if (sounds) return sounds.play(occasion);
    const since = performance.now();
    later("sounds").then(
      (module) => (sounds = module).play(occasion, since),
      () => {},
    );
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
    assign(table.sprites.element, { "data-back": this.back || null });
    if (this.back) loadStyles(["extras.css"]).catch(() => {});
    if (table.leftHanded === this.has("left-handed")) return;
    table.leftHanded = this.has("left-handed");
    table.mark();
    table.show();
  }
}
