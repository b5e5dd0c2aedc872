"""Examples for the OpenAPI document, played by the engine so that they are true."""

from typing import Any

from klondike.engine import Action, Deal, Game, rules_for
from klondike.engine.history import replay
from klondike.infra.core.errors import Problem
from klondike.infra.wire.outputs import EXAMPLE_ID
from klondike.play import batches

from . import views
from .stored import StoredGame

START = 1_896_091_200_000
NOW = START + 4200
DEAL = {"variant": "windows", "seed": "hello"}
ACTIONS = [Action.parse("QH>t6"), Action.parse("draw")]
MOVES = [action.as_json() for action in ACTIONS]
TOKENS = "play_EXAMPLEexampleEXAMPL", "watch_EXAMPLEexampleEXAMPL"


def stored(*, played: bool = True) -> StoredGame:
    game, _ = replay(Deal.from_seed("hello"), rules_for("windows"), ACTIONS if played else [])
    return StoredGame(
        EXAMPLE_ID, game, "windows", *TOKENS, START, START + 30 * 86_400_000, known_deal=True, dealt_by_creator=True
    )


def answer(actions: list[Action] = ACTIONS, *, stale: bool = False) -> dict[str, Any]:
    example = stored(played=stale)
    return batches.run(example.game, actions, stale=stale).answer("game", views.game_view(example, NOW))


def refusal(*, stale: bool) -> Problem:
    try:
        answer([ACTIONS[0], Action.parse("JS>t2")], stale=stale)
    except Problem as problem:
        return problem
    raise AssertionError("The example was meant to be refused.")


def replayed() -> dict[str, Any]:
    game: Game = stored().game
    return {**answer(), "game": views.replayed_view(game, "windows", 0)}
