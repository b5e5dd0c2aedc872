/** The one WebSocket that a page has to a service. It only ever saves work: whatever it fails at goes over HTTP. */

import { KlondikeError } from "./errors.js";
import { limit } from "./transport.js";

/** @import { Answer, News } from "./internal.js" */

const ANSWER_MS = 4000;
const CONNECT_MS = 10_000;
const PING_MS = 25_000;
const LONGEST_PAUSE_MS = 60_000;
/** The service takes 128 KiB, and a character may be three bytes. */
const LONGEST_FRAME = 40_000;
/** An open socket keeps a Node program from ending. */
const IDLE_MS = "window" in globalThis ? 120_000 : 2000;

/** @type {WeakMap<typeof WebSocket, Map<string, Socket>>} */
const shared = new WeakMap();

/** @type {(base: string, Kind: typeof WebSocket) => Socket} */
export function socketTo(base, Kind) {
  const sockets = shared.get(Kind) ?? new Map();
  if (!sockets.has(base)) shared.set(Kind, sockets.set(base, new Socket(base, Kind)));
  return sockets.get(base);
}

export class Socket {
  #base;
  #Kind;
  /** @type {WebSocket | null} */
  #connection = null;
  #opened = Promise.resolve();
  #lastId = 0;
  #failures = 0;
  #pausedUntil = 0;
  #missedAt = 0;
  /** @type {Map<number, (answer: Answer | null) => void>} */
  #asked = new Map();
  /** Each is given null at the end. @type {Map<number, (news: News | null) => void>} */
  #followed = new Map();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {string} base @param {typeof WebSocket} Kind */
  constructor(base, Kind) {
    this.#base = base;
    this.#Kind = Kind;
    globalThis.addEventListener?.("offline", () => this.#drop());
    globalThis.addEventListener?.("online", () => (this.#pausedUntil = 0));
  }

  get #isOpen() {
    return this.#connection?.readyState === 1;
  }

  /** A move went over HTTP. One alone is not worth a connection. */
  wasMissed() {
    if (Date.now() - this.#missedAt < IDLE_MS) this.#connect();
    this.#missedAt = Date.now();
  }

  /** Null if no answer came, although the frame may have arrived. @type {(frame: object, signal?: AbortSignal) => Promise<Answer | null>} */
  ask(frame, signal) {
    const id = ++this.#lastId;
    const text = JSON.stringify({ id, ...frame });
    return new Promise((resolve) => {
      if (!this.#isOpen || text.length > LONGEST_FRAME) return resolve(null);
      const cancel = limit(() => (signal?.aborted ? settle(null) : this.#fail()), ANSWER_MS, signal);
      const settle = (/** @type {Answer | null} */ answer) => {
        cancel();
        this.#asked.delete(id);
        resolve(answer);
      };
      this.#asked.set(id, settle);
      this.#connection?.send(text);
    });
  }

  /** Connects, and says whether that worked within `ms`. @type {(ms: number) => Promise<boolean>} */
  async isReadyWithin(ms) {
    this.#connect();
    let cancel = () => {};
    await Promise.race([this.#opened, new Promise((resolve) => (cancel = limit(() => resolve(null), ms)))]);
    cancel();
    return this.#isOpen;
  }

  /** Ends when the stream or the socket does, and throws a refusal. @type {(stream: object, signal: AbortSignal, onNews: (news: News) => void) => Promise<void>} */
  async follow(stream, signal, onNews) {
    if (signal.aborted) return;
    const asking = this.ask({ op: "follow", ...stream });
    const id = this.#lastId;
    const end = () => this.#followed.get(id)?.(null);
    const ended = new Promise((resolve) =>
      this.#followed.set(id, (news) => (news ? onNews(news) : resolve(this.#followed.delete(id)))),
    );
    signal.addEventListener("abort", end);
    const answer = await asking;
    if (answer?.status === 200) await ended;
    end();
    signal.removeEventListener("abort", end);
    if (signal.aborted) void this.ask({ op: "unfollow", follows: id });
    if (answer?.body) throw new KlondikeError(answer.body, answer.retry_after);
  }

  #connect() {
    if (this.#connection || Date.now() < this.#pausedUntil) return;
    try {
      const base = globalThis.document ? new URL(this.#base, document.baseURI).href : this.#base;
      this.#connection = new this.#Kind(`${base.replace(/^http/, "ws")}v1/socket`);
    } catch {
      // Some browsers refuse at once what a page's policy forbids.
      return this.#fail();
    }
    const connection = this.#connection;
    this.#after(CONNECT_MS, () => this.#fail());
    connection.onmessage = ({ data }) => connection === this.#connection && this.#hear(JSON.parse(data));
    this.#opened = new Promise((resolve) => {
      connection.onopen = () => resolve(this.#rest());
      connection.onerror = connection.onclose = () =>
        resolve(connection === this.#connection ? this.#fail() : undefined);
    });
  }

  /** @param {Answer & {follows?: number, data?: News}} frame */
  #hear(frame) {
    this.#failures = 0;
    if (frame.follows === undefined) this.#asked.get(frame.id)?.(frame);
    else this.#followed.get(frame.follows)?.(frame.data ?? null);
    this.#rest();
  }

  /** When nothing more comes, it checks that a connection in use still works, and closes one that is not in use. */
  #rest() {
    if (!this.#isOpen) return;
    if (this.#followed.size) this.#after(PING_MS, () => this.ask({ op: "ping" }));
    else this.#after(IDLE_MS, () => (this.#asked.size ? this.#rest() : this.#drop()));
  }

  /** @type {(ms: number, act: () => void) => void} */
  #after(ms, act) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(act, ms);
  }

  #fail() {
    this.#pausedUntil = Date.now() + Math.min(LONGEST_PAUSE_MS, 250 * 2 ** this.#failures++) * (0.5 + Math.random());
    this.#drop();
  }

  #drop() {
    const connection = this.#connection;
    this.#connection = null;
    clearTimeout(this.#timer);
    connection?.close();
    for (const end of [...this.#asked.values(), ...this.#followed.values()]) end(null);
  }
}
