"""The library's own tests, which are written for Node, and its generated files."""

import re
from pathlib import Path

from .node import run_node


def test_in_node(running):
    files = sorted(Path(__file__).parent.glob("*.test.js"))
    # They mostly wait, so they run side by side.
    options = f"--test-concurrency={len(files)}", "--test-reporter=tap"
    report = run_node("--experimental-websocket", "--test", *options, *files, **running)
    assert re.search(r"^# pass [1-9]\d*\n# fail 0\n# cancelled 0\n# skipped 0", report, re.MULTILINE), report
    assert "not ok" not in report


def test_the_routes_and_types_are_those_of_the_spec():
    assert run_node("service/klondike/web/generate_client.mjs", "--check") == ""
