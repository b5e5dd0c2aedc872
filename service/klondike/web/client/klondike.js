/** The client: routes, credentials, and the ways into a session. */

import { openDevice } from "./device.js";
import { failedAs, isPassing, KlondikeError } from "./errors.js";
import { Identity } from "./identity.js";
import { Outbox, takeBack } from "./outbox.js";
import { Race } from "./race.js";
import { everyItem, OPERATIONS, routeOf } from "./routing.js";
import { forget, forgetExpired, listSaved, save, slotOf } from "./saved.js";
import { Session } from "./session.js";
import { socketTo } from "./socket.js";
import { isMatch, isOver } from "./states.js";
import { newKey, Transport } from "./transport.js";

/** @import * as Public from "./index.js" */
/** @import { Entry, Kept, Link, Owner, Seat } from "./internal.js" */

/** The keys of `start` calls under way, so that two boards asking for the same deal get a game each. */
const keysInUse = new Set();

/** @implements {Public.Klondike} */
export class Klondike {
  #device;
  #hasStorage;
  #identity;
  #outbox;
  /** @type {Set<Session>} */
  #sessions = new Set();
  #adminKey;
  /** @type {Link} */
  #link;

  /** @param {string | URL} base @param {Public.ClientOptions} options */
  constructor(
    base,
    { storage, token = null, adminKey, fetch, WebSocket = fetch ? null : globalThis.WebSocket, streams = true } = {},
  ) {
    this.base = String(base).replace(/\/*$/, "/");
    this.#device = openDevice(this.base, storage);
    this.#hasStorage = Boolean(storage);
    this.store = this.#device.store;
    /** @type {Link["call"]} */
    const call = (operation, params, options) => this.#call(operation, params, options);
    this.api = /** @type {Public.Api} */ (Object.fromEntries(OPERATIONS.map((id) => [id, call.bind(null, id)])));
    this.#identity = new Identity(this.api, this.#device, () => this.#sessions.forEach((one) => one.close()));
    this.#adminKey = adminKey;
    this.#outbox = new Outbox({ call, store: this.store }, () => this.owner());
    this.#link = {
      call,
      putAside: (seat) => this.#outbox.add(seat),
      store: this.store,
      transport: new Transport(this.base, fetch, WebSocket && socketTo(this.base, WebSocket)),
      streams,
      asPlayer: (work, options) => this.#identity.asPlayer(work, options),
    };
    void this.setToken(token);
  }

  /** @type {Public.Klondike["deal"]} */
  deal(body = {}, options = {}) {
    return this.start("createGame", { body }, options);
  }

