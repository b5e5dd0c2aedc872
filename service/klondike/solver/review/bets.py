"""How poor a winner's bets were, for the signal `too_lucky`."""

from math import exp, log

from klondike.engine import Game

from .chances import swings_of
from .hindsight import Hindsight
from .line import standing_line

_LEAST_DROP = 0.01
_NEAREST_TO_SURE = 0.02


def odds_given_away(won_game: Game) -> float:
    """The factor by which the player's own choices cut their odds of winning, by what they had seen. At least 1."""
    line = standing_line(won_game)
    swings = swings_of(line, Hindsight(len(line.turns), len(line.turns) + 1))
    return exp(sum([_log_odds(swing.offered) - _log_odds(swing.kept) for swing in swings if swing.drop > _LEAST_DROP]))


def _log_odds(chance: float) -> float:
    chance = min(max(chance, _NEAREST_TO_SURE), 1 - _NEAREST_TO_SURE)
    return log(chance / (1 - chance))
