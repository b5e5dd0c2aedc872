// A stand-in for React Native: Node without the globals that it lacks, and with a `fetch` that cannot stream.

import assert from "node:assert/strict";
import { test } from "node:test";
import { LocalGame } from "klondike-client/offline";
import { DRAW, newApp, until, watchedSockets } from "./support.js";

test("a match and an offline game are played without the web's globals", async (t) => {
  const nodeFetch = fetch;
  await (await nodeFetch(`${process.env.SERVICE}/healthz`)).text();
  globalThis.fetch = async (url, init) => {
    const response = await nodeFetch(url, init);
    const [{ ok, status, headers }, text] = [response, await response.text()];
    return { ok, status, headers, text: async () => text, json: async () => JSON.parse(text) };
  };
  Object.defineProperty(globalThis, "navigator", { value: { product: "ReactNative" } });
  // Node's own WebSocket loads on first use, and needs what is deleted here.
  void WebSocket;
  for (const name of ["crypto", "structuredClone", "TextDecoder", "URLSearchParams"]) delete globalThis[name];
  for (const name of ["timeout", "any"]) delete AbortSignal[name];

  const sockets = watchedSockets();
  const [host, friend] = [1, 2].map(() => newApp(t, { WebSocket: sockets.WebSocket }));
  const first = await host.client.start("createMatch", { body: { mode: "race" } }, host);
  const second = await friend.client.start("joinMatch", { match_id: first.id, body: { invite: first.invite } }, friend);
  assert(second.play(DRAW));
  await until(() => first.view.seats[1].waste.length === 3);
  await until(() => sockets.sent("follow").length >= 2);
  assert.deepEqual(new LocalGame({ seed: "hello", moves: [DRAW] }).view.waste, ["4D", "2S", "9C"]);
});
