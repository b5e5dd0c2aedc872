"""Playing a game again: from a record that anyone may have written, or from a game's own log."""

from collections.abc import Iterable

from . import log
from .actions import Action
from .conditions import PLAIN, Conditions
from .deals import Deal
from .errors import IllegalMove
from .game import Game
from .rules import Rules
from .sight import Event


class ReplayRefused(IllegalMove):
    """An illegal action in a record. `game` is the position before it, and `game.version` its index."""

    def __init__(self, reason: str, detail: str, game: Game, events: list[Event]) -> None:
        super().__init__(reason, detail)
        self.game = game
        self.events = events


def replay(
    deal: Deal, rules: Rules, actions: Iterable[Action], conditions: Conditions = PLAIN
) -> tuple[Game, list[Event]]:
    """The game and the events that a record leads to. No move is refused because the game is dead."""
    game = Game.start(deal, rules, conditions)
    events: list[Event] = []
    for action in actions:
        if action.type == "resign":
            events += _judge(game)
        if game.is_over:
            break
        try:
            events += game.apply(action)
        except IllegalMove as refusal:
            events += _judge(game)
            raise ReplayRefused(refusal.reason, refusal.detail, game, events) from None
    return game, events + _judge(game)


def _judge(game: Game) -> list[Event]:
    dead = game.status == "playing" and game.is_dead()
    return [game.declare_dead()] if dead else []


def catch_up(earlier: Game, later: Game, version: int | None = None) -> list[Event]:
    """Bring an earlier state of a game forward to `version`, or all the way, and return the events between."""
    version = later.version if version is None else min(version, later.version)
    events = []
    for action, left_dead in log.read(later.log[2 * earlier.version : 2 * version]):
        events += earlier.apply(action)
        if left_dead:
            events.append(earlier.declare_dead())
    if earlier.version < version:
        events += earlier.time_up()
    return events


def rewound(game: Game, version: int) -> Game:
    """The game as it stood at an earlier version."""
    if version >= game.version:
        return game.copy()
    earlier = Game.start(game.deal, game.rules, game.conditions)
    catch_up(earlier, game, version)
    return earlier
