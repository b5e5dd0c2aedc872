/** Who is playing: the signed-in player, or else the visitor. It moves what the device keeps as they come and go. */

import { failedAs, isPassing } from "./errors.js";
import { Guests } from "./guests.js";
import { changeList, olderOwnerOf, OWNED, ownerOf } from "./owners.js";
import { forget, forgetSignedOut, handOverSaved } from "./saved.js";

/** @import { Api, CallOptions, PlayerToken } from "./index.js" */
/** @import { Device, Owner } from "./internal.js" */

/** On the device: the owners who have signed in and not out, the latest last. */
const SIGNED_IN = "signed in";
/** On the device: which guest is still to be merged, and into whom. */
const MERGE = "merge";
/** In the tab: who played there last, as an owner or `GUEST`. */
const LAST_PLAYER = "last player";
const GUEST = "guest";

const isGuestToken = (/** @type {string} */ token) => token.startsWith("guest_");

/** Few devices hold anything from release 1.0 or 1.1, so only those fetch the code for it. @type {(store: import("./index.js").Store, names: string[]) => Promise<void>} */
async function carryOverIfAny(store, names) {
  const older = names.filter((name) => /^(board |listed for |finished$|adopted$)/.test(name));
  const isUnsorted = (/** @type {import("./internal.js").Entry} */ { note }) => note?.player && "playedAt" in note;
  if (older.length || (await store.get(OWNED.saved))?.some(isUnsorted))
    await (await import("./older.js")).carryOver(store, older, isUnsorted);
}

export class Identity {
  #api;
  #device;
  #onSignOut;
  /** @type {PlayerToken} */
  #token = null;
  /** The app's word on whether the next sign-in takes the guest along. @type {boolean | undefined} */
  #merges;
  /** @type {Owner} */
  #owner;
  /** Changes of player take turns. @type {Promise<unknown>} */
  #changing;

  /** @param {Api} api @param {Device} device @param {() => void} onSignOut */
  constructor(api, device, onSignOut) {
    this.#api = api;
    this.#device = device;
    this.#onSignOut = onSignOut;
    this.guests = new Guests(api, device.store);
    // What cannot be read stays as it is, and holds nobody up.
    this.#changing = carryOverIfAny(device.store, device.names()).catch(() => {});
  }

  /** @type {(token: PlayerToken, merge?: boolean) => Promise<unknown>} */
  setToken(token, merge) {
    this.#token = token;
    this.#merges = merge;
    return typeof token === "function" ? Promise.resolve() : this.#follow(token);
  }

  /** Whose things to show and to store. It works with no network. @returns {Promise<Owner>} */
  async owner() {
    let signed;
    try {
      signed = await this.#signed(false);
    } catch {
      // The app cannot fetch a token just now, which signs nobody out.
      return this.#owner ?? (await this.#device.store.get(SIGNED_IN))?.at(-1);
    }
    const owner = await this.#follow(signed);
    // The next request tries again.
    if (signed) await this.#finishMerge(signed, { tries: 1 }).catch(() => {});
    return owner;
  }

  /**
   * Calls with the player's token, and once more if there is another to try after a refusal.
   * @type {<T>(call: (token: string | null) => Promise<T>, options: CallOptions) => Promise<T>}
   */
  async asPlayer(call, options) {
    /** @type {{token: string, error: unknown} | undefined} */
    let refused;
    for (;;) {
      const signed = await this.#signed(Boolean(refused));
      await this.#follow(signed);
      const guest = signed ? null : await this.guests.find();
      /** @type {string | null} */
      const token = signed || guest?.token || null;
      if (signed && refused?.token === signed) throw refused.error;
      try {
        if (signed) await this.#finishMerge(signed, options);
        return await call(token);
      } catch (error) {
        if (refused || !token || !failedAs(error, "unauthorized")) throw error;
        if (guest) await this.guests.putAside(guest);
        refused = { token, error };
      }
    }
  }

  async playAsGuest(name = "", orNamed = "Guest") {
    const guest = await this.guests.ensure(name.trim(), orNamed);
    if (!(await this.owner())) await this.#device.tab.set(LAST_PLAYER, GUEST);
    this.#device.askToPersist();
    return guest;
  }

