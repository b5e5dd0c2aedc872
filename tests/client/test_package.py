"""The library as an app's developer gets it: packed, installed, and used from TypeScript."""

import re

from tests.support.vectors import ROOT

from .node import run_node

TYPED_USE = """
import "klondike-client/board";
import { failedAs, Klondike, type Card } from "klondike-client";
import { LocalGame, type Playable } from "klondike-client/offline";

const client = new Klondike("http://127.0.0.1:8000");
const match = await client.start("createMatch", { body: { mode: "race" } });
const turn: number | null = match.view.turn;
const csv: string = await client.api.getLeaderboard({ challenge_id: "x", format: "csv" });
for await (const entry of client.list("getLeaderboard", { challenge_id: "x" })) entry.player.name.trim();
const top: Card | null | undefined = new LocalGame({ seed: "hello" }).view.waste.at(-1);
const online = await client.deal();
for (const game of [online, new LocalGame(await online.call("getRecord"))] satisfies Playable[] as Playable[]) {
  game.on("advance", ({ before }) => before.waste.length);
  await game.settled();
  new LocalGame(await game.call("getRecord")).leftMs();
}
await client.deal().catch((error: unknown) => failedAs(error, "rate_limited") && error.retryAfter);
document.querySelector("klondike-game")?.addEventListener("klondike-end", ({ detail }) => detail.game?.score);
// @ts-expect-error
await client.api.getGame({});
// @ts-expect-error
await client.deal({ rules: { draw: "three" } });
// @ts-expect-error
(await client.deal()).view.seats;
"""


def test_it_brings_nothing_else(app):
    assert [path.name for path in (app / "node_modules").glob("[!.]*")] == ["klondike-client"]
    assert not list((app / "node_modules").rglob("*.py"))


def test_its_types_accept_right_calls_and_refuse_wrong_ones(app):
    (app / "use.ts").write_text(TYPED_USE)
    options = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022", "--skipDefaultLibCheck"]
    assert run_node(ROOT / "node_modules/typescript/bin/tsc", *options, "use.ts", folder=app) == ""


def test_offline_resolves_for_a_bundler_that_ignores_exports(app):
    # A path, unlike a package's name, is resolved without them.
    found = run_node("--print", "require.resolve('./node_modules/klondike-client/offline')", folder=app)
    assert found.strip().endswith("web/client/offline/index.js")


def test_the_manuals_first_program_plays(app, running):
    program = re.search(r"```js\n(.*?)```", (ROOT / "docs/front-ends.md").read_text(), re.DOTALL)[1]
    program = program.replace("http://127.0.0.1:8000", running["SERVICE"])
    lines = run_node("--input-type=module", given=program, folder=app).splitlines()
    assert (lines[0], lines[-1]) == ("1 [ null ]", "1 [ '4D' ]")
