"""The library as an app's developer gets it: packed, installed, and used from TypeScript."""

import re
import subprocess

import pytest

from tests.support.servers import need
from tests.support.vectors import ROOT

from .node import run_node

TYPED_USE = """
import { Klondike, type Card } from "klondike-client";
import { LocalGame } from "klondike-client/offline";

const client = new Klondike("http://127.0.0.1:8000");
const match = await client.start("createMatch", { body: { mode: "race" } });
const turn: number | null = match.view.turn;
const csv: string = await client.api.getLeaderboard({ challenge_id: "x", format: "csv" });
for await (const entry of client.list("getLeaderboard", { challenge_id: "x" })) entry.player.name.trim();
const top: Card | null | undefined = new LocalGame({ seed: "hello" }).view.waste.at(-1);
// @ts-expect-error
await client.api.getGame({});
// @ts-expect-error
await client.deal({ rules: { draw: "three" } });
// @ts-expect-error
(await client.deal()).view.seats;
"""


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    """An empty project that has installed the package, with no registry at hand."""
    folder = tmp_path_factory.mktemp("app")
    (folder / "package.json").write_text('{"type": "module"}')

    def npm(*arguments):
        command = [need("npm"), *arguments, "--offline", "--silent", "--no-audit", "--cache", folder / "cache"]
        return subprocess.check_output(command, cwd=folder, text=True).strip()

    npm("install", npm("pack", ROOT))
    return folder


def test_it_brings_nothing_else(app):
    assert [path.name for path in (app / "node_modules").glob("[!.]*")] == ["klondike-client"]
    assert not list((app / "node_modules").rglob("*.py"))


def test_its_types_accept_right_calls_and_refuse_wrong_ones(app):
    (app / "use.ts").write_text(TYPED_USE)
    options = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022", "--skipDefaultLibCheck"]
    assert run_node(ROOT / "node_modules/typescript/bin/tsc", *options, "use.ts", folder=app) == ""


def test_the_manuals_first_program_plays(app, running):
    program = re.search(r"```js\n(.*?)```", (ROOT / "docs/front-ends.md").read_text(), re.DOTALL)[1]
    program = program.replace("http://127.0.0.1:8000", running["SERVICE"])
    lines = run_node("--input-type=module", given=program, folder=app).splitlines()
    assert (lines[0], lines[-1]) == ("1 [ null ]", "1 [ '4D' ]")
