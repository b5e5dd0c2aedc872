"""Which judge a game's hints use, and what they play for, under each scoring system and goal."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from klondike.engine import Goal, Rules
from klondike.engine.scoring import VEGAS_CARD, VEGAS_STAKE, charges_for_recycles, is_windows

from ..cardsets import ALL, FROM_ENGINE
from .aims import AIM, CARDS, POINTS, WINS, is_thrifty, minds_recycles, plays_for_points
from .seen import Seen

NEVER = -10.0  # as `stopping`: hints go on while any move leads on
_ACTION = 0.002
_WINDOWS_POINT = 1 / 750
_PASSES_TO_SPARE = 6


class Purpose(NamedTuple):
    judge: str
    aim: bytes
    holds_trials: bool  # whether the quick player gives a second opinion


def purpose_of(seen: Seen) -> Purpose:
    rules, recycles = seen.rules, seen.recycles
    spare = recycles is None or (recycles >= _PASSES_TO_SPARE and not rules.reshuffle)
    return _purpose(rules, seen.conditions.goal, spare and not is_thrifty(seen), seen.moves_left is not None)


@lru_cache(maxsize=256)
def _purpose(rules: Rules, goal: Goal, passes_to_spare: bool, moves_limited: bool) -> Purpose:
    judge = f"{'spare' if passes_to_spare else 'limited'}-{'one' if rules.draw == 1 else 'three'}"
    by_cards = WINS if passes_to_spare else CARDS
    aims = np.zeros(1, AIM)
    aim = aims[0]
    aim["goal_cards"], aim["goal_count"] = _cards_of(rules, goal)
    aim["prize"], aim["card"], aim["action"], aim["stopping"] = 1, 0.002, _ACTION, NEVER
    aim["recycle_points"] = 100 if charges_for_recycles(rules) else 0
    aim["score_goal"] = goal.type == "score" and is_windows(rules)
    aim["safe_first"] = not moves_limited or goal.type == "win"

    if minds_recycles(rules, goal):
        judge, aim["output"] = "charged", POINTS
        aim["card"], aim["point"], aim["action"] = 0, _WINDOWS_POINT, 0.0001
        if goal.type == "win":
            aim["prize"], aim["stopping"] = 100 * _WINDOWS_POINT, -4 * _WINDOWS_POINT
    elif aim["score_goal"]:
        aim["output"], aim["card"], aim["point"] = by_cards, 0, _WINDOWS_POINT
    elif goal.type != "win":
        aim["output"], aim["card"] = by_cards, 0.02
    elif rules.scoring == "vegas":
        aim["output"], aim["prize"], aim["card"], aim["action"] = by_cards, 0, 1 / 52, 0.0001
        aim["stopping"] = -0.5 / 52  # so that hints stop only to save a whole card
    elif is_windows(rules):
        aim["forgone_point"] = _WINDOWS_POINT if plays_for_points(rules, goal) else _WINDOWS_POINT / 4
    # The quick player knows only how to play for a win. In a single pass at draw 1, the judge needs no help.
    plays_to_win = goal.type == "win" and not moves_limited and judge != "charged"
    needs_help = not passes_to_spare and (rules.draw, rules.passes) != (1, 1)
    return Purpose(judge, aims.tobytes(), holds_trials=plays_to_win and needs_help)


def _cards_of(rules: Rules, goal: Goal) -> tuple[int, int]:
    """A set of cards, and how many of them the goal needs on the foundations."""
    if named := goal.named_cards():
        return sum([1 << FROM_ENGINE[card] for card in named]), goal.count or 1
    if goal.type == "score" and rules.scoring == "vegas":
        return ALL, -((VEGAS_STAKE - goal.points) // VEGAS_CARD)
    return ALL, goal.count or 52
