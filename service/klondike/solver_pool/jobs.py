"""What a solver process can be asked. Only such a process imports this, since it loads Numba."""

import time
from collections.abc import Callable
from typing import Any

from ..core import tokens
from ..engine import Action, Deal, Game, Rules
from ..solver import exact, fair

# A deal that takes longer than this to prove is dropped: the next one is cheaper.
_PROOF_MS = 100


def warm_up() -> None:
    exact.warm_up()
    fair.warm_up()


def solve(budget_ms: int, game: Game) -> tuple[str, list[Action]]:
    verdict, moves = exact.solve(game, budget_ms)
    return verdict, moves


def undos_to_win(budget_ms: int, game: Game) -> int | None:
    return exact.undos_to_win(game, budget_ms)


def fair_hint(budget_ms: int, game: Game) -> Action | None:
    return fair.fair_hint(game)


def find_deals(budget_ms: int, rules: Rules, levels: tuple[str, ...], most: int) -> list[tuple[str, str]]:
    """Up to `most` new seeds that are proved winnable, each with its difficulty, which is one of `levels`."""
    found: list[tuple[str, str]] = []
    stop = time.monotonic() + budget_ms / 1000
    while len(found) < most and time.monotonic() < stop:
        seed = tokens.new_seed()
        deal = Deal.from_seed(seed)
        if exact.solve(Game.start(deal, rules), _PROOF_MS, shorten=False).verdict != "winnable":
            continue
        if (level := fair.difficulty(deal, rules)) in levels:
            found.append((seed, level))
    return found


JOBS: dict[str, Callable[..., Any]] = {job.__name__: job for job in (solve, undos_to_win, fair_hint, find_deals)}
