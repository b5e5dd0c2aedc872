"""The library's own tests, which are written for Node, and its package."""

import re

import pytest

from .node import run_node


@pytest.mark.parametrize("name", ["units", "sessions", "faults"])
def test_in_node(running, name):
    report = run_node("--test-reporter=tap", f"tests/client/{name}.test.js", **running)
    assert re.search(r"^# pass [1-9]\d*\n# fail 0\n# cancelled 0\n# skipped 0", report, re.MULTILINE), report
    assert "not ok" not in report


def test_the_routes_and_types_are_those_of_the_spec():
    assert run_node("service/klondike/web/generate_client.mjs", "--check") == ""