  /** @param {string | null} token of a player whom the service has erased */
  async forgetErased(token) {
    const { store } = this.#device;
    const owner = token === (await this.guests.current())?.token ? undefined : ownerOf(token);
    await forget(store, (entry) => entry.owner === owner && Boolean(owner || entry.own));
    for (const list of [OWNED.records, OWNED.localGames])
      await changeList(store, list, (all) => all.filter((item) => item.owner !== owner));
    if (token) await this.guests.remove(token);
  }

  async awaitsSignIn() {
    if ((await this.owner()) || (await this.guests.current())) return false;
    return Boolean(await this.#device.store.get(SIGNED_IN));
  }

  /** @type {(refused: boolean) => Promise<string | null>} */
  async #signed(refused) {
    const source = this.#token;
    const token = typeof source === "function" ? await source(refused) : source;
    return source === this.#token ? token : this.#signed(false);
  }

  /** @type {(token: string | null) => Promise<Owner>} */
  #follow(token) {
    const merges = this.#merges;
    const followed = this.#changing.then(async () => {
      const isVisitor = token && isGuestToken(token) && token === (await this.guests.current())?.token;
      const [before, owner] = [this.#owner, isVisitor ? undefined : ownerOf(token)];
      if (owner === before && !merges) return owner;
      this.#owner = owner;
      this.#merges = undefined;
      if (before && before !== owner) await this.#signOut(before);
      if (token && owner && !isGuestToken(token)) await this.#signIn(token, owner, merges);
      return owner;
    });
    this.#changing = followed.catch(() => {});
    return followed;
  }

  /** @type {(token: string, owner: string, merges?: boolean) => Promise<void>} */
  async #signIn(token, owner, merges) {
    const { store, tab } = this.#device;
    await handOverSaved(store, olderOwnerOf(token), owner);
    // A reload, or another tab of a player who is signed in already, is no sign-in.
    const last = await tab.get(LAST_PLAYER);
    const isBack = last === owner || (last !== GUEST && (await store.get(SIGNED_IN))?.includes(owner));
    if (merges ?? !isBack) {
      const guest = await this.guests.find();
      await (guest ? store.set(MERGE, { guest: guest.id, owner }) : this.#inherit(owner));
    }
    await changeList(store, SIGNED_IN, (all) => [...all.filter((one) => one !== owner), owner]);
    await tab.set(LAST_PLAYER, owner);
  }

  /** @param {string} owner */
  async #signOut(owner) {
    const { store, tab } = this.#device;
    this.#onSignOut();
    await forgetSignedOut(store, owner);
    await store.update(MERGE, (merge) => (merge?.owner === owner ? null : merge));
    await changeList(store, SIGNED_IN, (all) => all.filter((one) => one !== owner));
    await tab.update(LAST_PLAYER, (last) => (last === owner ? null : last));
  }

  /** @type {(token: string, options: CallOptions) => Promise<void>} */
  async #finishMerge(token, { signal, tries, timeoutMs, onRetry }) {
    const { store } = this.#device;
    const merge = await store.get(MERGE);
    if (!merge || merge.owner !== ownerOf(token)) return;
    const [guest, options] = [await this.guests.current(), { token, signal, tries, timeoutMs, onRetry }];
    if (guest && guest.id === merge.guest) {
      try {
        await this.#api.mergeGuest({ body: { guest_token: guest.token } }, options);
        await this.#inherit(merge.owner);
        await this.guests.remove(guest.token);
      } catch (error) {
        if (isPassing(error)) throw error;
        // Either token may be at fault. This throws if it is the player's, and the merge stays due.
        await this.#api.getMe({}, options);
        if (failedAs(error, "unauthorized")) await this.guests.putAside(guest);
      }
    }
    await store.set(MERGE, null);
  }

  /** What the visitor has played becomes this player's. @param {string} owner */
  async #inherit(owner) {
    const { store } = this.#device;
    await handOverSaved(store, undefined, owner);
    for (const list of [OWNED.records, OWNED.localGames])
      await changeList(store, list, (all) => all.map((item) => ({ ...item, owner: item.owner ?? owner })));
  }
}
