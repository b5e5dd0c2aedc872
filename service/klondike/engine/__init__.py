"""The rules of Klondike, with no I/O, clock or web framework.

The names below are the public interface; docs/library.md lists their public members.
"""

from .actions import Action
from .conditions import Conditions, Goal
from .deals import Deal
from .errors import GameOver, IllegalMove, InvalidInput
from .game import Game
from .history import ReplayRefused, replay
from .rules import VARIANTS, Rules, rules_for

__all__ = [
    "VARIANTS",
    "Action",
    "Conditions",
    "Deal",
    "Game",
    "GameOver",
    "Goal",
    "IllegalMove",
    "InvalidInput",
    "ReplayRefused",
    "Rules",
    "replay",
    "rules_for",
]
