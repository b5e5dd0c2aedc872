"""Whether a win went too well for someone who could not see the hidden cards.

One who knows the cards passes up moves that look best, and loses no time by it. One who merely overlooks them pays in
moves. benchmarks/README.md says how the weights were chosen, and how little this can catch.
"""

from itertools import pairwise
from math import ceil
from typing import NamedTuple

from ..engine import Game
from ..engine.cards import BUILDS_ON, KINGS, Card
from .sightings import AttemptStep, hidden_at_the_deal

_PASSED_UP, _LUCKY_CARD, _SPARE_MOVE = 1.0, 0.5, 0.15
TOO_LUCKY = 1.0


class Luck(NamedTuple):
    passed_up: int  # chances to turn up a card that were put off for a draw, or for a shallower pile
    useful: int  # hidden cards that could be used as soon as they showed
    expected: float  # how many of those chance would give
    spare_moves: int  # beyond one for each card and one pass through the stock

    @property
    def score(self) -> float:
        return (
            _PASSED_UP * self.passed_up + _LUCKY_CARD * (self.useful - self.expected) - _SPARE_MOVE * self.spare_moves
        )


def luck_of(game: Game, steps: list[AttemptStep]) -> Luck:
    unseen = hidden_at_the_deal(game)
    useful, expected = 0, 0.0
    for step in steps:
        if step.shows and step.action.type != "finish":
            *beneath, top = step.shows
            unseen.difference_update(beneath)
            welcome = unseen & _welcome(step, top)
            useful += top in welcome
            expected += len(welcome) / len(unseen)
            unseen.remove(top)
    fewest_moves = 52 + ceil(24 / game.rules.draw)
    return Luck(_passed_up(steps), useful, expected, game.moves + game.undos - fewest_moves)


def _passed_up(steps: list[AttemptStep]) -> int:
    put_off: set[Card] = set()
    for before, step in pairwise(steps):
        if step.shows or step.action.type == "draw":
            chances = _chances_to_turn_up(before)
            taken = chances.get(step.action.card, 0)
            if taken or step.action.type == "draw":
                put_off.update([card for card, depth in chances.items() if depth > taken])
    return len(put_off)


def _chances_to_turn_up(step: AttemptStep) -> dict[Card, int]:
    """The cards whose move would turn one up, each with the number of face-down cards under it."""
    fitting = _fitting(step)
    return {
        pile[down]: down
        for pile, down in zip(step.layout.piles, step.layout.down, strict=True)
        if down and (pile[down] in fitting or (pile[down] in step.wanted and down == len(pile) - 1))
    }


def _welcome(step: AttemptStep, shown: Card) -> set[Card]:
    """The cards that would have been of use in the place of the one just shown. They do not depend on which it is."""
    covers = {pile[down] for pile, down in zip(step.layout.piles, step.layout.down, strict=True) if down} - {shown}
    hosts = {host for cover in covers for host in _HOSTS[cover]}
    return _fitting(step, but_on=shown) | hosts | set(step.wanted)


def _fitting(step: AttemptStep, but_on: Card = -1) -> set[Card]:
    piles = [pile for pile in step.layout.piles if not pile or pile[-1] != but_on]
    return {card for pile in piles for card in (BUILDS_ON[pile[-1]] if pile else KINGS)}


_HOSTS = [[host for host in range(52) if card in BUILDS_ON[host]] for card in range(52)]
