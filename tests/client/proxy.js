// A proxy on loopback that drops, delays, repeats and cuts short, by the throw of seeded dice.

import { once } from "node:events";
import { createServer, request } from "node:http";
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
      const cut = fault === "cut reply" || (incoming.url.includes("/stream") && !dice.roll(8));
      if (cut) return outgoing.write(chunk.subarray(0, chunk.length / 2), () => outgoing.destroy());
      outgoing.write(chunk);
    }
    outgoing.end();
  }

  const server = createServer((incoming, outgoing) => relay(incoming, outgoing).catch(() => outgoing.destroy()));
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}/cards`, stop: () => server.close().closeAllConnections() };
}
