"""What a solver process can be asked. Only such a process imports this, since it loads Numba."""

import time
from collections.abc import Callable
from dataclasses import replace
from typing import Any, TypeAlias

from klondike.engine import Action, Conditions, Deal, Game, Rules
from klondike.engine.conditions import PLAIN, WIN
from klondike.solver import exact, fair, goals
from klondike.solver import review as reviews
from klondike.solver.goals.solving import ANY_LINE, SHORTEST

from ..core import tokens

# A deal that takes longer than this to prove is dropped: the next one is cheaper.
_PROOF_MS = 100
_PAR_MS = 1000

# A `goals.Assessment` as a plain tuple, since unpickling that class would load Numba in the caller.
Assessed: TypeAlias = tuple[str, str | None, int | None, list[Action]]


def warm_up() -> None:
    exact.warm_up()
    fair.warm_up()
    reviews.warm_up()


def solve(budget_ms: int, game: Game) -> tuple[str, list[Action]]:
    verdict, moves = goals.solve(game, budget_ms)
    return verdict, moves


def judge(budget_ms: int, game: Game) -> str:
    if _is_plain_win(game):
        return exact.judge(game, budget_ms)
    return goals.solve(game, budget_ms, polish=ANY_LINE).verdict


def shortest(budget_ms: int, game: Game) -> tuple[str, list[Action], bool]:
    """The verdict, a line, and whether that is proved the shortest, which needs a game with no goal or limit."""
    if _is_plain_win(game):
        verdict, moves, proved = exact.shortest(replace(game, conditions=PLAIN), budget_ms)
        return verdict, moves, proved
    verdict, moves = goals.solve(game, budget_ms, polish=SHORTEST)
    return verdict, moves, False


def _is_plain_win(game: Game) -> bool:
    return game.goal == WIN and game.move_limit is None


def undos_to_win(budget_ms: int, game: Game) -> int | None:
    return goals.undos_to_win(game, budget_ms)


def fair_hint(budget_ms: int, game: Game) -> tuple[Action | None, str | None]:
    """The action and its reason, as a plain tuple."""
    hint = fair.explained_hint(game)
    return (hint.action, hint.reason) if hint else (None, None)


def review(budget_ms: int, game: Game) -> dict[str, Any]:
    return reviews.review(game).as_json()


def odds_given_away(budget_ms: int, game: Game) -> float:
    return reviews.odds_given_away(game)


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


def assess(budget_ms: int, deal: Deal, rules: Rules, conditions: Conditions) -> Assessed:
    """The verdict on the goal and, if it is within reach, the difficulty, the par and a line."""
    verdict, level, par, line = goals.assess(deal, rules, conditions, budget_ms)
    return verdict, level, par, line


def grade(budget_ms: int, deal: Deal, rules: Rules, conditions: Conditions) -> tuple[str, str | None]:
    return goals.grade(deal, rules, conditions, budget_ms)


def find_assessed(
    budget_ms: int, rules: Rules, conditions: Conditions, levels: tuple[str, ...]
) -> tuple[str, Assessed] | None:
    """A new seed whose goal is within reach at one of `levels`, with what `assess` says of it."""
    stop = time.monotonic() + budget_ms / 1000
    while time.monotonic() < stop:
        seed = tokens.new_seed()
        if found := goals.assess_if_level(Deal.from_seed(seed), rules, conditions, levels, _PAR_MS):
            verdict, level, par, line = found
            return seed, (verdict, level, par, line)
    return None


JOBS: dict[str, Callable[..., Any]] = {
    job.__name__: job
    for job in (
        solve,
        judge,
        shortest,
        undos_to_win,
        fair_hint,
        review,
        odds_given_away,
        find_deals,
        assess,
        grade,
        find_assessed,
    )
}
