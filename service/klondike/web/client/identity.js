/** Who is playing: the signed-in player, or else the stored guest. */

import { failedAs, isPassing } from "./errors.js";

/** @import { Api, CallOptions, Guest, PlayerToken, Store } from "./index.js" */

export class Identity {
  #api;
  #store;

  /** @param {Api} api @param {Store} store @param {PlayerToken} token */
  constructor(api, store, token) {
    this.#api = api;
    this.#store = store;
    this.token = token;
  }

  /** @returns {Promise<Guest | null>} */
  guest() {
    return this.#store.get("guest");
  }

  /**
   * Calls with the player's token, and once more if there is another to try after a refusal.
   * @type {<T>(call: (token: string | null) => Promise<T>, options: CallOptions) => Promise<T>}
   */
  async asPlayer(call, options) {
    /** @type {{token: string, error: unknown} | undefined} */
    let refused;
    for (;;) {
      const signed = typeof this.token === "function" ? await this.token(Boolean(refused)) : this.token;
      const guest = await this.guest();
      /** @type {string | null} */
      const token = signed || guest?.token || null;
      if (refused && refused.token === token) throw refused.error;
      try {
        if (signed && guest && !signed.startsWith("guest_")) await this.#merge(guest, signed, options);
        return await call(token);
      } catch (error) {
        if (refused || !token || !failedAs(error, "unauthorized")) throw error;
        // Guests expire.
        if (!signed) await this.#forget(token);
        refused = { token, error };
      }
    }
  }

  /** @returns {Promise<Guest>} */
  async playAsGuest(typed = "") {
    const name = typed.trim();
    const known = await this.guest();
    if (!known) {
      const made = await this.#api.createGuest({ body: { name: name || "Guest" } });
      // Another board on the page may have been quicker.
      await this.#store.update("guest", (other) => other ?? made);
      return (await this.guest()) ?? made;
    }
    if (!name || name === known.name) return known;
    try {
      const player = await this.#api.renameMe({ body: { name } }, { token: known.token });
      const renamed = { ...known, name: player.name };
      await this.#store.set("guest", renamed);
      return renamed;
    } catch (error) {
      if (!failedAs(error, "unauthorized")) throw error;
      await this.#forget(known.token);
      return this.playAsGuest(name);
    }
  }

  /** @type {(guest: Guest, token: string, options: CallOptions) => Promise<void>} */
  async #merge(guest, token, { signal, tries, onRetry }) {
    const options = { token, signal, tries, onRetry };
    try {
      await this.#api.mergeGuest({ body: { guest_token: guest.token } }, options);
    } catch (error) {
      if (isPassing(error)) throw error;
      // Either token may be at fault. This throws if it is the player's, and the guest is kept.
      await this.#api.getMe({}, options);
    }
    await this.#forget(guest.token);
  }

  /** @param {string} token */
  #forget(token) {
    return this.#store.update("guest", (guest) => (guest?.token === token ? null : guest));
  }
}
