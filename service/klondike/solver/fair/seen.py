"""The one place where a game is reduced to what its player knows. A hint is worked out from this alone."""

from typing import NamedTuple

from klondike.engine import Conditions, Game, Rules
from klondike.engine.cards import Card
from klondike.engine.layout import recycles_left, unseen_talon

UNSEEN = 255


class Seen(NamedTuple):
    """A position in the engine's terms, with `UNSEEN` for each card that the player cannot know."""

    rules: Rules
    piles: tuple[bytes, ...]
    down: tuple[int, ...]
    talon: bytes
    turned: int
    recycles: int | None
    wanted: tuple[Card, ...]
    conditions: Conditions
    moves_left: int | None
    score: int


def what_is_seen(game: Game) -> Seen:
    layout, rules = game.layout, game.rules
    piles = layout.piles
    if not rules.thoughtful:
        piles = tuple([bytes([UNSEEN] * down) + pile[down:] for pile, down in zip(piles, layout.down, strict=True)])
    talon = bytearray(layout.talon)
    for place in unseen_talon(layout, rules):
        talon[place] = UNSEEN
    table = (piles, layout.down, bytes(talon), layout.turned, recycles_left(layout, rules), game.wanted)
    return Seen(rules, *table, game.conditions, game.moves_left, game.score() or 0)
