/** Deals to take along, and the records to hand in afterwards. */

import { KlondikeError } from "../errors.js";
import { isOver } from "../states.js";
import { newKey } from "../transport.js";
import { LocalGame } from "./game.js";

/** @import { CallOptions, Klondike } from "../index.js" */
/** @import * as Public from "./index.js" */
/** @import { LocalRecord } from "./index.js" */

/** @typedef {{seeds: string[], current: LocalRecord | null}} Stored one value, so that a deal is always in one of them */

/** Shared by every pack, so that none is stranded when an app changes its variant. */
const RECORDS = "offline records";

/** The service may have to search for each, so a large request could outlast its time-out and bring none. */
const DEALS_AT_A_TIME = 4;

/** @implements {Public.Pack} */
export class Pack {
  #client;
  #request;
  #size;
  #name;
  /** @type {LocalGame | null} */
  #game = null;
  /** @type {Promise<unknown>} */
  #syncing = Promise.resolve();

  /** @param {Klondike} client @param {ConstructorParameters<typeof Public.Pack>[1]} request */
  constructor(client, request = {}, { size = 20 } = {}) {
    this.#client = client;
    this.#request = request;
    this.#size = size;
    this.#name = `offline pack ${JSON.stringify(request)}`;
  }

  /** One at a time, or two would each top up the deals. @param {CallOptions} [options] */
  sync(options) {
    const done = this.#syncing.then(() => this.#sync(options));
    this.#syncing = done.catch(() => {});
    return done;
  }

  async current() {
    const { current } = await this.#read();
    return (this.#game ??= current && this.#keep(new LocalGame(current)));
  }

  async deal({ orRandom = false } = {}) {
    const { variant, rules, goal, move_limit, scouting } = this.#request;
    if (!orRandom && !(await this.#read()).seeds.length)
      throw new KlondikeError({ code: "pack_empty", detail: "No deals are left. Connect to get more." });
    const left = await this.current();
    if (left?.view.version && left.play({ type: "resign" })) await this.#queue(left.record());

    const record = { variant, rules, goal, move_limit, scouting, seed: newKey() };
    await this.#change(({ seeds: [seed = record.seed, ...seeds] }) => ({
      seeds,
      current: Object.assign(record, { seed }),
    }));
    return (this.#game = this.#keep(new LocalGame(record)));
  }

  async counts() {
    return { deals: (await this.#read()).seeds.length, records: (await this.#records()).length };
  }

  /** The two halves are independent: deals need no player, and records no solver. @param {CallOptions} [options] */
  async #sync(options) {
    const [handing, topping] = await Promise.allSettled([this.#handIn(options), this.#topUp(options)]);
    if (handing.status === "rejected") throw handing.reason;
    if (topping.status === "rejected") throw topping.reason;
    return handing.value;
  }

  /** @param {CallOptions} [options] */
  async #handIn(options) {
    /** @type {Public.Synced} */
    const synced = { handedIn: 0, refused: [] };
    for (const record of await this.#records()) {
      try {
        await this.#client.api.addOfflineGame({ body: /** @type {any} */ (record) }, options);
        synced.handedIn++;
      } catch (error) {
        if (!(error instanceof KlondikeError) || error.status !== 422) throw error;
        synced.refused.push({ record, error });
      }
      await this.#client.store.update(RECORDS, (all) => without(all, record));
    }
    return synced;
  }

  /** @param {CallOptions} [options] */
  async #topUp(options) {
    for (let missing; (missing = this.#size - (await this.#read()).seeds.length) > 0;) {
      const request = { winnable: true, ...this.#request, count: Math.min(missing, DEALS_AT_A_TIME) };
      const { deals } = await this.#client.api.createDeals({ body: /** @type {any} */ (request) }, options);
      await this.#change((old) => ({ ...old, seeds: [...old.seeds, ...deals.map(({ seed }) => seed)] }));
    }
  }

  /** @param {LocalGame} game */
  #keep(game) {
    let queued = isOver(game.view);
    game.on("change", () => {
      const record = game.record();
      // Queued first: if the app dies in between, a game handed in twice still counts once.
      if (!queued && (queued = isOver(game.view))) void this.#queue(record);
      // Another tab may have dealt, or played on, since.
      const isLatest = (/** @type {Stored} */ { current }) =>
        current?.seed === record.seed && (current?.moves?.length ?? 0) <= game.view.version;
      void this.#change((old) => (isLatest(old) ? { ...old, current: record } : old));
    });
    return game;
  }

  /** @param {LocalRecord} record */
  #queue(record) {
    return this.#client.store.update(RECORDS, (all) => [...without(all, record), record]);
  }

  /** @returns {Promise<LocalRecord[]>} */
  async #records() {
    return (await this.#client.store.get(RECORDS)) ?? [];
  }

  /** @returns {Promise<Stored>} */
  async #read() {
    return (await this.#client.store.get(this.#name)) ?? { seeds: [], current: null };
  }

  /** @param {(old: Stored) => Stored} change */
  #change(change) {
    return this.#client.store.update(this.#name, (old) => change(old ?? { seeds: [], current: null }));
  }
}

/** @type {(records: LocalRecord[] | null, record: LocalRecord) => LocalRecord[]} */
const without = (records, { seed }) => (records ?? []).filter((one) => one.seed !== seed);
