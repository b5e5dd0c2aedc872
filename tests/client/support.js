// What the library's tests share. conftest.py starts the service and its Redis, and names them in the environment.

import { createHmac, randomUUID } from "node:crypto";
import { once } from "node:events";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { Klondike } from "klondike-client";

export const { SERVICE, ADMIN_KEY, PLAYER_SECRET, REDIS_PORT } = process.env;
export const DRAW = { type: "draw" };
export const UNDO = { type: "undo" };
export const move = (card, to) => ({ type: "move", card, to });

export async function until(holds) {
  for (const began = Date.now(); !(await holds()); await sleep(10))
    if (Date.now() - began > 120_000) throw new Error(`Still not so: ${holds}`);
}

/** Asynchronous, as React Native's is. */
export function newStorage(items = new Map()) {
  return {
    items,
    getItem: async (key) => items.get(key) ?? null,
    setItem: async (key, value) => void items.set(key, value),
    removeItem: async (key) => void items.delete(key),
  };
}

/** A `fetch` whose `mode` is "up", "down", or "deaf", where requests arrive and their replies are lost. */
export function newNetwork() {
  const network = { mode: "up", requests: [], lost: 0 };
  network.fetch = async (url, init) => {
    const { mode } = network;
    network.requests.push({ url, ...init });
    const response = mode === "down" ? null : await fetch(url, init);
    if (mode === "up") return response;
    network.lost++;
    throw new TypeError("fetch failed");
  };
  return network;
}

/** A `WebSocket` that notes what is sent. While `isMute` it sends nothing, as when a connection dies without a word. */
export function watchedSockets() {
  const frames = [];
  const watched = {
    all: [],
    isMute: false,
    sent: (op) => frames.filter((frame) => frame.op === op),
    cut: () => watched.all.forEach((socket) => socket.close()),
    WebSocket: class extends WebSocket {
      constructor(url) {
        watched.all.push(super(url));
      }

      send(text) {
        frames.push(JSON.parse(text));
        if (!watched.isMute) super.send(text);
      }
    },
  };
  return watched;
}

/** An app on a device. Its sessions close with the test, or when it is killed. */
export function newApp(test, { storage = newStorage(), ...options } = {}) {
  const [network, life] = [newNetwork(), new AbortController()];
  const client = new Klondike(SERVICE, { storage, fetch: network.fetch, ...options });
  test.after(() => life.abort());
  /** The app that starts next finds the storage as it was at this moment. */
  async function killAndRestart(more) {
    await client.store.get("any");
    const items = new Map(storage.items);
    network.mode = "down";
    life.abort();
    return newApp(test, { ...options, storage: newStorage(items), ...more });
  }
  return { client, network, storage, signal: life.signal, killAndRestart };
}

export function signedToken(subject = randomUUID(), expiry = 2 ** 33) {
  const encode = (part) => Buffer.from(JSON.stringify(part)).toString("base64url");
  const text = `${encode({ alg: "HS256" })}.${encode({ sub: subject, name: "Signed", exp: expiry })}`;
  return `${text}.${createHmac("sha256", PLAYER_SECRET).update(text).digest("base64url")}`;
}

export function heard(session, type) {
  const details = [];
  session.on(type, (detail) => details.push(detail));
  return details;
}

export async function collect(items) {
  const all = [];
  for await (const item of items) all.push(item);
  return all;
}

async function redis(script, argument) {
  const socket = connect(Number(REDIS_PORT), "127.0.0.1");
  socket.write(`EVAL "${script}" 0 ${argument}\r\n`);
  const [reply] = await once(socket, "data");
  socket.destroy();
  if (String(reply).startsWith("-")) throw new Error(String(reply));
}

/** Returns a function that loses every later write to that game or match, as a failover can. */
export async function checkpoint(id) {
  const each = (pattern, command) => `for _, key in ipairs(redis.call('KEYS', ${pattern})) do ${command} end`;
  await redis(each("'*' .. ARGV[1] .. '*'", "redis.call('COPY', key, 'old ' .. key)"), id);
  return () => redis(each("'old *' .. ARGV[1] .. '*'", "redis.call('RENAME', key, key:sub(5))"), id);
}
