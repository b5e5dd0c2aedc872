"""The review of a game: its chances, mistakes, accuracy and luck. docs/reviews.md describes the method."""

from klondike.engine import Deal, Game, Rules

from ..compiled import collector_paused
from .bets import odds_given_away
from .blame import Mistake
from .chances import chance_at
from .line import position_of
from .reviewing import Review, Step, review

__all__ = ["Mistake", "Review", "Step", "odds_given_away", "review", "warm_up"]


def warm_up() -> None:
    """Compile the calls that a hint does not make, or load them from Numba's cache."""
    with collector_paused():
        chance_at(position_of(Game.start(Deal.from_seed("warm-up"), Rules(passes=1)), set()), None)
