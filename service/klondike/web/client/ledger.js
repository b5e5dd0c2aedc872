/** The service's last word, the moves that it has yet to answer, and how each kind of news reconciles the two. */

import { setClock } from "./clock.js";
import { foresee, NO_MEMORY, sightOf, toAnyFoundation } from "./foresight.js";
import { isOver, markOf, ownSide } from "./states.js";
import { newKey } from "./transport.js";

/** @import { Action, State } from "./index.js" */
/** @import { Kept } from "./internal.js" */

const LARGEST_BATCH = 100;
const JOURNAL_LENGTH = 16;

export class Ledger {
  #memory = NO_MEMORY;

  /** @param {Pick<Kept, "state"> & Partial<Kept>} kept */
  constructor({ state, clock = setClock(null, state, 0), pending = [], batch = null, journal = [] }) {
    this.state = state;
    this.clock = clock;
    this.pending = pending;
    this.batch = batch;
    this.journal = journal;
  }

  /** With these moves played: by default, all that are pending. */
  sight(moves = this.pending) {
    return moves.reduce(foresee, sightOf(this.state, this.#memory));
  }

  /** The request to send, which stays the same until `answer`. */
  request() {
    const count = Math.min(this.pending.length, LARGEST_BATCH);
    this.batch ??= { key: newKey(), count, version: ownSide(this.state).version, askedAt: Date.now() };
    return { ...this.batch, moves: this.pending.slice(0, this.batch.count) };
  }

  /**
   * The service has applied the first `applied` moves of the request, and is at `state`.
   * @type {(state: State, applied: number) => void}
   */
  answer(state, applied) {
    const moves = this.pending.slice(0, applied);
    if (applied) {
      this.#memory = this.sight(moves);
      this.journal = [...this.journal, { mark: markOf(this.state), moves }].slice(-JOURNAL_LENGTH);
    }
    // In a match, a stream may have overtaken a refusal.
    if (applied || state.version >= this.state.version) this.#set(state, this.batch?.askedAt ?? 0);
    this.pending = this.pending.slice(applied);
    this.batch = null;
  }

  /** Sends a refused card to any foundation that takes it. False if that is what was asked already. */
  retarget() {
    const [refused, ...rest] = this.pending;
    if (!refused || toAnyFoundation(refused) === refused) return false;
    this.pending = [toAnyFoundation(refused), ...rest];
    return true;
  }

  /**
   * Takes a state that is not the answer to a request. If a failover has lost answered moves, they are queued again.
   * @type {(state: State, askedAt: number) => Action[]} the pending moves that were chosen on a table that is no more
   */
  adopt(state, askedAt) {
    const mark = markOf(state);
    const moved = mark !== markOf(this.state);
    this.#set(state, askedAt);
    if (!moved) return [];
    this.#memory = NO_MEMORY;
    const lostFrom = isOver(state) ? -1 : this.journal.findIndex((entry) => entry.mark === mark);
    if (lostFrom < 0) {
      this.journal = [];
      return this.drop();
    }
    this.pending = [...this.journal.slice(lostFrom).flatMap(({ moves }) => moves), ...this.pending];
    this.journal = this.journal.slice(0, lostFrom);
    return [];
  }

  drop() {
    const dropped = this.pending;
    this.pending = [];
    this.batch = null;
    return dropped;
  }

  /** @type {(state: State, askedAt: number) => void} */
  #set(state, askedAt) {
    this.state = state;
    this.clock = setClock(this.clock, state, askedAt);
  }
}
