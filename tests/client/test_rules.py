"""The library's rules, held to the Python engine's by generated games."""

import json
import os
from typing import get_args

import pytest

from klondike.engine.errors import REASONS
from klondike.engine.game import EndReason

from .node import run_node
from .vectors import PUBLISHED, PUBLISHED_COUNT, play_game, published

# Set CLIENT_GAMES for a longer run.
GAMES = int(os.environ.get("CLIENT_GAMES", PUBLISHED_COUNT))


@pytest.fixture(scope="module")
def games():
    return [play_game(number) for number in range(GAMES)]


def test_every_refusal_event_and_view_is_the_engines(games):
    checked = run_node("tests/client/follow_engine.js", given="\n".join(map(json.dumps, games)))
    assert int(checked) == sum(len(game["steps"]) for game in games)


def test_the_games_reach_every_refusal_and_every_ending(games):
    steps = [step for game in games for step in game["steps"]]
    assert {step["refused"] for step in steps if "refused" in step} == set(REASONS)
    assert {game["end"]["end_reason"] for game in games} == set(get_args(EndReason)) - {"time_up"}
    finished = [step["view"]["rules"] for step in steps if step["action"]["type"] == "finish" and "view" in step]
    assert {rules["draw"] for rules in finished} == {1, 2, 3}


def test_the_published_vectors_are_current(games):
    is_current = PUBLISHED.read_text() == published(games[:PUBLISHED_COUNT])
    assert is_current, "Run: python -m tests.client.vectors"
