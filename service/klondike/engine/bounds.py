"""What no deal allows, however its cards lie."""

from math import ceil

from .actions import FOUNDATION, WASTE
from .cards import RANKS
from .conditions import Goal
from .rules import Rules
from .scoring import SCORE_RANGES, flip_points, move_points

_IN_TABLEAU = 28


def fewest_moves(goal: Goal, rules: Rules) -> int:
    """No game reaches the goal in fewer: each card must go up, and those that the tableau lacks be drawn first."""
    if goal.type == "score":
        start, _ = SCORE_RANGES[rules.scoring]
        # Under Windows scoring no move earns more than a card that goes up and turns another.
        scoring_moves = ceil((goal.points - start) / (move_points(rules, WASTE, FOUNDATION) + flip_points(rules)))
        if rules.scoring != "vegas":
            return scoring_moves
        cards = scoring_moves
    elif goal.type == "rank":
        cards = (RANKS.index(goal.rank) + 1) * goal.count
    elif goal.type == "card":
        cards = RANKS.index(goal.card[0]) + 1
    else:
        cards = goal.count or 52
    return cards + ceil(max(0, cards - _IN_TABLEAU) / rules.draw)
