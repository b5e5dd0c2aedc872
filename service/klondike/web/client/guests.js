/** The device's guest. One whom the service refuses is put aside and not deleted, since the fault may be the service's. */

import { failedAs, isPassing } from "./errors.js";
import { changeList } from "./owners.js";
import { forget } from "./saved.js";

/** @import { Api, Guest, Store } from "./index.js" */

const ASIDE = "refused guests";
const KEPT_ASIDE_MS = 90 * 86_400_000;
const ASK_AGAIN_MS = 60_000;

export class Guests {
  #api;
  #store;
  #askedAt = -Infinity;

  /** @param {Api} api @param {Store} store */
  constructor(api, store) {
    this.#api = api;
    this.#store = store;
  }

  /** @returns {Promise<Guest | null>} */
  current() {
    return this.#store.get("guest");
  }

  /** The current guest, or else one who was put aside and whom the service knows again. */
  async find() {
    const current = await this.current();
    return current ?? (Date.now() - this.#askedAt < ASK_AGAIN_MS ? null : this.#recover().catch(keeping(null)));
  }

  /** A guest who is alive, as far as the service can be asked. @type {(name: string, orNamed: string) => Promise<Guest>} */
  async ensure(name, orNamed) {
    const stored = await this.current();
    const known = (stored && (await this.#check(stored).catch(keeping(stored)))) ?? (await this.#recover());
    if (!known) {
      const made = await this.#api.createGuest({ body: { name: name || orNamed } });
      return this.#install(made);
    }
    if (!name || name === known.name) return known;
    return { ...known, name: (await this.#api.renameMe({ body: { name } }, { token: known.token })).name };
  }

  /** The games of the guest who was here go with them. @param {Guest} guest */
  async replace({ id, name, token }) {
    const before = await this.current();
    if (before && before.id !== id) await forget(this.#store, ({ owner, own }) => !owner && Boolean(own));
    await this.#store.set("guest", { id, name, token });
  }

  /** @param {{id: string, name: string}} player */
  noteName({ id, name }) {
    return this.#store.update("guest", (guest) => (guest?.id === id ? { ...guest, name } : guest));
  }

  /** @param {Guest} guest */
  async putAside(guest) {
    await changeList(this.#store, ASIDE, (all) =>
      all.some(({ token }) => token === guest.token) ? all : [...all, { ...guest, refusedAt: Date.now() }],
    );
    await this.remove(guest.token);
    this.#askedAt = -Infinity;
  }

  /** @param {string} token */
  remove(token) {
    return this.#store.update("guest", (guest) => (guest?.token === token ? null : guest));
  }

  /** Null, and put aside, if the service refuses them. @type {(guest: Guest) => Promise<Guest | null>} */
  async #check(guest) {
    try {
      const { id, name } = await this.#api.getMe({}, { tries: 1, token: guest.token });
      await this.noteName({ id, name });
      return { id, name, token: guest.token };
    } catch (error) {
      if (!failedAs(error, "unauthorized")) throw error;
      await this.putAside(guest);
      return null;
    }
  }

  /** The oldest first, since a later one may have been made only because of the fault. */
  async #recover() {
    /** @type {(Guest & {refusedAt: number})[]} */
    const aside = (await this.#store.get(ASIDE)) ?? [];
    if (!aside.length) return null;
    for (const guest of aside) {
      const alive = await this.#check(guest);
      const isBack = alive && (await this.#install(alive)).token === alive.token;
      if (isBack || (!alive && guest.refusedAt + KEPT_ASIDE_MS < Date.now()))
        await changeList(this.#store, ASIDE, (all) => all.filter(({ token }) => token !== guest.token));
      if (alive) return this.current();
    }
    // A refusal of a moment ago may be over by the next request.
    if (aside.every(({ refusedAt }) => refusedAt + ASK_AGAIN_MS < Date.now())) this.#askedAt = Date.now();
    return null;
  }

  /** Another board on the page may have been quicker. @type {(guest: Guest) => Promise<Guest>} */
  async #install(guest) {
    await this.#store.update("guest", (other) => other ?? guest);
    return (await this.current()) ?? guest;
  }
}

/** For when the service cannot be asked. @type {(guest: Guest | null) => (error: unknown) => Guest | null} */
const keeping = (guest) => (error) => {
  if (!isPassing(error)) throw error;
  return guest;
};
