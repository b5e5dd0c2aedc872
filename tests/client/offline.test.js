// Pausing, and packs of deals, against a real service.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { LocalGame, Pack } from "klondike-client/offline";
import { DRAW, move, newApp, UNDO, until } from "./support.js";

const RESIGN = { type: "resign" };
const ANY_DEALS = { variant: "vegas", winnable: false };
const offlineStats = async (client) => (await client.api.getMe()).stats.offline;

describe("pause and offline", { concurrency: true }, () => {
  test("a pause stops the clock, and a move starts it", async (t) => {
    const [app, onlooker] = [newApp(t), newApp(t)];
    const game = await app.client.deal({}, app);
    const watch = await onlooker.client.open({ game: game.id, token: game.watchToken }, onlooker);
    const { elapsed_ms: stoppedAt } = await game.call("pauseGame");
    await watch.refresh();
    await sleep(20);
    assert.deepEqual([game.view.paused, game.elapsedMs, watch.elapsedMs], [true, stoppedAt, stoppedAt]);
    assert(game.play(DRAW) && !game.view.paused);
    await until(() => game.elapsedMs > stoppedAt + 20 && !watch.view.paused);
  });

  test("a move limit and blocked scouting are foreseen", async (t) => {
    const app = newApp(t);
    const game = await app.client.deal({ seed: "hello", move_limit: 3, scouting: "blocked" }, app);
    assert(game.play(move("JS", "t1")) === false && game.play(DRAW));
    assert.equal(game.whyNot(UNDO), "undo_not_allowed");
    assert.deepEqual([game.play(DRAW), game.play(DRAW), game.view.moves_left, game.play(DRAW)], [true, true, 0, false]);
    await game.settled();
    assert.equal(game.view.end_reason, "move_limit");
  });

  test("a local game's record replays on the service to the same view", async (t) => {
    const terms = {
      variant: "windows",
      goal: { type: "score", points: 400 },
      move_limit: 90,
      scouting: "ranked_lower",
    };
    const game = new LocalGame({ seed: 7, ...terms });
    for (let n = 1; n < 30; n++) game.play(n % 5 ? game.view.legal_moves[0] : UNDO);
    game.pause();
    const replayed = (await newApp(t).client.api.replayRecord({ body: game.record() })).game;
    assert.deepEqual(game.view, { ...replayed, paused: true });
  });

  test("games played with no network outlive the app, and count once though a reply is lost", async (t) => {
    const app = newApp(t);
    await app.client.playAsGuest();
    const first = new Pack(app.client, ANY_DEALS, { size: 3 });
    await Promise.all([first.sync(), first.sync()]);
    app.network.mode = "down";
    (await first.deal()).play(RESIGN);
    const second = await first.deal();
    second.play(DRAW);
    await sleep(0);

    const { client, network } = await app.killAndRestart();
    const pack = new Pack(client, ANY_DEALS, { size: 1 });
    assert.deepEqual((await pack.current()).view.waste, second.view.waste);
    await pack.deal();
    await assert.rejects(pack.deal(), { code: "pack_empty" });
    assert.deepEqual(await pack.counts(), { deals: 0, records: 2 });

    network.mode = "deaf";
    await assert.rejects(new Pack(client, ANY_DEALS, { size: 0 }).sync({ tries: 2 }), { code: "unreachable" });
    network.mode = "up";
    assert.deepEqual(await pack.sync(), { handedIn: 2, refused: [] });
    assert.deepEqual(await pack.counts(), { deals: 1, records: 0 });
    assert.deepEqual(await offlineStats(client), { played: 2, won: 0 });
  });

  test("a record waits for a player, and one that is refused holds up no other", async (t) => {
    const { client } = newApp(t);
    const pack = new Pack(client, ANY_DEALS, { size: 1 });
    await client.store.set("offline records", [{ seed: "hello", moves: [UNDO] }]);
    (await pack.deal({ orRandom: true })).play(RESIGN);
    await assert.rejects(pack.sync(), { code: "unauthorized" });
    await client.playAsGuest();
    const { handedIn, refused } = await pack.sync();
    assert.deepEqual([handedIn, refused.map(({ error }) => error.code)], [1, ["illegal_move"]]);
  });
});

test("the same calls play a session and a local game", async (t) => {
  const app = newApp(t);
  const seen = [];
  for (const game of [await app.client.deal({ seed: "hello" }, app), new LocalGame({ seed: "hello" })]) {
    game.play(DRAW);
    await game.settled();
    const { paused } = await game.call("pauseGame");
    await game.call("resumeGame");
    game.play(RESIGN);
    const { moves } = await game.call("getRecord");
    const { view, pending, connection } = game;
    game.close();
    seen.push([paused, moves, view.waste, pending, connection, game.leftMs(), game.connection]);
  }
  assert.deepEqual(seen[1], seen[0]);
  await assert.rejects(new LocalGame({ seed: "hello" }).call("getHint"), { code: "needs_service" });
});
