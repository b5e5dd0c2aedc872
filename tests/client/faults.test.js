// The property: whatever the network does to HTTP and to the socket, between which the client keeps switching,
// and whenever the app is killed, the service records exactly the moves that
// `play` accepted and no "refused" took back, and both then show the same table. Set CLIENT_ROUNDS for a longer run.

import assert from "node:assert/strict";
import { after, describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { isOver, Klondike } from "klondike-client";
import { FAULTS, newDice, SOCKET_FAULTS, startProxy } from "./proxy.js";
import { collect, newStorage, SERVICE, signedToken, UNDO, until } from "./support.js";

const ROUNDS = Number(process.env.CLIENT_ROUNDS ?? 9);
const ACTIONS = 30;
const DEALS = [
  { variant: "turn-one" },
  { variant: "vegas" },
  { variant: "thoughtful" },
  { rules: { passes: 5, reshuffle: true, blind_draw: true, scoring: "windows" } },
];
const direct = new Klondike(SERVICE);
const faultsDone = new Set();

/** Any foundation is as good as another. */
const inWords = ({ type, card, to }) => (type === "move" ? `${card}>${to.replace(/^f.*/, "f")}` : type);

class Player {
  accepted = [];
  token = signedToken();

  constructor(url, dice) {
    this.url = url;
    this.dice = dice;
  }

  async launch(begin) {
    await this.client?.store.get("any");
    const items = new Map(this.storage?.items);
    // The app that was killed finds nothing more to send.
    this.storage?.items.clear();
    this.storage = newStorage(items);
    this.session?.close();
    this.client = new Klondike(this.url, { storage: this.storage, token: this.token });
    // A live session connects at once, and any other after its first moves.
    this.session = await begin(this.client, { tries: Infinity, live: this.dice.roll(2) ? true : undefined });
    this.session.on("refused", ({ dropped }) => this.accepted.splice(this.accepted.length - dropped.length));
  }

  async play() {
    const { dice } = this;
    for (let count = 0; count < ACTIONS && !isOver(this.session.state);) {
      const { view, kind, id } = this.session;
      const action = dice.pick([...view.legal_moves, ...(view.can_undo ? [UNDO] : [])]);
      if (action) {
        assert(this.session.play(action), `${inWords(action)} was offered, and then refused`);
        this.accepted.push(inWords(action));
        if (!dice.roll(12)) await this.launch((client, options) => client.open({ [kind]: id }, options));
      }
      if (action || !this.session.pending.length) count++;
      await sleep(dice.roll(40));
    }
    await this.session.settled();
  }

  assertRecorded(moves, state) {
    // Moves behind the one that ends play are ignored.
    assert.deepEqual(moves.map(inWords), isOver(state) ? this.accepted.slice(0, moves.length) : this.accepted);
    assert(moves.length > 0);
  }
}

async function playGame(player, deal) {
  await player.launch((client, options) => client.deal(deal, options));
  await player.play();
  const [which, as] = [{ game_id: player.session.id }, { token: player.token }];
  const state = await direct.api.getGame(which, as);
  player.assertRecorded((await direct.api.getRecord(which, as)).moves, state);
  assert.deepEqual({ ...player.session.view, elapsed_ms: 0 }, { ...state, elapsed_ms: 0 });
  assert.equal((await collect(direct.list("listMyGames", {}, as))).length, 1);
}

async function playRace(players, seed) {
  const [host, friend] = players;
  await host.launch((client, options) => client.start("createMatch", { body: { mode: "race", seed } }, options));
  const { id, invite } = host.session;
  await friend.launch((client, options) => client.start("joinMatch", { match_id: id, body: { invite } }, options));
  await until(() => host.session.state.status === "playing");
  await Promise.all(players.map((player) => player.play()));
  for (const [seat, player] of players.entries()) {
    const [which, as] = [{ match_id: id }, { token: player.token }];
    const state = await direct.api.getMatch(which, as);
    const { moves } = await direct.api.getMatchRecord(which, as);
    player.assertRecorded(
      moves.filter((one) => one.seat === seat),
      state,
    );
    await until(() => player.session.state.version === state.version);
    assert.deepEqual(player.session.view, state);
  }
}

describe("through a bad network", { concurrency: 9 }, () => {
  for (let round = 1; round <= ROUNDS; round++)
    test(`client and service agree, in round ${round}`, async (t) => {
      const proxy = await startProxy(SERVICE, newDice(round), faultsDone);
      const players = [1, 2].map((n) => new Player(proxy.url, newDice(round * 100 + n)));
      t.after(() => {
        for (const { session } of players) session?.close();
        proxy.stop();
      });
      const seed = `round ${round}`;
      await (round % 3 ? playGame(players[0], { ...DEALS[round % DEALS.length], seed }) : playRace(players, seed));
    });

  after(() =>
    assert.deepEqual(
      [...FAULTS, ...SOCKET_FAULTS].filter((fault) => !faultsDone.has(fault)),
      [],
    ),
  );
});
