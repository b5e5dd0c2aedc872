"""What an editor wants to know of a deal: its verdict, its difficulty, its par and a line."""

from collections.abc import Collection
from functools import lru_cache
from math import inf
from typing import NamedTuple

from klondike.engine import Action, Conditions, Deal, Game, Goal, Rules
from klondike.engine.conditions import WIN

from .. import fair
from ..exact import Verdict
from ..fair import Difficulty
from .solving import ANY_LINE, QUICK, SHORT, SHORTEST, solve

# A deal that takes longer than this to prove is passed over: the next one is cheaper.
_SCREENING_MS = 200
_YARDSTICK_DEALS = 30


class Assessment(NamedTuple):
    """All but the verdict are None or empty unless it is "winnable"."""

    verdict: Verdict
    difficulty: Difficulty | None
    par: int | None
    line: list[Action]


def assess(deal: Deal, rules: Rules, conditions: Conditions, budget_ms: int) -> Assessment:
    verdict, line = solve(Game.start(deal, rules, conditions), budget_ms, polish=SHORTEST)
    if verdict != "winnable":
        return Assessment(verdict, None, None, [])
    return Assessment(verdict, _difficulty(deal, rules, conditions.goal), len(line), line)


def grade(deal: Deal, rules: Rules, conditions: Conditions, budget_ms: int) -> tuple[Verdict, Difficulty | None]:
    """`assess` without the search for a short line."""
    verdict, _ = solve(Game.start(deal, rules, conditions), budget_ms, polish=ANY_LINE)
    return verdict, _difficulty(deal, rules, conditions.goal) if verdict == "winnable" else None


def assess_if_level(
    deal: Deal, rules: Rules, conditions: Conditions, levels: Collection[str], par_ms: int
) -> Assessment | None:
    """For a search among many deals: None unless this one is soon proved within reach, at one of `levels`."""
    game = Game.start(deal, rules, conditions)
    verdict, line = solve(game, _SCREENING_MS, polish=ANY_LINE, widest=SHORT)
    if verdict != "winnable" or (level := _difficulty(deal, rules, conditions.goal)) not in levels:
        return None
    line = min(line, solve(game, par_ms, polish=SHORTEST).moves or line, key=len)
    return Assessment(verdict, level, len(line), line)


def _difficulty(deal: Deal, rules: Rules, goal: Goal) -> Difficulty:
    """A lesser goal is graded by how far off it lies, compared with the same goal on other deals."""
    bars = None if goal == WIN else _bars(rules, goal)
    if bars is None:
        return fair.difficulty(deal, rules)
    moves = _moves_to(goal, deal, rules)
    return "easy" if moves <= bars[0] else "medium" if moves <= bars[1] else "hard"


@lru_cache(maxsize=256)
def _bars(rules: Rules, goal: Goal) -> tuple[float, float] | None:
    """The moves that cut deals into thirds, or None if too few reach the goal to tell."""
    deals = [Deal.from_seed(f"yardstick-{number}") for number in range(_YARDSTICK_DEALS)]
    lengths = sorted([moves for deal in deals if (moves := _moves_to(goal, deal, rules)) < inf])
    third = len(lengths) // 3
    return (lengths[third - 1], lengths[-third - 1]) if third > 1 else None


def _moves_to(goal: Goal, deal: Deal, rules: Rules) -> float:
    game = Game.start(deal, rules, Conditions(goal))
    return len(solve(game, _SCREENING_MS, polish=QUICK, widest=QUICK).moves) or inf
