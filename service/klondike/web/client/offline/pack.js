/** Deals to take along, and the records to hand in afterwards. */

import { KlondikeError } from "../errors.js";
import { changeList, OWNED, ownedBy } from "../owners.js";
import { isOver } from "../states.js";
import { newKey } from "../transport.js";
import { LocalGame } from "./game.js";

/** @import { CallOptions, Klondike } from "../index.js" */
/** @import * as Public from "./index.js" */
/** @import { LocalRecord } from "./index.js" */

/** @import { Owner } from "../internal.js" */

/** @typedef {{pack: string, owner: Owner, record: LocalRecord}} UnderWay a player's last game from one pack */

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
  /** @type {LocalRecord["seed"]} */
  #seed;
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
    const { record, owner } = (await this.#underWay()) ?? {};
    if (!record) return null;
    return this.#game?.connection === "online" && this.#seed === record.seed ? this.#game : this.#keep(record, owner);
  }

  async deal({ orRandom = false } = {}) {
    const { variant, rules, goal, move_limit, undo_limit, scouting } = this.#request;
    if (!orRandom && !(await this.#seeds()).length)
      throw new KlondikeError({ code: "pack_empty", detail: "No deals are left. Connect to get more." });
    const [left, owner] = [await this.current(), await this.#client.owner()];
    if (left?.view.version && left.play({ type: "resign" })) await this.#queue(left.record(), owner);

    const record = { variant, rules, goal, move_limit, undo_limit, scouting, seed: newKey() };
    await this.#changeSeeds(([seed = record.seed, ...others]) => ((record.seed = seed), others));
    await this.#begin(record, owner);
    return this.#keep(record, owner);
  }

  async counts() {
    return { deals: (await this.#seeds()).length, records: (await this.#records()).length };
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
    // Read anew each time, since the player may change.
    for (let next; (next = (await this.#records())[0]);) {
      const { owner, ...record } = next;
      try {
        await this.#client.api.addOfflineGame({ body: /** @type {any} */ (record) }, options);
        synced.handedIn++;
      } catch (error) {
        if (!(error instanceof KlondikeError) || error.status !== 422) throw error;
        synced.refused.push({ record, error });
      }
      await changeList(this.#client.store, OWNED.records, (all) => without(all, record, owner));
    }
    return synced;
  }

  /** @param {CallOptions} [options] */
  async #topUp(options) {
    for (let missing; (missing = this.#size - (await this.#seeds()).length) > 0;) {
      const request = { winnable: true, ...this.#request, count: Math.min(missing, DEALS_AT_A_TIME) };
      const { deals } = await this.#client.api.createDeals({ body: /** @type {any} */ (request) }, options);
      await this.#changeSeeds((seeds) => [...seeds, ...deals.map(({ seed }) => seed)]);
    }
  }

  /** @type {(dealt: LocalRecord, dealtTo: Owner) => LocalGame} */
  #keep(dealt, dealtTo) {
    const { store } = this.#client;
    const game = new LocalGame(dealt);
    const isThis = (/** @type {UnderWay} */ { pack, record }) => pack === this.#name && record.seed === dealt.seed;
    let queued = isOver(game.view);
    game.on("change", async () => {
      const record = game.record();
      const hasEnded = !queued && (queued = isOver(game.view));
      // Queued first: if the app dies in between, a game handed in twice still counts once.
      if (hasEnded) {
        // A visitor may have signed in since the deal.
        const owner = (await store.get(OWNED.localGames))?.find(isThis)?.owner ?? dealtTo;
        await this.#queue(record, owner);
      }
      // Another tab may have dealt, or played on, since.
      const isLatest = (/** @type {UnderWay} */ one) =>
        isThis(one) && (one.record.moves?.length ?? 0) <= (record.moves?.length ?? 0);
      await changeList(store, OWNED.localGames, (all) => all.map((one) => (isLatest(one) ? { ...one, record } : one)));
    });
    this.#seed = dealt.seed;
    return (this.#game = game);
  }

  /** @type {(record: LocalRecord, owner: Owner) => Promise<void>} */
  #begin(record, owner) {
    const pack = this.#name;
    return changeList(this.#client.store, OWNED.localGames, (all) => [
      ...all.filter((one) => one.pack !== pack || one.owner !== owner),
      { pack, owner, record },
    ]);
  }

  /** @returns {Promise<UnderWay | undefined>} */
  async #underWay() {
    const [{ store }, owner] = [this.#client, await this.#client.owner()];
    // Release 1.1 kept it with the deals.
    const older = (await store.get(this.#name))?.current;
    if (older) {
      await this.#begin(older, owner);
      await store.update(this.#name, ({ seeds }) => ({ seeds }));
    }
    return (await ownedBy(store, OWNED.localGames, owner)).filter(({ pack }) => pack === this.#name).at(-1);
  }

  /** All packs share the list, so that none is stranded when an app changes its variant. @type {(record: LocalRecord, owner: Owner) => Promise<void>} */
  #queue(record, owner) {
    return changeList(this.#client.store, OWNED.records, (all) => [
      ...without(all, record, owner),
      { ...record, owner },
    ]);
  }

  async #records() {
    return ownedBy(this.#client.store, OWNED.records, await this.#client.owner());
  }

  /** Deals that are not begun are nobody's. @returns {Promise<string[]>} */
  async #seeds() {
    return (await this.#client.store.get(this.#name))?.seeds ?? [];
  }

  /** @param {(seeds: string[]) => string[]} change */
  #changeSeeds(change) {
    return this.#client.store.update(this.#name, (old) => ({ ...old, seeds: change(old?.seeds ?? []) }));
  }
}

/** @type {(records: (LocalRecord & {owner: Owner})[], record: LocalRecord, owner: Owner) => LocalRecord[]} */
const without = (records, { seed }, owner) => records.filter((one) => one.seed !== seed || one.owner !== owner);
