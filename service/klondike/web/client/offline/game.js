/** A game played on the device alone, with its clock and its record. */

import { readClock } from "../clock.js";
import { KlondikeError } from "../errors.js";
import { Listeners } from "../listeners.js";
import { cleanSeed } from "./deals.js";
import { deal, play, viewOf, whyNot } from "./engine.js";

/** @import { Action, Connection } from "../index.js" */
/** @import * as Public from "./index.js" */

const MOST_ACTIONS = 5000;

/** @implements {Public.LocalGame} */
export class LocalGame {
  #listeners = new Listeners();
  #position;
  #seed;
  #variant;
  #clock;
  /** @type {Action[]} */
  #actions = [];
  /** @type {readonly Action[]} */
  pending = [];
  /** @type {Connection} */
  connection = "online";

  /** @param {Public.LocalRecord} record */
  constructor(record) {
    this.#position = deal(record);
    this.#seed = record.seed === undefined || record.seed === null ? null : cleanSeed(record.seed);
    this.#variant = record.variant ?? "classic";
    for (const action of record.moves ?? []) {
      const reason = /** @type {any} */ (this.whyNot(action));
      const detail = `Action ${this.#actions.length + 1} of the record is refused: ${reason}.`;
      if (reason) throw new KlondikeError({ code: "illegal_move", status: 422, reason, detail });
      this.#apply(action);
    }
    this.#clock = { ms: record.elapsed_ms ?? 0, at: Date.now(), running: !this.#position.end_reason };
    this.view = this.#look();
  }

  get elapsedMs() {
    return readClock(this.#clock);
  }

  leftMs() {
    return Infinity;
  }

  /** @param {Action} action */
  whyNot(action) {
    if (this.connection === "closed") return "game_over";
    const reason = whyNot(this.#position, action);
    return reason ?? (this.#actions.length >= MOST_ACTIONS && action.type !== "resign" ? "game_too_long" : null);
  }

  /** @param {Action} action */
  play(action) {
    if (this.whyNot(action)) return false;
    const before = this.view;
    this.#listeners.emit("advance", { events: this.#apply(action), before });
    this.#setRunning(true);
    return true;
  }

  async settled() {}

  async refresh() {}

  /** @type {(operation: string) => Promise<any>} */
  async call(operation) {
    if (operation === "getRecord") return this.record();
    if (operation === "pauseGame") this.pause();
    else if (operation === "resumeGame") this.resume();
    else if (operation !== "getGame")
      throw new KlondikeError({ code: "needs_service", detail: "A game that is played offline cannot do that." });
    return this.view;
  }

  close() {
    this.pause();
    this.connection = "closed";
  }

  pause() {
    this.#setRunning(false);
  }

  resume() {
    this.#setRunning(true);
  }

  /** @returns {any} */
  record() {
    const { rules, deck, goal, move_limit: limit, undo_limit, scouting } = this.#position;
    return {
      variant: this.#variant,
      rules,
      ...(this.#seed === null ? { deck } : { seed: this.#seed }),
      ...(goal.type !== "win" && { goal }),
      ...(limit !== null && { move_limit: limit }),
      ...(undo_limit !== null && { undo_limit }),
      ...(scouting !== "allowed" && { scouting }),
      moves: [...this.#actions],
      elapsed_ms: this.elapsedMs,
    };
  }

  /** @type {(type: string, listener: (detail: any) => void) => () => void} */
  on(type, listener) {
    return this.#listeners.on(type, listener);
  }

  /** @param {Action} action */
  #apply(action) {
    const { position, events } = play(this.#position, action);
    const { type } = action;
    this.#position = position;
    this.#actions.push(/** @type {Action} */ (type === "move" ? { type, card: action.card, to: action.to } : { type }));
    return events;
  }

  /** @param {boolean} running */
  #setRunning(running) {
    if (this.connection === "closed") return;
    this.#clock = { ms: this.elapsedMs, at: Date.now(), running: running && !this.#position.end_reason };
    this.view = this.#look();
    this.#listeners.emit("change");
  }

  /** @returns {Public.LocalView} */
  #look() {
    const position = this.#position;
    const { goal, move_limit, undo_limit, scouting } = position;
    return {
      ...viewOf(position, this.#clock.ms),
      ...{ goal, move_limit, undo_limit, scouting },
      variant: this.#variant,
      seed: this.#seed,
      hints: 0,
      paused: !this.#clock.running && !position.end_reason,
    };
  }
}
