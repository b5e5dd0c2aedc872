// Sessions against a real service.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { Klondike } from "klondike-client";
import { LocalGame } from "klondike-client/offline";
import {
  ADMIN_KEY,
  checkpoint,
  collect,
  DRAW,
  heard,
  move,
  newApp,
  SERVICE,
  signedToken,
  UNDO,
  until,
  watchedSockets,
} from "./support.js";

const HELLO = { seed: "hello" };
const posts = (network) => network.requests.filter(({ url }) => url.endsWith("/moves"));
const recorded = async (session) => (await session.call("getRecord")).moves;

async function newMatch(t, body, options) {
  const [host, friend] = [newApp(t, options), newApp(t, options)];
  const first = await host.client.start("createMatch", { body: { mode: "race", ...body } }, host);
  const second = await friend.client.start("joinMatch", { match_id: first.id, body: { invite: first.invite } }, friend);
  await until(() => first.state.status === "playing");
  return { host, friend, first, second };
}

describe("sessions", { concurrency: true }, () => {
  test("moves show at once, and go together", async (t) => {
    const app = newApp(t);
    const game = await app.client.deal(HELLO, app);
    const advances = heard(game, "advance");
    assert(game.play(move("QH", "t7")) === false && game.whyNot(move("QH", "t7")) === "does_not_fit");
    const first = move("QH", "t6");
    assert(game.play(first) && game.play(DRAW));
    assert.deepEqual([game.view.moves, game.view.waste, game.state.moves], [2, [null, null, null], 0]);
    await game.settled();
    assert.deepEqual(game.view.tableau, new LocalGame({ ...HELLO, moves: [first] }).view.tableau);
    assert.deepEqual(
      advances[0].events.map(({ type }) => type),
      ["moved", "flipped", "drew"],
    );
    assert.equal(posts(app.network).length, 1);
  });

  test("offline, no card is turned over unseen", async (t) => {
    const app = newApp(t);
    const game = await app.client.deal({ ...HELLO, variant: "vegas" }, app);
    app.network.mode = "down";
    assert.deepEqual([game.play(DRAW), game.play(DRAW), game.whyNot(DRAW)], [true, false, "not_seen_yet"]);
    await until(() => game.connection === "offline");
    app.network.mode = "up";
    await game.settled();
    assert.deepEqual([game.connection, game.view.waste, game.whyNot(DRAW)], ["online", ["4D"], null]);
  });

  test("offline, a stock that has been seen is drawn, and undone, in full", async (t) => {
    const app = newApp(t);
    const game = await app.client.deal(HELLO, app);
    for (const action of [...Array(8).fill(DRAW), { type: "recycle" }]) {
      game.play(action);
      await game.settled();
    }
    app.network.mode = "down";
    assert([DRAW, DRAW, DRAW, UNDO, UNDO].every((action) => game.play(action)));
    assert.deepEqual(game.view.waste, ["4D", "2S", "9C"]);
    assert(game.view.stock.every((card) => card === null));
  });

  for (const mode of ["down", "deaf"])
    test(`a killed app loses no move and doubles none, when the network was ${mode}`, async (t) => {
      const app = newApp(t);
      const game = await app.client.deal(HELLO, app);
      app.network.mode = mode;
      game.play(DRAW);
      await until(() => app.network.lost);
      assert(game.play(game.view.legal_moves[0]));
      const next = await app.killAndRestart();
      next.network.mode = "down";
      const [{ id }] = await next.client.saved();
      const again = await next.client.open({ game: id }, next);
      assert.deepEqual([again.view, again.connection], [game.view, "offline"]);
      next.network.mode = "up";
      assert.deepEqual(
        (await recorded(again)).map(({ type }) => type),
        ["draw", "move"],
      );
    });

  test("a network that hangs is noticed, and the clock runs on through the late reply", async (t) => {
    let gate = null;
    const app = newApp(t, { fetch: async (url, init) => (await Promise.all([fetch(url, init), gate]))[0] });
    const game = await app.client.deal(HELLO, app);
    let release;
    gate = new Promise((resolve) => (release = resolve));
    game.play(DRAW);
    await until(() => game.connection !== "online");
    const shown = game.elapsedMs;
    release();
    await game.settled();
    assert(shown >= 1900 && game.elapsedMs >= shown);
    assert.equal(game.connection, "online");
  });

  test("an idle tab does not wipe out the unsent moves of another", async (t) => {
    const busy = newApp(t);
    const idle = newApp(t, { storage: busy.storage });
    const game = await busy.client.deal(HELLO, busy);
    const other = await idle.client.open({ game: game.id }, idle);
    busy.network.mode = "down";
    game.play(DRAW);
    await until(() => busy.network.lost);
    await other.refresh();
    other.close();
    const next = await busy.killAndRestart();
    assert.deepEqual(await recorded(await next.client.open({ game: game.id }, next)), [DRAW]);
  });

  test("a lost reply deals one game, even across a restart, and two boards get one each", async (t) => {
    const app = newApp(t, { token: signedToken() });
    const vegas = { variant: "vegas" };
    app.network.mode = "deaf";
    await assert.rejects(app.client.deal(vegas, { tries: 2 }), { code: "unreachable" });
    const { client, signal } = await app.killAndRestart();
    const count = async () => (await collect(client.list("listMyGames", { limit: 2 }))).length;
    await client.deal(vegas, { signal });
    assert.equal(await count(), 1);
    await Promise.all([client.deal(vegas, { signal }), client.deal(vegas, { signal })]);
    assert.equal(await count(), 3);
  });

  test("moves chosen on a table that another device has changed are dropped, and reported", async (t) => {
    const [phone, laptop] = [newApp(t), newApp(t)];
    const here = await phone.client.deal(HELLO, phone);
    const there = await laptop.client.open({ game: here.id, token: here.token }, laptop);
    there.play(there.view.legal_moves[0]);
    await there.settled();
    const refusals = heard(here, "refused");
    here.play(DRAW);
    await here.settled();
    assert.deepEqual([refusals[0].error.code, refusals[0].dropped], ["version_conflict", [DRAW]]);
    assert.deepEqual(here.view.tableau, there.view.tableau);
  });

  test("moves that a failover lost are played again, and a watcher follows it back", async (t) => {
    const [app, onlooker] = [newApp(t), newApp(t)];
    const game = await app.client.deal(HELLO, app);
    const watch = await onlooker.client.open({ game: game.id, token: game.watchToken }, onlooker);
    const refusals = heard(game, "refused");
    const failOver = await checkpoint(game.id);
    for (const action of [DRAW, DRAW, UNDO]) {
      game.play(action);
      await game.settled();
    }
    await until(() => watch.state.version === 3);
    await failOver();
    await watch.refresh();
    assert.equal(watch.state.version, 0);
    game.play(DRAW);
    assert.deepEqual(await recorded(game), [DRAW, DRAW, UNDO, DRAW]);
    assert.deepEqual(refusals, []);
    await until(() => watch.state.version === 4);
    assert.equal(watch.whyNot(DRAW), "watching");
  });

  test("a game that is gone closes its session", async (t) => {
    const app = newApp(t);
    const game = await app.client.deal({}, app);
    const failures = heard(game, "failed");
    await game.call("deleteGame");
    game.play(DRAW);
    await until(() => failures.length);
    assert.deepEqual([failures[0].code, game.connection, await app.client.saved()], ["not_found", "closed", []]);
    assert.deepEqual(
      [...app.storage.items.keys()].filter((key) => key.includes(game.id)),
      [],
    );
  });

  test("an attempt learns by itself that its time is up", async (t) => {
    const app = newApp(t, { token: signedToken() });
    const closes = new Date(Date.now() + 3_600_000).toISOString();
    const { id } = await app.client.api.createChallenge({
      body: { ...HELLO, closes_at: closes, time_limit_seconds: 1 },
    });
    const game = await app.client.start("enterChallenge", { challenge_id: id }, app);
    assert(game.leftMs() <= 1000);
    await until(() => game.state.end_reason === "time_up");
    assert.equal(game.elapsedMs, 1000);
  });

  test("moves wait for an expired token to be renewed", async (t) => {
    const [phone, laptop] = [
      newApp(t, { token: signedToken("renewing") }),
      newApp(t, { token: signedToken("renewing") }),
    ];
    const { id } = await phone.client.deal({}, phone);
    const game = await laptop.client.open({ game: id }, laptop);
    laptop.client.setToken(signedToken("renewing", 1));
    game.play(DRAW);
    await until(() => game.connection === "unauthorized");
    laptop.client.setToken(signedToken("renewing"));
    assert.deepEqual(await recorded(game), [DRAW]);
  });

  test("a token's function is asked again when its token is refused", async (t) => {
    const { client } = newApp(t, { token: async (refused) => signedToken("asked", refused ? 2 ** 33 : 1) });
    assert.equal((await client.api.getMe()).name, "Signed");
  });

  test("a guest is merged on signing in, but not lost to a bad token", async (t) => {
    const app = newApp(t);
    const { client } = app;
    await client.playAsGuest("Ada");
    assert.equal((await client.playAsGuest(" ")).name, "Ada");
    const { id } = await client.deal({}, app);
    client.setToken(signedToken("expired", 1));
    await assert.rejects(client.api.getMe(), { code: "unauthorized" });
    assert.equal((await client.guest()).name, "Ada");
    client.setToken(signedToken());
    assert.deepEqual(
      (await collect(client.list("listMyGames"))).map((game) => game.id),
      [id],
    );
    assert.equal(await client.guest(), null);
  });

  test("a guest who has expired is forgotten, and play goes on", async (t) => {
    const app = newApp(t);
    await app.client.playAsGuest();
    await app.client.api.eraseMe();
    assert.equal((await app.client.deal({}, app)).view.status, "playing");
    assert.equal(await app.client.guest(), null);
  });

  for (const streams of [true, false])
    test(`each seat hears the other once, across a gap, ${streams ? "over the socket" : "by polling"}`, async (t) => {
      const watched = watchedSockets();
      const { host, first, second } = await newMatch(t, {}, { streams, WebSocket: watched.WebSocket });
      const advances = heard(first, "advance");
      await until(() => !streams || watched.sent("follow").length === 2);
      host.network.mode = "down";
      watched.cut();
      for (const session of [first, second, second]) session.play(DRAW);
      await second.settled();
      host.network.mode = "up";
      await until(() => first.state.version === 4 && second.state.version === 4);
      assert.deepEqual(first.view.seats, second.view.seats);
      const versions = advances.flatMap(({ events }) => events.map(({ version }) => version));
      assert.equal(new Set(versions).size, versions.length);
      assert.equal(watched.sent("follow").length > 0, streams);
    });

  test("an ace goes to another foundation when the rival has just taken the one chosen", async (t) => {
    const aceOf = ({ tableau }) => tableau.map(({ up }) => up[0]).find((card) => card[0] === "A");
    let seed = 0;
    while (![0, 1].every((seat) => aceOf(new LocalGame({ seed: `${seed}/${seat}` }).view))) seed++;
    const { host, first, second } = await newMatch(t, { seed: String(seed) });
    const refusals = heard(first, "refused");
    host.network.mode = "down";
    assert(first.play(move(aceOf(first.view.seats[0]), "f1")) && second.play(move(aceOf(second.view.seats[1]), "f1")));
    await second.settled();
    host.network.mode = "up";
    await first.settled();
    assert.deepEqual(
      first.view.foundations.flat().map(({ seat }) => seat),
      [1, 0],
    );
    assert.deepEqual(refusals, []);
  });

  test("in turns, a draw ends what can be queued", async (t) => {
    const { first, second } = await newMatch(t, { mode: "turns" });
    const [mover, other] = first.state.turn === 0 ? [first, second] : [second, first];
    assert.equal(other.whyNot(DRAW), "not_your_turn");
    assert(mover.play(DRAW));
    assert.deepEqual([mover.view.legal_moves, mover.play(DRAW)], [[], false]);
    await until(() => other.whyNot(DRAW) === null);
  });

  test("an inviter who follows their own link keeps their seat", async (t) => {
    const app = newApp(t);
    const { id, invite } = await app.client.start("createMatch", {}, app);
    const again = await app.client.start("joinMatch", { match_id: id, body: { invite } }, app);
    assert.deepEqual([again.state.seat, again.state.status, again.invite], [0, "waiting", invite]);
  });

  test("a site is a world of its own, in the same storage", async (t) => {
    const app = newApp(t, { adminKey: ADMIN_KEY });
    await app.client.api.putSite({ name: "news" });
    const site = new Klondike(`${SERVICE}/sites/news`, { storage: app.storage });
    const game = await site.deal({}, app);
    game.play(DRAW);
    assert.deepEqual(await recorded(game), [DRAW]);
    assert.deepEqual(await app.client.saved(), []);
    await assert.rejects(app.client.open({ game: game.id, token: game.token }), { code: "not_found" });
  });

  test("a leaderboard comes as CSV too", async (t) => {
    const { api } = newApp(t, { token: signedToken() }).client;
    const { id } = await api.createChallenge({ body: HELLO });
    assert.match(await api.getLeaderboard({ challenge_id: id, format: "csv" }), /rank,/);
  });
});

test("moves of a game that was put aside go when the network is back, even after a restart", async (t) => {
  const app = newApp(t);
  const game = await app.client.deal({}, app);
  app.network.mode = "deaf";
  game.play(DRAW);
  await until(() => app.network.lost);
  assert(game.play({ type: "resign" }));
  game.close();
  const lost = app.network.lost;
  await until(() => app.network.lost > lost);

  const next = await app.killAndRestart();
  next.network.mode = "down";
  await until(() => next.network.lost);
  next.network.mode = "up";
  await until(() => ![...next.storage.items.keys()].some((key) => /unsent|aside/.test(key)));
  const { moves, status } = await next.client.api.getGame({ game_id: game.id }, { token: game.token });
  assert.deepEqual([moves, status], [1, "lost"]);
});
