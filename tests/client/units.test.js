// The parts that need no service. Each `fetch` here is a list of prepared replies.

import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { failedAs, Klondike, KlondikeError, pageStorage } from "klondike-client";
import { deckOf, LocalGame } from "klondike-client/offline";
import { readClock, setClock } from "../../service/klondike/web/client/clock.js";
import { sha256 } from "../../service/klondike/web/client/sha256.js";
import { collect, DRAW, heard, move, newStorage } from "./support.js";

const json = (body, status = 200, headers = {}) => Response.json(body, { status, headers });
const problem = (status, code, headers) => json({ code, detail: `It is ${code}.` }, status, headers);

function scripted(replies, options) {
  const requests = [];
  const fetch = async (url, init) => {
    requests.push({ url, ...init });
    return replies.shift() ?? Promise.reject(new TypeError("fetch failed"));
  };
  const client = new Klondike("http://127.0.0.1/sites/news", { fetch, ...options });
  return { client, api: client.api, requests };
}

describe("requests", { concurrency: true }, () => {
  test("go under the base address, with every part escaped", async () => {
    const { api, requests } = scripted([json({})]);
    await api.getLeaderboard({ challenge_id: "a/../b?", limit: 5, around: "m&e", offset: undefined });
    const path = "v1/challenges/a%2F..%2Fb%3F/leaderboard?limit=5&around=m%26e";
    assert.equal(requests[0].url, `http://127.0.0.1/sites/news/${path}`);
    for (const id of ["..", "", undefined]) await assert.rejects(api.getGame({ game_id: id }), /needs a game_id/);
  });

  test("are repeated under one key after a lost reply, a proxy's page and a 503", async () => {
    const replies = [null, new Response("<h1>Sign in to the Wi-Fi</h1>", { headers: { "Content-Type": "text/html" } })];
    const { api, requests } = scripted([...replies, problem(503, "unavailable"), json({ id: "x" }, 201)]);
    assert.deepEqual(await api.createChallenge({ body: {} }), { id: "x" });
    assert.equal(new Set(requests.map(({ headers }) => headers["Idempotency-Key"])).size, 1);
    assert.equal(requests.length, 4);
  });

  test("fail with a typed error, at once if waiting cannot help", async () => {
    const { api, requests } = scripted([
      problem(404, "not_found"),
      problem(429, "rate_limited", { "Retry-After": 60 }),
    ]);
    await assert.rejects(api.getMe(), {
      name: "KlondikeError",
      code: "not_found",
      status: 404,
      message: "It is not_found.",
    });
    await assert.rejects(api.getMe(), { code: "rate_limited", retryAfter: 60 });
    await assert.rejects(api.getMe({}, { tries: 1 }), (error) => failedAs(error, "unreachable") && error.status === 0);
    assert.equal(requests.length, 3);
  });

  test("give up on a network that hangs, and stop when aborted", async () => {
    const fetch = (_, { signal }) => new Promise((__, reject) => signal.addEventListener("abort", reject));
    const { api } = new Klondike("http://127.0.0.1", { fetch });
    await assert.rejects(api.listVariants({}, { tries: 1, timeoutMs: 5 }), { code: "unreachable" });
    const stop = new AbortController();
    setTimeout(() => stop.abort(), 5);
    await assert.rejects(api.listVariants({}, { tries: Infinity, signal: stop.signal }), { name: "AbortError" });
  });

  test("count a repeated delete that finds nothing as done", async () => {
    assert.equal(await scripted([null, problem(404, "not_found")]).api.deleteGame({ game_id: "x" }), null);
  });

  test("carry only the credential that the route takes", async () => {
    const { api, requests } = scripted([json({}), json({}), json({})], { token: "player", adminKey: "admin" });
    await api.getMe();
    await api.listSeries();
    await api.listVariants();
    const sent = requests.map(({ headers }) => headers.Authorization);
    assert.deepEqual(sent, ["Bearer player", "Bearer admin", undefined]);
  });

  test("of a list go on to its last page", async () => {
    const { client, requests } = scripted([json({ total: 3, entries: [1, 2] }), json({ total: 3, entries: [3] })]);
    assert.deepEqual(await collect(client.list("getLeaderboard", { challenge_id: "x", limit: 2 })), [1, 2, 3]);
    assert.match(requests[1].url, /\?limit=2&offset=2$/);
  });

  test("of a list follow its cursor, past an empty page", async () => {
    const pages = [
      [[1], "a", true],
      [[], "b", true],
      [[2], "c", false],
    ];
    const { client, requests } = scripted(
      pages.map(([results, next, more]) => json({ results, next, has_more: more })),
    );
    assert.deepEqual(await collect(client.list("listResults")), [1, 2]);
    assert.deepEqual(
      requests.map(({ url }) => url.split("?")[1]),
      [undefined, "after=a", "after=b"],
    );
  });
});

