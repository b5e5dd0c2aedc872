"""Whether a win went too well for someone who could not see the hidden cards.

One who knows the cards leaves face-down cards unturned while building elsewhere, and loses no time by it. One who
merely overlooks a move soon makes it. A strong player waits too, but for reasons that can be seen, which the review
tells apart. benchmarks/README.md says how the weights were chosen.
"""

from collections import Counter
from itertools import pairwise
from math import ceil, log
from typing import NamedTuple

from ..engine import Game
from ..engine.actions import FOUNDATION
from ..engine.cards import BUILDS_ON, KINGS, Card
from .sightings import AttemptStep, hidden_at_the_deal

_LUCKY_CARD, _SPARE_MOVE, _MOST_SPARE_MOVES = 0.1, 0.03, 90
WORTH_A_REVIEW = 1.25
POOR_BETS = 2.0  # the factor by which the player's choices cut their odds


class Luck(NamedTuple):
    waits: list[int]  # for each chance to turn up a card that was put off, the moves that built elsewhere meanwhile
    useful: int  # hidden cards that could be used as soon as they showed
    expected: float  # how many of those chance would give
    spare_moves: int  # beyond one for each card and one pass through the stock

    @property
    def score(self) -> float:
        waited = sum([log(1 + moves) for moves in self.waits])
        wasted = _SPARE_MOVE * min(self.spare_moves, _MOST_SPARE_MOVES)
        return waited + _LUCKY_CARD * (self.useful - self.expected) - wasted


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
    return Luck(_waits(steps), useful, expected, game.moves + game.undos - fewest_moves)


def _waits(steps: list[AttemptStep]) -> list[int]:
    waits: Counter[Card] = Counter()
    for before, step in pairwise(steps):
        if step.action.type == "move" and step.action.to != FOUNDATION:
            chances = _chances_to_turn_up(before)
            if step.action.card not in chances:
                waits.update(chances)
    return list(waits.values())


def _chances_to_turn_up(step: AttemptStep) -> set[Card]:
    """The cards whose move would turn one up."""
    fitting = _fitting(step)
    return {
        pile[down]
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
