"""The goal search's positions, and the steps between them. A step is a card's move with the draws that lead to it."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from klondike.engine import Action, Game, scoring
from klondike.engine import layout as piles
from klondike.engine.actions import DRAW, FOUNDATION, RECYCLE, WASTE
from klondike.engine.cards import BUILDS_ON, KINGS, Card
from klondike.engine.layout import Layout


class Node(NamedTuple):
    layout: Layout
    wanted: tuple[Card, ...]
    score: int  # 0 unless the goal is a score
    line: tuple[Action, ...]  # from the start of the search


class Steps:
    """Every step under one game's rules. Any line can be reordered into these at no cost in moves or points."""

    def __init__(self, game: Game, *, thorough: bool) -> None:
        """Unless `thorough`, steps that only rearrange the face-up cards are left out."""
        self._thorough = thorough
        self._deal, self._rules = game.deal, game.rules
        self._scored = game.goal.type == "score"
        self._charged = self._scored and scoring.charges_for_recycles(game.rules)
        # Otherwise it makes no difference when a recycle is played, so it waits until a card needs it.
        self._recycle_is_a_step = game.rules.reshuffle or self._charged

    def node_of(self, game: Game, line: tuple[Action, ...] = ()) -> Node:
        return Node(game.layout, game.wanted, (game.score() or 0) if self._scored else 0, line)

    def key(self, node: Node) -> Hashable:
        """Equal for positions that play alike."""
        tableau, down, talon, turned, _, pass_number, _ = node.layout
        return tuple(sorted(tableau)), down, talon, turned, self._rules.passes and pass_number, node.score

    def after(self, node: Node) -> Iterator[Node]:
        layout, wanted, _, line = node
        tops = tuple([card - 4 for card in wanted]) if self._rules.take_back else ()
        for action in piles.legal_actions(layout, self._rules, wanted, tops):
            if action.type == "move" and (self._thorough or _has_purpose(action, node)):
                yield self._moved(node, layout, line, action)

        fitting = {card for pile in layout.piles for card in (BUILDS_ON[pile[-1]] if pile else KINGS)}
        for turned, turns in self._turnings(layout):
            card = layout.talon[turned - 1]
            if card in wanted or card in fitting:
                then = layout._replace(turned=turned, pass_number=layout.pass_number + (RECYCLE in turns))
                for to in _destinations(card, layout, wanted):
                    yield self._moved(node, then, line + turns, Action("move", card, to, WASTE))
        if self._recycle_is_a_step and self._may_recycle(layout):
            yield self._recycled(node)

    def _may_recycle(self, layout: Layout) -> bool:
        return bool(layout.talon) and layout.pass_number != self._rules.passes

    def _stops(self, layout: Layout, turned: int) -> list[int]:
        """The size of the waste after each draw of the rest of a pass."""
        size, draw = len(layout.talon), self._rules.draw
        return [*range(turned + draw, size, draw), size] if turned < size else []

    def _turnings(self, layout: Layout) -> Iterator[tuple[int, tuple[Action, ...]]]:
        """Each other size that turning can give the waste, and the quickest way there."""
        this_pass = self._stops(layout, layout.turned)
        for draws, turned in enumerate(this_pass, 1):
            yield turned, (DRAW,) * draws
        if self._may_recycle(layout) and not self._recycle_is_a_step:
            round_again = (DRAW,) * len(this_pass) + (RECYCLE,)
            for draws, turned in enumerate(self._stops(layout, 0), 1):
                if turned != layout.turned and turned not in this_pass:
                    yield turned, round_again + (DRAW,) * draws

    def _moved(self, node: Node, layout: Layout, line: tuple[Action, ...], action: Action) -> Node:
        _, card, to, source = action
        assert source is not None
        run = layout.piles[source][layout.piles[source].index(card) :] if source < FOUNDATION else bytes((card,))
        after = piles.transfer(layout, self._rules, source, run, to)
        wanted, score = node.wanted, node.score
        if FOUNDATION in (source, to):
            suit = card & 3
            wanted = (*wanted[:suit], card + 4 if to == FOUNDATION else card, *wanted[suit + 1 :])
        if self._scored:
            score += scoring.move_points(self._rules, source, to)
            score += scoring.flip_points(self._rules) if after.down is not layout.down else 0
        return Node(after, wanted, score, (*line, action))

    def _recycled(self, node: Node) -> Node:
        layout, wanted, score, line = node
        draws = (DRAW,) * len(self._stops(layout, layout.turned))
        after = piles.recycle(layout._replace(turned=len(layout.talon)), self._rules, self._deal)
        cost = scoring.recycle_charge(score) if self._charged else 0
        return Node(after, wanted, score - cost, (*line, *draws, RECYCLE))


def _has_purpose(action: Action, node: Node) -> bool:
    """Whether a move gains something at once, or makes way for one that does."""
    _, card, to, source = action
    tableau, down = node.layout.piles, node.layout.down
    if source is None or source == WASTE or to == FOUNDATION:
        return True
    if source == FOUNDATION:
        return any(count and pile[count] in BUILDS_ON[card] for pile, count in zip(tableau, down, strict=True))
    place = tableau[source].index(card)
    if place > down[source]:
        return tableau[source][place - 1] in node.wanted
    return place > 0 or card not in KINGS


def _destinations(card: Card, layout: Layout, wanted: tuple[Card, ...]) -> list[int]:
    places = [FOUNDATION] if card in wanted else []
    if card in KINGS:
        return [*places, layout.piles.index(b"")] if b"" in layout.piles else places
    return places + [to for to, pile in enumerate(layout.piles) if pile and card in BUILDS_ON[pile[-1]]]