test("the service's time is known on a device whose clock is a year out", async () => {
  const date = new Date(Date.now() + 365 * 86_400_000).toUTCString();
  const { client } = scripted([json({}, 200, { Date: date })]);
  await client.api.listVariants();
  assert(Math.abs(client.now() - Date.parse(date)) < 60_000);
});

test("a repeated reply, which tells the time of the first, does not put the clock back", (t) => {
  t.mock.timers.enable({ apis: ["Date"], now: 1_000_000 });
  const game = (ms, more) => ({ status: "playing", elapsed_ms: ms, ...more });
  let clock = setClock(null, game(0), Date.now());
  t.mock.timers.tick(12_000);
  const askedAt = Date.now();
  t.mock.timers.tick(33_000);
  clock = setClock(clock, game(12_000), askedAt);
  assert.equal(readClock(clock), 45_000);
  assert.equal(readClock(setClock(clock, game(20_000), Date.now())), 20_000, "it was paused on another device");
  for (const stopped of [{ paused: true }, { status: "won" }]) {
    clock = setClock(clock, game(7000, stopped), 0);
    t.mock.timers.tick(5000);
    assert.equal(readClock(clock), 7000);
  }
});

describe("storage", () => {
  const clientOn = (storage, base = "http://127.0.0.1:8000") => new Klondike(base, { storage });

  test("holds the guest where the first release of the board kept it", async () => {
    const storage = newStorage(
      new Map([["klondike http://127.0.0.1:8000/ guest", '{"id":"a","name":"B","token":"c"}']]),
    );
    assert.deepEqual(await clientOn(storage).guest(), { id: "a", name: "B", token: "c" });
    assert.equal(await clientOn(storage, "http://127.0.0.1:8000/sites/news").guest(), null);
  });

  test("that is blocked gives way to memory, which its clients share", async () => {
    await clientOn(pageStorage).store.set("note", [1]);
    assert.deepEqual(await clientOn(pageStorage).store.get("note"), [1]);
    await clientOn().store.set("note", [2]);
    assert.equal(await clientOn().store.get("note"), null);
  });

  test("keeps simultaneous updates, and forgets only what has expired", async () => {
    const storage = newStorage();
    const entries = [{ id: "old", expiresAt: "2001-01-01T00:00:00Z" }, { id: "a" }, { id: "b", note: 1 }];
    await Promise.all(entries.map((entry) => clientOn(storage).remember({ kind: "game", ...entry })));
    assert.deepEqual((await clientOn(storage).saved()).map(({ id }) => id).sort(), ["a", "b"]);
  });
});

describe("offline", () => {
  test("SHA-256 is Node's, at every length around a block", () => {
    for (let length = 0; length < 200; length++) {
      const text = "é".repeat(length % 3) + "x".repeat(length);
      assert.equal(sha256(text), createHash("sha256").update(text).digest("hex"));
    }
  });

  test("seeds deal the published decks", () => {
    for (const { seed, deck } of JSON.parse(readFileSync("tests/data/deals.json")))
      assert.equal(deckOf(seed).join(" "), deck);
  });

  test("a wrong deal, rule or record is refused with its cause", () => {
    const wrong = [
      [{}, /seed or a deck/],
      [{ seed: " " }, /1 to 128/],
      [{ deck: deckOf("a").fill("AS", 50) }, /each of the 52/],
      [{ seed: "a", variant: "spider" }, /not a variant/],
      [{ seed: "a", rules: { drew: 1 } }, /drew is not a rule/],
      [{ seed: "a", rules: { reshuffle: true } }, /limit on passes/],
      [{ seed: "a", moves: [DRAW, { type: "recycle" }] }, /Action 2 .* stock_not_empty/],
    ];
    for (const [record, cause] of wrong)
      assert.throws(
        () => new LocalGame(record),
        (error) => error instanceof KlondikeError && cause.test(error.message),
      );
  });

  test("paused time does not count, and a move resumes", async (t) => {
    t.mock.timers.enable({ apis: ["Date"] });
    const game = new LocalGame({ seed: "hello" });
    const advances = heard(game, "advance");
    t.mock.timers.tick(5000);
    game.pause();
    t.mock.timers.tick(60_000);
    assert.equal(game.play(move("KS", "t1")), false);
    assert(game.view.paused);
    assert(game.play(DRAW));
    t.mock.timers.tick(2000);
    assert.equal(new LocalGame(game.record()).elapsedMs, 7000);
    await null;
    assert.deepEqual(advances[0].events[0].cards, ["4D", "2S", "9C"]);
  });
});
