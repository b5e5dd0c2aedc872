"""How far a position is from a goal: a bound that proofs may rest on, and a guess that steers the search."""

from math import ceil, inf
from typing import NamedTuple

from klondike.engine import Game, scoring
from klondike.engine.actions import FOUNDATION, WASTE
from klondike.engine.cards import Card, count_played

from .steps import Node

_EVERY_CARD = bytes(range(52))
# What the guess counts, in moves. The length of the lines found depends little on these.
_FACE_DOWN = 1
_IN_THE_WAY = 2  # a card on one that the goal needs
_IN_TALON = 2  # and as much again if the goal needs it
_POINTS_A_MOVE = 3
# About what a Windows game has scored for each card on its foundations.
_USUAL_POINTS_A_CARD = 14


class _Needs(NamedTuple):
    cards: int  # the fewest cards that must still go up
    unhelpful: bytes  # all cards but those by which the goal seems nearest
    optional: bytes  # cards without which it might be reached


class Distance:
    def __init__(self, game: Game) -> None:
        self._goal, self._rules = game.goal, game.rules
        self._card_points = scoring.move_points(game.rules, WASTE, FOUNDATION)
        self._known_needs: dict[tuple[Card, ...], _Needs] = {}

    def at_least(self, node: Node) -> float:
        """No line from here reaches the goal in fewer moves. It is 0 at the goal, and infinite if none does."""
        if self._goal.type == "score":
            return self._at_least_to_score(node)
        needs, layout = self._needs(node.wanted), node.layout
        # A card that must go up must first be drawn, with all that lies on it in the stock.
        to_draw = layout.talon[layout.turned :].rstrip(needs.optional)
        return needs.cards + ceil(len(to_draw) / self._rules.draw)

    def guess(self, node: Node) -> float:
        layout, wanted, score, _ = node
        count, unhelpful, _ = self._needs(wanted)
        cards = (self._goal.points - score) / _POINTS_A_MOVE if self._goal.type == "score" else count
        in_the_way = 0
        for pile, down in zip(layout.piles, layout.down, strict=True):
            if pile:
                # Face-up cards move together, so they count as one.
                under_a_run = bool(pile[down:-1].lstrip(unhelpful)) and pile[-1] in unhelpful
                in_the_way += len(pile[:down].lstrip(unhelpful)) or under_a_run
        in_talon = len(layout.talon) + len(layout.talon.translate(None, unhelpful))
        return cards + _FACE_DOWN * sum(layout.down) + _IN_THE_WAY * in_the_way + _IN_TALON * in_talon

    def needs_every_card(self, wanted: tuple[Card, ...]) -> bool:
        exactly_counted = self._goal.type != "score" or self._rules.scoring == "vegas"
        return exactly_counted and self._needs(wanted).cards + count_played(wanted) == 52

    def _at_least_to_score(self, node: Node) -> float:
        layout, wanted, score, _ = node
        missing = self._goal.points - score
        flip, to_tableau = scoring.flip_points(self._rules), scoring.move_points(self._rules, WASTE, 0)
        to_be_had = (52 - count_played(wanted)) * self._card_points
        to_be_had += sum(layout.down) * flip + len(layout.talon) * to_tableau
        return inf if missing > to_be_had else max(0, ceil(missing / (self._card_points + flip)))

    def _needs(self, wanted: tuple[Card, ...]) -> _Needs:
        if wanted not in self._known_needs:
            helpful, is_only_way = self._nearest_cards(wanted)
            unhelpful = _EVERY_CARD.translate(None, helpful)
            self._known_needs[wanted] = _Needs(len(helpful), unhelpful, unhelpful if is_only_way else _EVERY_CARD)
        return self._known_needs[wanted]

    def _nearest_cards(self, wanted: tuple[Card, ...]) -> tuple[bytes, bool]:
        """A smallest set of cards that would reach the goal by going up, and whether no other would."""
        if named := self._goal.named_cards():
            ladders = sorted([bytes(range(wanted[card & 3], card + 1, 4)) for card in named], key=len)
            count = self._goal.count if self._goal.type == "rank" else 1
            return b"".join(ladders[:count]), count == len(named)
        target = self._target_count()
        lowest_first = bytes([card for card in range(52) if card >= wanted[card & 3]])
        return lowest_first[: max(0, target - count_played(wanted))], target == 52

    def _target_count(self) -> int:
        if self._goal.type != "score":
            return self._goal.count or 52
        if self._rules.scoring == "vegas":
            return ceil((self._goal.points - scoring.VEGAS_STAKE) / scoring.VEGAS_CARD)
        return min(52, self._goal.points // _USUAL_POINTS_A_CARD)
