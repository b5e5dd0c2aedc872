// A proxy on loopback that drops, delays, repeats and cuts short, by the throw of seeded dice.

import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";

export const FAULTS = [
  "drop request",
  "drop reply",
  "cut reply",
  "error page",
  "delay request",
  "delay reply",
  "repeat",
  "repeat late",
];
export const SOCKET_FAULTS = [
  "refuse socket",
  "drop frame",
  "delay frame",
  "repeat frame",
  "deliver frame after closing",
  "drop answer",
  "cut answer",
  "delay answer",
];

/** Park and Miller's generator. */
export function newDice(seed) {
  let state = seed * 7919 + 1;
  const roll = (sides) => Math.floor(((state = (state * 48271) % 2147483647) / 2147483647) * sides);
  return { roll, pick: (items) => items[roll(items.length)] };
}

/** Serves the service under a path, as a site's proxy might. `done` counts each kind of fault. */
export async function startProxy(service, dice, done) {
  async function relay(incoming, outgoing) {
    const body = await buffer(incoming);
    const { method, headers } = incoming;
    async function forward() {
      const sent = request(service + incoming.url.slice("/cards".length), { method, headers, agent: false });
      return (await once(sent.on("error", () => {}).end(body), "response"))[0];
    }
    const fault = dice.roll(2) ? null : dice.pick(FAULTS);
    done.add(fault);
    if (fault === "drop request") return outgoing.destroy();
    if (fault === "error page")
      return outgoing.writeHead(502, { "Content-Type": "text/html" }).end("<h1>Bad Gateway</h1>");
    if (fault === "delay request") await sleep(dice.roll(150));
    if (fault?.startsWith("repeat"))
      sleep(fault === "repeat" ? 0 : dice.roll(600))
        .then(forward)
        .then(
          (spare) => spare.destroy(),
          () => {},
        );

    const reply = await forward();
    outgoing.on("close", () => reply.destroy());
    // A client that has left already must not leave a stream open behind it.
    if (outgoing.destroyed) return reply.destroy();
    if (fault === "drop reply") return outgoing.destroy();
    outgoing.writeHead(reply.statusCode, reply.headers);
    for await (const chunk of reply) {
      if (fault === "delay reply") await sleep(dice.roll(150));
      if (fault === "cut reply") return outgoing.write(chunk.subarray(0, chunk.length / 2), () => outgoing.destroy());
      outgoing.write(chunk);
    }
    outgoing.end();
  }

  const sockets = new Set();

  /** The client writes each frame whole, so on loopback a chunk is one or more frames. */
  async function relaySocket({ url, headers }, client) {
    const faultOf = (part) => {
      const possible = SOCKET_FAULTS.filter((one) => one.includes(part));
      const fault = dice.roll(5) ? null : (possible.find((one) => !done.has(one)) ?? dice.pick(possible));
      done.add(fault);
      return fault;
    };
    sockets.add(client.on("error", () => {}));
    if (faultOf("socket")) return client.end("HTTP/1.1 502 Bad Gateway\r\nContent-Length: 0\r\n\r\n");
    const upstream = connect(Number(new URL(service).port), "127.0.0.1").on("error", () => {});
    const lines = Object.entries(headers).map(([name, value]) => `${name}: ${value}\r\n`);
    upstream.write(`GET ${url.slice("/cards".length)} HTTP/1.1\r\n${lines.join("")}\r\n`);

    async function passFrames() {
      for await (const chunk of client) {
        const fault = faultOf("frame");
        if (fault === "drop frame") return;
        // The client then sends it over HTTP, and the two race.
        if (fault === "deliver frame after closing") client.destroy();
        if (fault === "delay frame" || client.destroyed) await sleep(dice.roll(150));
        upstream.write(fault === "repeat frame" ? Buffer.concat([chunk, chunk]) : chunk);
      }
    }
    async function passAnswers() {
      for await (const chunk of upstream) {
        const fault = faultOf("answer");
        if (fault === "drop answer") return;
        if (fault === "cut answer")
          return new Promise((sent) => client.write(chunk.subarray(0, chunk.length / 2), sent));
        if (fault === "delay answer") await sleep(dice.roll(150));
        client.write(chunk);
      }
    }
    await Promise.race([passFrames(), passAnswers()].map((passing) => passing.catch(() => {})));
    client.destroy();
    upstream.destroy();
  }

  const server = createServer((incoming, outgoing) => relay(incoming, outgoing).catch(() => outgoing.destroy()));
  await once(server.on("upgrade", relaySocket).listen(0, "127.0.0.1"), "listening");
  function stop() {
    server.close().closeAllConnections();
    for (const socket of sockets) socket.destroy();
  }
  return { url: `http://127.0.0.1:${server.address().port}/cards`, stop };
}
