/** Requests with retries. It keeps to what React Native has: no `URL`, and no `AbortSignal.timeout`. */

import { clamp } from "./clock.js";
import { isPassing, KlondikeError } from "./errors.js";

/** @import { CallOptions } from "./index.js" */
/** @import { Socket } from "./socket.js" */

const UNREACHABLE = { code: "unreachable", detail: "The card server cannot be reached. Check your connection." };
const LONGEST_WAIT_SECONDS = 10;

export function newKey() {
  const words = new Uint32Array(4);
  return (globalThis.crypto?.getRandomValues(words) ?? words.map(() => Math.random() * 2 ** 32)).join("-");
}

/** @param {AbortSignal} [signal] */
export function throwIfAborted(signal) {
  if (signal?.aborted) throw signal.reason ?? new Error("Aborted.");
}

/** Calls `stop` after `ms`, or when `signal` aborts. @type {(stop: () => void, ms: number, signal?: AbortSignal) => () => void} */
export function limit(stop, ms, signal) {
  const timer = setTimeout(stop, signal?.aborted ? 0 : ms);
  signal?.addEventListener("abort", stop);
  return () => {
    clearTimeout(timer);
    signal?.removeEventListener("abort", stop);
  };
}

/** @param {number} failures */
export const backOffMs = (failures) => Math.min(4000, 125 * 2 ** failures) * (0.75 + Math.random() / 2);

export class Transport {
  #aheadMs = 0;
  /** @type {Set<() => void>} */
  #sleepers = new Set();

  /** @param {string} base @param {typeof fetch} [fetcher] @param {Socket | null} [socket] */
  constructor(base, fetcher, socket) {
    this.socket = socket;
    /** @type {(path: string, init: RequestInit) => Promise<Response>} */
    this.fetch = (path, init) => (fetcher ?? fetch)(base + path, { ...init, credentials: "omit" });
  }

  now() {
    return Date.now() + this.#aheadMs;
  }

  /** Ends early on `wake`, or when the device is back online. @type {(ms: number, signal?: AbortSignal) => Promise<void>} */
  sleep(ms, signal) {
    return new Promise((resolve) => {
      const wake = () => {
        cancel();
        this.#sleepers.delete(wake);
        globalThis.removeEventListener?.("online", wake);
        resolve();
      };
      const cancel = limit(wake, ms, signal);
      this.#sleepers.add(wake);
      globalThis.addEventListener?.("online", wake);
    });
  }

  wake() {
    for (const wake of this.#sleepers) wake();
  }

  /**
   * `frame` is the request as the socket takes it, if it does.
   * @type {(method: string, path: string, body: unknown, options: CallOptions, frame?: object) => Promise<any>}
   */
  async send(
    method,
    path,
    body,
    { token, key = newKey(), tries = 4, timeoutMs = 20_000, signal, onRetry, keepalive },
    frame,
  ) {
    /** @type {Record<string, string>} */
    const headers = {};
    if (token) headers.Authorization = `Bearer ${token}`;
    if (method !== "GET") headers["Idempotency-Key"] = key;
    if (body) headers["Content-Type"] = "application/json";
    const init = { method, headers, body: body ? JSON.stringify(body) : undefined, ...(keepalive && { keepalive }) };

    for (let failures = 1; ; failures++) {
      throwIfAborted(signal);
      const overHttp = () => this.#exchange(path, init, timeoutMs, signal);
      const reply = await (frame ? this.#bySocketOr(overHttp, { ...frame, token, key, body }, signal) : overHttp());
      throwIfAborted(signal);
      if (!(reply instanceof KlondikeError)) return reply;
      // The try whose reply was lost has deleted it.
      if (method === "DELETE" && failures > 1 && reply.status === 404) return null;
      const patient = tries === Infinity || (failures < tries && reply.retryAfter <= LONGEST_WAIT_SECONDS);
      if (!patient || !isPassing(reply)) throw reply;
      onRetry?.(reply);
      await this.sleep(Math.max(reply.retryAfter * 1000, backOffMs(failures)), signal);
    }
  }

  /**
   * The key is the same on both, so a frame whose answer was lost does not apply twice.
   * @type {(overHttp: () => Promise<unknown>, frame: object, signal?: AbortSignal) => Promise<unknown>}
   */
  async #bySocketOr(overHttp, frame, signal) {
    const answer = await this.socket?.ask(frame, signal);
    if (answer) return answer.status === 200 ? answer.body : new KlondikeError(answer.body, answer.retry_after);
    throwIfAborted(signal);
    const reply = await overHttp();
    if (!(reply instanceof KlondikeError)) this.socket?.wasMissed();
    return reply;
  }

  /** @type {(path: string, init: RequestInit, timeoutMs: number, signal?: AbortSignal) => Promise<unknown>} */
  async #exchange(path, init, timeoutMs, signal) {
    const connection = new AbortController();
    const cancel = limit(() => connection.abort(), timeoutMs, signal);
    const sentAt = Date.now();
    try {
      const response = await this.fetch(path, { ...init, signal: connection.signal });
      const { headers, ok, status } = response;
      // The header drops the milliseconds, and was written at some moment of the round trip.
      const date = Date.parse(headers.get("Date") ?? "");
      if (date) this.#aheadMs = clamp(this.#aheadMs, date - Date.now(), date + 1000 - sentAt);
      if (status === 204) return null;
      if (ok && /^text\/(csv|plain)/.test(headers.get("Content-Type") ?? "")) return await response.text();
      if (ok && /spreadsheetml|^image\//.test(headers.get("Content-Type") ?? "")) return await response.blob();
      const json = await response.json();
      if (ok) return json;
      if (json.code) return new KlondikeError({ ...json, status }, Number(headers.get("Retry-After")) || 0);
    } catch {
      // No whole reply came, or it was some proxy's own page.
    } finally {
      cancel();
    }
    return new KlondikeError(UNREACHABLE);
  }
}
