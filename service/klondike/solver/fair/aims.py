"""What a hint plays for, in the form that compiled code reads. Worth is measured so that a win is about 1."""

from functools import lru_cache
from typing import Any, TypeAlias

import numpy as np

from klondike.engine import Goal, Rules
from klondike.engine.scoring import charges_for_recycles, is_windows

from .seen import Seen

# What each of a judge's outputs was trained to foresee. An aim names one of the first three.
WINS, CARDS, POINTS, ACTIONS = range(4)

AIM = np.dtype(
    [
        ("goal_cards", "i8"),
        ("goal_count", "i8"),  # how many of those must go home
        ("output", "i8"),
        ("prize", "f8"),  # for reaching the goal
        ("card", "f8"),  # for each card that goes home on the way
        ("point", "f8"),  # for each Windows point
        ("action", "f8"),  # what each action takes from a win
        ("forgone_point", "f8"),  # and each Windows point that the win might have had
        ("stopping", "f8"),  # for giving no hint
        ("recycle_points", "i8"),
        ("score_goal", "i8"),
        ("safe_first", "i8"),  # whether a safe card goes home before anything else is considered
    ]
)
Aim: TypeAlias = Any  # one record of that type

_MOVES_TO_SPARE = 100


def plays_for_points(rules: Rules, goal: Goal) -> bool:
    # A timed game's bonus for winning dwarfs its other points.
    return rules.scoring == "windows" and goal.type in ("win", "score")


def minds_recycles(rules: Rules, goal: Goal) -> bool:
    return plays_for_points(rules, goal) and charges_for_recycles(rules)


def is_thrifty(seen: Seen) -> bool:
    """Whether a trip round the stock costs points or moves that matter, however many passes are left."""
    goal, limit = seen.conditions.goal, seen.conditions.move_limit
    return minds_recycles(seen.rules, goal) or (limit is not None and limit < _MOVES_TO_SPARE)


def points_needed(seen: Seen) -> int:
    goal = seen.conditions.goal
    return goal.points - seen.score if goal.type == "score" and is_windows(seen.rules) else 0


@lru_cache(maxsize=256)
def unpack_aim(packed: bytes) -> Aim:
    return np.frombuffer(bytearray(packed), AIM)[0]
