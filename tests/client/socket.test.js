import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { cardsAt } from "klondike-client";
import { DRAW, newApp, signedToken, until, watchedSockets } from "./support.js";

const postedMoves = ({ network }) => network.requests.filter(({ url }) => url.endsWith("/moves"));

async function draw(session) {
  assert(session.play(DRAW));
  await session.settled();
}

/** A live game, and so one whose socket is open. */
async function connected(t, options) {
  const sockets = watchedSockets();
  const app = newApp(t, { WebSocket: sockets.WebSocket, ...options });
  const game = await app.client.deal({ variant: "turn-one" }, { signal: app.signal, live: true });
  await until(() => sockets.sent("follow").length > 0);
  return { sockets, app, game };
}

describe("the socket", { concurrency: true }, () => {
  test("all clients of a service share one, which closes when nobody needs it", async (t) => {
    const { sockets, app, game } = await connected(t);
    const other = newApp(t, { WebSocket: sockets.WebSocket });
    const watcher = await other.client.open({ game: game.id, token: game.watchToken }, other);
    await draw(game);
    await until(() => watcher.state.version === 1);
    assert.deepEqual([sockets.all.length, sockets.sent("playMoves").length, postedMoves(app)], [1, 1, []]);
    for (const session of [game, watcher]) session.close();
    await until(() => sockets.all[0].readyState > 1);
  });

  test("a frame that gets no answer goes over HTTP, with its key", async (t) => {
    const { sockets, app, game } = await connected(t);
    sockets.isMute = true;
    await draw(game);
    assert.equal(game.state.version, 1);
    assert.equal(postedMoves(app)[0].headers["Idempotency-Key"], sockets.sent("playMoves")[0].key);
  });

  test("a race is followed over it, and after it is cut, to its end", async (t) => {
    const sockets = watchedSockets();
    const [app, rival] = [newApp(t, { WebSocket: sockets.WebSocket, token: signedToken("racer") }), newApp(t)];
    const { id } = await app.client.api.createChallenge({ body: { seed: "bench-2", seats: 2 } });
    const race = await app.client.followRace(id, app);
    await until(() => sockets.sent("follow").length === 1);
    await rival.client.playAsGuest("Rival");
    const theirs = await rival.client.start("enterChallenge", { challenge_id: id }, rival);
    await draw(theirs);
    await until(() => race.progress.racers[0]?.moves === 1);
    assert.equal(app.network.requests.filter(({ url }) => url.endsWith("/progress")).length, 1);
    sockets.cut();
    const own = await app.client.start("enterChallenge", { challenge_id: id }, app);
    for (const game of [own, theirs]) game.play({ type: "resign" });
    await until(() => race.progress.final);
    const timeline = [
      [5, 1],
      [9, 2],
    ];
    assert.deepEqual(
      [4, 5, 99].map((ms) => cardsAt({ timeline }, ms)),
      [0, 1, 2],
    );
  });

  test("a token that is refused is renewed, as over HTTP", async (t) => {
    const { sockets, app, game } = await connected(t, { token: signedToken("on a socket") });
    app.client.setToken((renew) => signedToken("on a socket", renew ? 2 ** 33 : 1));
    const answer = await app.client.api.playMoves({ game_id: game.id, body: { moves: [DRAW] } });
    assert.deepEqual([answer.game.version, sockets.sent("playMoves").length], [1, 2]);
  });

  test("a watcher's clock stops at a pause, and goes on after it", async (t) => {
    const { sockets, game } = await connected(t);
    const other = newApp(t, { WebSocket: sockets.WebSocket });
    const watcher = await other.client.open({ game: game.id, token: game.watchToken }, other);
    await until(() => sockets.sent("follow").length === 2);
    const { elapsed_ms: pausedAt } = await game.call("pauseGame");
    await until(() => watcher.view.paused);
    assert.equal(watcher.elapsedMs, pausedAt);
    await game.call("resumeGame");
    await until(() => !watcher.view.paused && watcher.elapsedMs > pausedAt);
  });
});
