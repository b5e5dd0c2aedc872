// Several people on one device. Clients that share a storage stand for its tabs.

import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { Klondike, ownerOf } from "klondike-client";
import { Pack } from "klondike-client/offline";
import { collect, DRAW, newApp, newStorage, SERVICE, signedToken } from "./support.js";

const RESIGN = { type: "resign" };
const ids = (all) => all.map(({ id }) => id);
const packOf = (client) => new Pack(client, { winnable: false }, { size: 0 });

async function everythingIn({ client, storage }) {
  await sleep(0);
  await client.store.get("any");
  return JSON.stringify([...storage.items]);
}

test("an owner is one issuer's subject", () => {
  const owner = (claims) => ownerOf(`x.${Buffer.from(JSON.stringify(claims)).toString("base64url")}.y`);
  assert.equal(owner({ sub: "é?>", iss: "https://a", exp: 1 }), owner({ name: "~~~", iss: "a", sub: "é?>" }));
  assert.equal(new Set([owner({ sub: "1" }), owner({ sub: "2" }), owner({ sub: "1", iss: "a" })]).size, 3);
});

describe("one device", { concurrency: true }, () => {
  test("signing out leaves nothing, not even what was begun as a guest", async (t) => {
    const app = newApp(t);
    await app.client.playAsGuest("Ada");
    const game = await app.client.deal({}, app);
    await app.client.setToken(signedToken());
    assert.deepEqual(ids(await app.client.saved()), [game.id]);
    const match = await app.client.start("createMatch", {}, app);
    game.play(RESIGN);
    await game.settled();
    await app.client.setToken(null);
    assert.deepEqual([game.connection, match.connection], ["closed", "closed"]);
    assert.equal(await everythingIn(app), "[]");
  });

  test("a signed-in player's games are stored without tokens, and open again for that player alone", async (t) => {
    const token = signedToken();
    const app = newApp(t, { token });
    const match = await app.client.start("createMatch", {}, app);
    const game = await app.client.deal({}, app);
    assert.doesNotMatch(await everythingIn(app), new RegExp(`play_|watch_|${match.token}|${match.invite}`));

    for (const other of [null, signedToken()]) {
      const next = await app.killAndRestart({ token: other });
      assert.deepEqual(await next.client.saved(), []);
      await assert.rejects(next.client.open({ game: game.id }, next));
    }
    const back = await app.killAndRestart();
    const again = await back.client.open({ match: match.id }, back);
    assert.deepEqual([again.invite, again.watchToken], [match.invite, match.watchToken]);
  });

  test("unsent moves and offline games wait for their own player", async (t) => {
    const [first, second] = [signedToken(), signedToken()];
    const app = newApp(t);
    const [{ client }, pack] = [app, packOf(app.client)];
    const begunSignedOut = await pack.deal({ orRandom: true });
    await client.setToken(first);
    begunSignedOut.play(RESIGN);
    (await pack.deal({ orRandom: true })).play(DRAW);
    const game = await client.deal({}, app);
    app.network.mode = "down";
    game.play(DRAW);

    await client.setToken(second);
    app.network.mode = "up";
    assert.deepEqual([await client.saved(), await pack.current(), (await pack.sync()).handedIn], [[], null, 0]);
    assert.doesNotMatch(await everythingIn(app), /play_|watch_/);

    await client.setToken(first);
    assert.deepEqual([(await pack.current()).view.moves, (await pack.sync()).handedIn], [1, 1]);
    const again = await client.open({ game: game.id }, app);
    await again.settled();
    assert.equal(again.state.moves, 1);
  });

  test("a guest is merged at a sign-in, and at no other time", async (t) => {
    const [storage, subject] = [newStorage(), randomUUID()];
    const signedIn = newApp(t, { storage, token: signedToken(subject) });
    await signedIn.client.api.getMe();
    const other = newApp(t, { storage });
    assert(await other.client.awaitsSignIn());
    const guest = await other.client.playAsGuest();
    const { id } = await other.client.deal({}, other);

    await signedIn.client.setToken(signedToken(subject, 2 ** 34));
    for (const { client } of [signedIn, newApp(t, { storage, token: signedToken(subject) })])
      assert.deepEqual([await collect(client.list("listMyGames")), await client.saved()], [[], []]);
    assert.deepEqual(await other.client.guest(), guest);

    await other.client.setToken(signedToken(subject));
    assert.deepEqual(ids(await collect(other.client.list("listMyGames"))), [id]);
  });

  test("a token's function that fails signs nobody out", async (t) => {
    const app = newApp(t, { token: signedToken() });
    const { id } = await app.client.deal({}, app);
    const { client } = await app.killAndRestart({ token: () => Promise.reject(new Error("offline")) });
    assert.deepEqual(ids(await client.saved()), [id]);
  });

  test("a guest outlives a service that has forgotten them for a while", async () => {
    let isWrong = false;
    const refusal = () => Response.json({ code: "unauthorized" }, { status: 401 });
    const fetcher = (url, init) => (isWrong && init.headers.Authorization ? refusal() : fetch(url, init));
    const client = new Klondike(SERVICE, { storage: newStorage(), fetch: fetcher });
    const { id } = await client.playAsGuest("Ada");
    isWrong = true;
    await assert.rejects(client.api.getMe(), { code: "unauthorized" });
    isWrong = false;
    assert.equal((await client.api.getMe()).id, id);
    await client.api.renameMe({ body: { name: "Grace" } });
    assert.equal((await client.guest()).name, "Grace");
  });

  test("a guest who was erased elsewhere gives way to a new one", async (t) => {
    const app = newApp(t);
    const erased = await app.client.playAsGuest();
    await new Klondike(SERVICE).api.eraseMe({}, { token: erased.token });
    const { id } = await app.client.playAsGuest();
    assert.notEqual(id, erased.id);
    assert.equal((await app.client.deal({}, app)).state.player.id, id);
  });

  test("what release 1.1 stored for an app goes to the player whom the app signs in", async (t) => {
    const token = signedToken();
    const made = await new Klondike(SERVICE, { token }).api.createGame({ body: {} });
    const stored = {
      saved: [{ kind: "game", id: made.id, token: made.token }],
      "offline records": [{ seed: "hello", moves: [RESIGN] }],
      'offline pack {"winnable":false}': { seeds: ["next"], current: { seed: "begun", moves: [DRAW] } },
    };
    const items = Object.entries(stored).map(([name, value]) => [
      `klondike ${SERVICE}/ ${name}`,
      JSON.stringify(value),
    ]);
    const app = newApp(t, { token, storage: newStorage(new Map(items)) });
    const pack = packOf(app.client);
    assert.deepEqual([(await pack.current()).view.seed, await pack.counts()], ["begun", { deals: 1, records: 1 }]);
    assert.equal((await app.client.open({ game: made.id }, app)).token, made.token);
    assert.doesNotMatch(await everythingIn(app), /play_/);
  });
});
