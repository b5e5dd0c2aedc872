/** A race's progress, kept up to date: over the socket where it connects, else by polling, and not while hidden. */

import { isPassing } from "./errors.js";
import { POLL_MS, whileInView } from "./follow.js";
import { Listeners } from "./listeners.js";
import { backOffMs } from "./transport.js";

/** @import * as Public from "./index.js" */
/** @import { Link } from "./internal.js" */

/** @type {typeof Public.cardsAt} */
export const cardsAt = ({ timeline }, elapsedMs) => timeline.filter(([at]) => at <= elapsedMs).pop()?.[1] ?? 0;

/** @implements {Public.Race} */
export class Race {
  #link;
  #listeners = new Listeners();
  #closing = new AbortController();
  #aheadMs;
  #unfollow = () => {};

  /** @param {Link} link @param {string} id @param {Public.RaceProgress} progress @param {AbortSignal} [signal] */
  constructor(link, id, progress, signal) {
    this.#link = link;
    this.id = id;
    this.progress = progress;
    this.#aheadMs = Date.parse(progress.now) - Date.now();
    if (!this.#isOver) this.#unfollow = whileInView((visit) => void this.#keepUp(visit));
    signal?.addEventListener("abort", () => this.close());
    if (signal?.aborted) this.close();
  }

  get #isOver() {
    return this.progress.final || this.progress.voided;
  }

  now() {
    return Date.now() + this.#aheadMs;
  }

  async refresh() {
    const options = { token: null, signal: this.#closing.signal, tries: 1 };
    try {
      const progress = await this.#link.call("getRaceProgress", { challenge_id: this.id }, options);
      this.#aheadMs = Date.parse(progress.now) - Date.now();
      this.#hear(progress);
    } catch (error) {
      if (options.signal.aborted || isPassing(error)) return;
      this.close();
      this.#listeners.emit("failed", error);
    }
  }

  /** @type {(type: string, listener: (detail: any) => void) => () => void} */
  on(type, listener) {
    return this.#listeners.on(
      type,
      (detail) => (!this.#closing.signal.aborted || type === "failed") && listener(detail),
    );
  }

  close() {
    this.#closing.abort();
    this.#unfollow();
  }

  /** @param {Public.RaceProgress} progress */
  #hear(progress) {
    // A poll may cross with a message of the stream.
    if (progress.version < this.progress.version && progress.now <= this.progress.now) return;
    // A message may be old when it arrives, but it is never early.
    this.#aheadMs = Math.max(this.#aheadMs, Date.parse(progress.now) - Date.now());
    this.progress = progress;
    if (this.#isOver) this.#unfollow();
    this.#listeners.emit("change");
  }

  /** @param {AbortSignal} signal */
  async #keepUp(signal) {
    const { transport, streams } = this.#link;
    for (let failures = 1; !signal.aborted;) {
      const heard = (/** @type {any} */ progress) => ((failures = 1), this.#hear(progress));
      const streamed = streams && (await transport.socket?.isReadyWithin(POLL_MS));
      if (streamed) await transport.socket?.follow({ challenge_id: this.id }, signal, heard).catch(() => {});
      if (!signal.aborted) await this.refresh();
      await transport.sleep(streamed ? backOffMs(failures++) : POLL_MS, signal);
    }
  }
}
