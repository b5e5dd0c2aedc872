"""A judge's rating of the end of a line, with the facts that its calibration needs."""

from math import log
from typing import NamedTuple

from .. import cardsets as sets
from ..fair.aims import WINS, Aim
from ..fair.board import Array
from .calibration import Facts, calibrated

_SUITS = [sum([1 << sets.FROM_ENGINE[card] for card in range(suit, 52, 4)]) for suit in range(4)]
_FIELDS = ("home", "unseen", "partial_runs", "points_needed", "face_down", "talon_size")
_LEAST_SHARE = 1e-4


class Rating(NamedTuple):
    sure: float  # the least that the line brings
    facts: Facts | None  # None if it cannot bring more

    def chance(self, kind: str) -> float:
        return self.sure + (1 - self.sure) * calibrated(kind, self.facts) if self.facts else self.sure


def ratings_of(ends: Array, shares: list[float], aim: Aim) -> list[Rating]:
    """`shares` are what the judge made of those boards."""
    prize, by_points = bool(aim["prize"]), bool(aim["score_goal"])
    foresees_share = aim["output"] != WINS
    goal_cards, goal_count = int(aim["goal_cards"]), int(aim["goal_count"])
    ratings = []
    columns = [ends[field].tolist() for field in _FIELDS]
    for share, home, unseen, partial_runs, points_needed, face_down, talon_size in zip(shares, *columns, strict=True):
        sure = 1.0 if share == 1 else 0.0 if prize else home.bit_count() / 52
        if share in (0, 1):
            ratings.append(Rating(sure, None))
            continue
        left = 52 - home.bit_count()
        if by_points:
            needed = points_needed / (10 * left + 5 * (face_down + talon_size))
        else:
            needed = _cards_needed(home, goal_cards, goal_count) / left
        needed = min(1.0, max(needed, 1 / 52))
        odds, nearness = _log_odds(share), -log(needed)
        if prize and foresees_share:
            # The judge says how much will be gained, and not how likely a win is. Set that against what is needed.
            odds, nearness = 2 * (odds - _log_odds(0.9 * needed)) - 0.6, 0.0
        facts = Facts(1.0, odds, unseen.bit_count() / 45, float(not partial_runs), nearness**2, nearness * odds / 4)
        ratings.append(Rating(sure, facts))
    return ratings


def _log_odds(share: float) -> float:
    share = min(max(share, _LEAST_SHARE), 1 - _LEAST_SHARE)
    return log(share / (1 - share))


def _cards_needed(home: int, goal_cards: int, goal_count: int) -> float:
    """About how many more must go home. Named cards go up only as the other suits do, so theirs count in part."""
    missing = goal_count - (home & goal_cards).bit_count()
    if goal_cards == sets.ALL:
        return missing
    up_to_named = [suit & ~home & (2 * (suit & goal_cards) - 1) for suit in _SUITS if suit & goal_cards]
    distances = sorted([cards.bit_count() for cards in up_to_named if cards])
    return (sum(distances[:missing]) + 2 * distances[missing - 1]) / 2
