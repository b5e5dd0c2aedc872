"""A player who sees only what a person at the table sees: fair hints, and the difficulty of a deal."""

from klondike.engine import Deal, Game, Rules

from ..compiled import collector_paused
from .grading import Difficulty, difficulty
from .hint import Hint, explained_hint, fair_hint
from .judge import table_of
from .reasons import REASONS, Reason
from .worth import EFFORTS

__all__ = ["REASONS", "Difficulty", "Hint", "Reason", "difficulty", "explained_hint", "fair_hint", "warm_up"]

_WARM_UP_ACTIONS = 14


@collector_paused()
def warm_up() -> None:
    """Compile everything, or load it from Numba's cache."""
    deal = Deal.from_seed("warm-up")
    difficulty(deal, Rules())
    for name in EFFORTS:
        table_of(name)
    # Between them, these make every compiled call within a few moves.
    for rules in (Rules(), Rules(thoughtful=True), Rules(passes=1, scoring="vegas")):
        game = Game.start(deal, rules)
        while game.version < _WARM_UP_ACTIONS and (action := fair_hint(game)):
            game.play(action)
