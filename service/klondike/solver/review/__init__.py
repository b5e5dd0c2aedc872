"""The review of a game: its chances, mistakes, accuracy and luck. docs/reviews.md describes the method."""

from klondike.engine import Deal, Game, Rules

from .blame import Mistake
from .chances import chance_at
from .line import position_of
from .reviewing import Review, Step, review

__all__ = ["Mistake", "Review", "Step", "review", "warm_up"]


def warm_up() -> None:
    """Load the one compiled call that a hint does not make."""
    chance_at(position_of(Game.start(Deal.from_seed("warm-up"), Rules()), set()), None)
