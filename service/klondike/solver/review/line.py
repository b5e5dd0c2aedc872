"""The line that stands once a game's undos are taken out, with what its player knew at each turn."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from klondike.engine import Action, Game, Rules
from klondike.engine.cards import Card

from ..fair.seen import UNSEEN, Seen, what_is_seen


class Position(NamedTuple):
    game: Game  # without its history
    seen: Seen


class Turn(NamedTuple):
    action: Action
    before: Position
    after: Position


class Line(NamedTuple):
    start: Position
    turns: list[Turn]

    @property
    def positions(self) -> list[Position]:
        return [self.start, *(turn.after for turn in self.turns)]


def standing_line(game: Game) -> Line:
    again = Game.start(game.deal, game.rules, game.conditions)
    start = here = position_of(again, set())
    shown: set[Card] = set()
    turns: list[Turn] = []
    for action in game.actions():
        if action.type == "resign":
            break
        again.apply(action)
        before, here = here, position_of(again, shown)
        shown.update(*here.seen.piles, here.seen.talon)
        if action.type == "undo":
            turns.pop()
        else:
            turns.append(Turn(action, before, here))
    return Line(start, turns)


def position_of(game: Game, shown: set[Card]) -> Position:
    """`shown` are cards that the player remembers, though an undo may have covered them again."""
    bare = replace(game, log=b"", trail=b"")
    seen = what_is_seen(for_the_goal(bare))
    if game.undos:

        def recalled(row: bytes, cards: bytes) -> bytes:
            return bytes([card if card in shown else known for known, card in zip(row, cards, strict=True)])

        piles = tuple(map(recalled, seen.piles, game.layout.piles))
        talon = seen.talon if game.rules.reshuffle else recalled(seen.talon, game.layout.talon)
        seen = seen._replace(piles=piles, talon=talon)
    return Position(bare, seen)


def counts_cards(game: Game | Seen) -> bool:
    """Whether the game is played for its share of the 52 cards, and not for a win."""
    return game.rules.scoring == "vegas" and game.conditions.goal.type == "win"


def for_the_goal(game: Game) -> Game:
    """The game without a score that a review does not measure."""
    if counts_cards(game) or game.goal.type == "score" or game.rules.scoring == "none":
        return game
    return replace(game, rules=_unscored(game.rules))


@lru_cache(maxsize=256)
def _unscored(rules: Rules) -> Rules:
    return replace(rules, scoring="none")


def is_open(seen: Seen) -> bool:
    """Whether the player knows every card, and no reshuffle is to come."""
    return UNSEEN not in b"".join((*seen.piles, seen.talon)) and not (seen.rules.reshuffle and seen.recycles)
