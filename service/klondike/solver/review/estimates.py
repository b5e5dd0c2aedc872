"""The chance from one position: the judge's rating where the best line next shows a card, calibrated."""

import threading
from functools import lru_cache
from math import log
from typing import NamedTuple

import numpy as np

from .. import cardsets as sets
from ..fair.aims import Aim, unpack_aim
from ..fair.board import Board, unpack
from ..fair.judge import table_of
from ..fair.lookahead import new_tree, search
from ..fair.worth import FIRST_DOUBT, FIRST_NODES
from .calibration import Facts, calibrated
from .prospects import Prospect

_SUITS = [sum([1 << sets.FROM_ENGINE[card] for card in range(suit, 52, 4)]) for suit in range(4)]
_LEAST_RATING = 1e-4


class Rating(NamedTuple):
    sure: float  # the least that the best line brings
    facts: Facts | None  # None if it cannot bring more


class _Workspace(threading.local):
    def __init__(self) -> None:
        self.tree = new_tree()


_workspace = _Workspace()


def estimate(prospect: Prospect) -> float:
    sure, facts = rating_of(prospect)
    return sure + (1 - sure) * calibrated(prospect.kind, facts) if facts else sure


@lru_cache(maxsize=1024)
def rating_of(prospect: Prospect) -> Rating:
    aim = unpack_aim(prospect.purpose.aim)
    end, share = _end_of_best_line(prospect, aim)
    if share == 1:
        return Rating(1.0, None)
    sure = 0.0 if aim["prize"] else int(end["home"]).bit_count() / 52
    if share == 0:
        return Rating(sure, None)
    share = min(max(share, _LEAST_RATING), 1 - _LEAST_RATING)
    odds, nearness = log(share / (1 - share)), -log(_share_needed(end, aim))
    unseen = int(end["unseen"]).bit_count() / 45
    return Rating(sure, Facts(1.0, odds, unseen, float(not end["partial_runs"]), nearness, nearness * odds / 4))


def _end_of_best_line(prospect: Prospect, aim: Aim) -> tuple[Board, float]:
    tree = _workspace.tree
    tree.boards[:1] = unpack(prospect.board)
    _, last, gives_up = search(aim, table_of(prospect.purpose.judge), FIRST_NODES, FIRST_DOUBT, tree)
    if gives_up:
        # The search stops where a win looks hopeless. A player goes on while any line shows a card.
        size = tree.size[0]
        shares = np.where(tree.boards["fresh"][:size] != 0, tree.nodes["chance"][:size], 0)
        if not (aim["prize"] and shares.any()):
            return tree.boards[last], 0.0
        last = int(shares.argmax())
    return tree.boards[last], float(tree.nodes[last]["chance"])


def _share_needed(board: Board, aim: Aim) -> float:
    """How much of what is left to play the goal takes. It is 1 for a win, which is all that a judge foresees."""
    home, goal_cards = int(board["home"]), int(aim["goal_cards"])
    left = 52 - home.bit_count()
    missing = int(aim["goal_count"]) - (home & goal_cards).bit_count()
    if aim["score_goal"]:
        share = int(board["points_needed"]) / (10 * left + 5 * int(board["face_down"] + board["talon_size"]))
    elif goal_cards == sets.ALL:
        share = missing / left
    else:
        named = [suit & ~home & (2 * (suit & goal_cards) - 1) for suit in _SUITS if suit & goal_cards]
        distances = sorted([cards.bit_count() for cards in named if cards])
        # The other suits must nearly keep pace with the one that has furthest to go.
        share = (sum(distances[:missing]) + 4 * distances[missing - 1]) / 2 / left * len(distances) ** -0.5
    return min(1.0, max(share, 1 / 52))
