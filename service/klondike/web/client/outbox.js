/** Sends the moves of sessions that were closed before the service had answered them. */

import { failedAs, isPassing, KlondikeError } from "./errors.js";
import { Ledger } from "./ledger.js";
import { changeList } from "./owners.js";
import { amend, listSaved, slotOf } from "./saved.js";
import { isOver } from "./states.js";

/** @import { Store } from "./index.js" */
/** @import { Entry, Kept, Link, Owner } from "./internal.js" */

/** The slots to look in. Each is the outbox's only while it is marked `aside`, so that no session shares it. */
const ASIDE = "put aside";
const RETRY_MS = 5000;

/** What a slot holds, for a session to carry on from. @type {(store: Store, slot: string) => Promise<Kept | null>} */
export async function takeBack(store, slot) {
  let taken = null;
  await store.update(slot, (kept) => (taken = kept && { ...kept, aside: undefined }));
  return taken;
}

export class Outbox {
  #link;
  #owner;
  /** @type {Promise<void>} */
  #sending = Promise.resolve();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {Pick<Link, "store" | "call">} link @param {() => Promise<Owner>} owner */
  constructor(link, owner) {
    this.#link = link;
    this.#owner = owner;
  }

  /** @param {Entry} seat */
  async add(seat) {
    const [{ store }, slot] = [this.#link, slotOf(seat)];
    await store.update(slot, (kept) => kept && { ...kept, aside: true });
    await changeList(store, ASIDE, (slots) => [...new Set(slots).add(slot)]);
    this.send();
  }

  /** Tries now, and again until the present player's moves have gone. */
  send = () => {
    this.#sending = this.#sending.then(async () => {
      clearTimeout(this.#timer);
      globalThis.removeEventListener?.("online", this.send);
      if (await this.#sendAll()) return;
      globalThis.addEventListener?.("online", this.send);
      this.#timer = setTimeout(this.send, RETRY_MS);
      // The moves are stored, so they need not keep a Node program from ending.
      /** @type {any} */ (this.#timer).unref?.();
    });
  };

  /** False if there are some to try again. */
  async #sendAll() {
    const { store } = this.#link;
    let isDone = true;
    for (const slot of (await store.get(ASIDE)) ?? []) {
      const entry = (await listSaved(store, await this.#owner())).find((one) => slotOf(one) === slot);
      try {
        while (entry && (await this.#sendBatch(entry, slot)));
      } catch (error) {
        // A refusal is left for `open`, whose session tells the player. A player's token may yet be renewed.
        if (failedAs(error, "unauthorized") && !entry?.token) continue;
        if (error instanceof KlondikeError && !isPassing(error)) await takeBack(store, slot);
        else isDone = false;
      }
      if (!(await store.get(slot))?.aside) await changeList(store, ASIDE, (all) => all.filter((one) => one !== slot));
    }
    return isDone;
  }

  /** False if there was nothing to send. @type {(entry: Entry, slot: string) => Promise<boolean>} */
  async #sendBatch({ kind, id, token }, slot) {
    const { store, call } = this.#link;
    /** @type {ReturnType<Ledger["request"]> | undefined} */
    let request;
    await store.update(slot, (kept) => {
      if (!kept?.aside) return kept;
      if (!kept.pending.length) return null;
      const ledger = new Ledger(kept);
      request = ledger.request();
      return { ...ledger, aside: true };
    });
    if (!request) return false;

    const { key, moves, version } = request;
    const params = { [`${kind}_id`]: id, body: { moves, version } };
    const news = await call(kind === "match" ? "playMatchMoves" : "playMoves", params, { token, key, tries: 1 });
    await store.update(slot, (kept) => {
      if (!kept?.aside || kept.batch?.key !== key) return kept;
      const ledger = new Ledger(kept);
      ledger.answer(news[kind], news.applied);
      if (isOver(ledger.state)) ledger.drop();
      return { ...ledger, aside: true };
    });
    await amend(store, { kind, id, status: news[kind].status });
    return true;
  }
}
