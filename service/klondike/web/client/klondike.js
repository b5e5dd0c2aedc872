/** The client: routes, credentials, and the ways into a session. */

import { failedAs, isPassing, KlondikeError } from "./errors.js";
import { Identity } from "./identity.js";
import { everyItem, OPERATIONS, routeOf } from "./routing.js";
import { forget, forgetExpired, listSaved, save, slotOf } from "./saved.js";
import { Session } from "./session.js";
import { isMatch } from "./states.js";
import { openStore } from "./store.js";
import { newKey, Transport } from "./transport.js";

/** @import * as Public from "./index.js" */
/** @import { Link, Seat } from "./internal.js" */

/** The keys of `start` calls under way, so that two boards asking for the same deal get a game each. */
const keysInUse = new Set();

/** @implements {Public.Klondike} */
export class Klondike {
  #identity;
  #adminKey;
  /** @type {Link} */
  #link;

  /** @param {string | URL} base @param {Public.ClientOptions} options */
  constructor(base, { storage, token = null, adminKey, fetch, streams } = {}) {
    this.base = String(base).replace(/\/*$/, "/");
    this.store = openStore(this.base, storage);
    /** @type {Link["call"]} */
    const call = (operation, params, options) => this.#call(operation, params, options);
    this.api = /** @type {Public.Api} */ (Object.fromEntries(OPERATIONS.map((id) => [id, call.bind(null, id)])));
    this.#identity = new Identity(this.api, this.store, token);
    this.#adminKey = adminKey;
    this.#link = {
      call,
      store: this.store,
      transport: new Transport(this.base, fetch),
      streams: streams ?? globalThis.navigator?.product !== "ReactNative",
      asPlayer: (work, options) => this.#identity.asPlayer(work, options),
    };
  }

  /** @type {Public.Klondike["deal"]} */
  deal(body = {}, options = {}) {
    return this.start("createGame", { body }, options);
  }

  /** @type {(operation: Public.OperationId, params?: any, options?: Public.SessionOptions) => Promise<any>} */
  async start(operation, params = {}, options = {}) {
    if (operation === "joinMatch" && (await this.#find(params.match_id))?.token)
      return this.open({ match: params.match_id }, options);

    // The key outlives a reload, so that a lost reply never deals a second game.
    const name = `start ${operation} ${JSON.stringify(params)}`;
    let key = newKey();
    await this.store.update(name, (/** @type {string[] | null} */ keys) => {
      key = keys?.find((one) => !keysInUse.has(one)) ?? key;
      keysInUse.add(key);
      return [...new Set(keys).add(key)];
    });
    const answered = () =>
      this.store.update(name, (/** @type {string[] | null} */ keys) => {
        const others = keys?.filter((one) => one !== key);
        return others?.length ? others : null;
      });
    try {
      let late = false;
      const onRetry = (/** @type {KlondikeError} */ error) => ((late = true), options.onRetry?.(error));
      const reply = await this.#call(operation, params, { ...options, key, onRetry });
      const { token, watch_token: watchToken, invite, ...state } = reply;
      /** @type {Seat} */
      const seat = { kind: isMatch(state) ? "match" : "game", id: state.id, token, watchToken, invite };
      const session = new Session(this.#link, seat, null, state, options);
      if (late) void session.refresh();
      await answered();
      await forgetExpired(this.store, this.now());
      return session;
    } catch (error) {
      if (error instanceof KlondikeError && !isPassing(error) && error.status !== 401) await answered();
      throw error;
    } finally {
      keysInUse.delete(key);
    }
  }

  /** @type {(which: {game?: string, match?: string, token?: string}, options?: Public.SessionOptions) => Promise<any>} */
  async open({ game, match, token: given }, options = {}) {
    const id = game ?? match ?? "";
    const saved = await this.#find(id);
    const token = given || saved?.token || saved?.watchToken;
    const watching = token?.startsWith("watch_");
    /** @type {Seat} */
    const seat = watching
      ? { kind: match ? "match" : "game", id, watchToken: token }
      : { kind: match ? "match" : "game", id, token, watchToken: saved?.watchToken, invite: saved?.invite };
    const kept = watching ? null : await this.store.get(slotOf(seat));
    let state = null;
    try {
      const [operation, params] = match ? ["getMatch", { match_id: id }] : ["getGame", { game_id: id }];
      // With a state to fall back on, the player should not wait long for a network that is not there.
      const patience = kept && { tries: 1, timeoutMs: 3000 };
      state = await this.#call(/** @type {any} */ (operation), params, { ...options, ...patience, token });
    } catch (error) {
      if (failedAs(error, "not_found")) await this.forget(id);
      if (!kept || !isPassing(error)) throw error;
    }
    return new Session(this.#link, { ...seat, watching }, kept, state, options);
  }

  async saved() {
    await forgetExpired(this.store, this.now());
    return listSaved(this.store);
  }

  /** @param {Public.Saved} entry */
  remember(entry) {
    return save(this.store, entry);
  }

  /** @param {string} id */
  forget(id) {
    return forget(this.store, (entry) => entry.id === id);
  }

  /** @type {(operation: Public.OperationId, params?: any, options?: Public.CallOptions) => AsyncGenerator<any>} */
  list(operation, params = {}, options = {}) {
    return everyItem(operation, params, (page) => this.#call(operation, page, options));
  }

  /** @param {Public.PlayerToken} token */
  setToken(token) {
    this.#identity.token = token;
    this.#link.transport.wake();
  }

  guest() {
    return this.#identity.guest();
  }

  /** @param {string} [name] */
  playAsGuest(name) {
    return this.#identity.playAsGuest(name);
  }

  now() {
    return this.#link.transport.now();
  }

  /** @param {string} id */
  async #find(id) {
    return (await listSaved(this.store)).find((entry) => entry.id === id);
  }

  /** @type {Link["call"]} */
  async #call(operation, params = {}, options = {}) {
    const { method, path, callers } = routeOf(operation, params);
    const key = options.key ?? newKey();
    const send = (/** @type {string | null} */ token) =>
      this.#link.transport.send(method, path, params.body, { ...options, key, token });
    if (options.token !== undefined) return send(options.token);
    if (this.#adminKey && callers.includes("a")) return send(this.#adminKey);
    return callers.includes("p") ? this.#identity.asPlayer(send, options) : send(null);
  }
}