  /** @type {(operation: Public.OperationId, params?: any, options?: Public.SessionOptions) => Promise<any>} */
  async start(operation, params = {}, options = {}) {
    const asker = await this.owner();
    const joined = operation === "joinMatch" && (await this.#find(params.match_id, asker));
    if (joined && (joined.token || joined.own)) return this.open({ match: params.match_id }, options);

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
      // A visitor may have signed in meanwhile.
      const owner = asker ?? (await this.owner());
      /** @type {Seat} */
      const seat = { kind: isMatch(state) ? "match" : "game", id: state.id, token, watchToken, invite, owner };
      const session = this.#begin(seat, null, state, options);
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
    const owner = await this.owner();
    const saved = await this.#find(id, owner);
    const token = given || saved?.token || (saved?.own ? undefined : saved?.watchToken);
    const watching = token?.startsWith("watch_");
    /** @type {Seat} */
    const seat = { kind: match ? "match" : "game", id, owner, watching };
    if (watching) seat.watchToken = token;
    else Object.assign(seat, { token, watchToken: saved?.watchToken, invite: saved?.invite });
    if (!given) seat.slot = saved?.slot;
    // Without either, what is kept under this id is another player's.
    const kept = !watching && (saved || given) ? await takeBack(this.store, slotOf(seat)) : null;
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
    if (state && saved?.own && !token) Object.assign(seat, await this.#linksOf(state, options));
    return this.#begin(seat, kept, state, options);
  }

  /** @type {Public.Klondike["followRace"]} */
  async followRace(id, options = {}) {
    const progress = await this.#call("getRaceProgress", { challenge_id: id }, { ...options, token: null });
    return new Race(this.#link, id, progress, options.signal);
  }

  async saved() {
    const owner = await this.owner();
    await forgetExpired(this.store, this.now());
    return listSaved(this.store, owner);
  }

  /** @param {Public.Saved} entry */
  async remember(entry) {
    return save(this.store, { ...entry, owner: await this.owner() });
  }

  /** @param {string} id */
  async forget(id) {
    const owner = await this.owner();
    return forget(this.store, (entry) => entry.id === id && entry.owner === owner);
  }

  /** @type {(operation: Public.OperationId, params?: any, options?: Public.CallOptions) => AsyncGenerator<any>} */
  list(operation, params = {}, options = {}) {
    return everyItem(operation, params, (page) => this.#call(operation, page, options));
  }

  /** @type {Public.Klondike["setToken"]} */
  async setToken(token, { merge } = {}) {
    await this.#identity.setToken(token, merge);
    this.#link.transport.wake();
    this.#outbox.send();
  }

  owner() {
    return this.#identity.owner();
  }

  awaitsSignIn() {
    return this.#identity.awaitsSignIn();
  }

  guest() {
    return this.#identity.guests.current();
  }

  /** @param {Public.Guest} guest */
  setGuest(guest) {
    this.#device.askToPersist();
    return this.#identity.guests.replace(guest);
  }

  canKeepGuest() {
    return this.#device.lasts();
  }

  /** @type {Public.Klondike["playAsGuest"]} */
  playAsGuest(name, { orNamed } = {}) {
    return this.#identity.playAsGuest(name, orNamed);
  }

  now() {
    return this.#link.transport.now();
  }

  /** @type {(id: string, owner: Owner) => Promise<Entry | undefined>} */
  async #find(id, owner) {
    return (await listSaved(this.store, owner)).find((entry) => entry.id === id);
  }

  /** @type {(seat: Seat, kept: Kept | null, state: Public.State | null, options: Public.SessionOptions) => Session} */
  #begin(seat, kept, state, options) {
    const session = new Session(this.#link, seat, kept, state, options);
    for (const one of this.#sessions) if (one.connection === "closed") this.#sessions.delete(one);
    // A server may deal without end, and close none.
    if (seat.owner || this.#hasStorage) this.#sessions.add(session);
    return session;
  }

  /**
   * The watch token and the invite of a signed-in player's game, which only the service keeps.
   * @type {(state: Public.State, options: Public.SessionOptions) => Promise<Partial<Seat>>}
   */
  async #linksOf(state, { signal }) {
    const query = { status: isOver(state) ? "ended" : "open" };
    try {
      for await (const one of this.list(isMatch(state) ? "listMyMatches" : "listMyGames", query, {
        tries: 1,
        signal,
      }))
        if (one.id === state.id) return { watchToken: one.watch_token, invite: one.invite };
    } catch (error) {
      if (!isPassing(error)) throw error;
    }
    return {};
  }

  /** @type {Link["call"]} */
  async #call(operation, params = {}, options = {}) {
    const { method, path, callers, frame } = routeOf(operation, params);
    const key = options.key ?? newKey();
    const send = async (/** @type {string | null} */ token) => {
      const reply = await this.#link.transport.send(method, path, params.body, { ...options, key, token }, frame);
      if (operation === "renameMe") await this.#identity.guests.noteName(reply);
      if (operation === "eraseMe") await this.#identity.forgetErased(token);
      return reply;
    };
    if (options.token !== undefined) return send(options.token);
    if (this.#adminKey && callers.includes("a")) return send(this.#adminKey);
    return callers.includes("p") ? this.#identity.asPlayer(send, options) : send(null);
  }
}
