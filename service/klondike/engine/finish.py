"""Finishing in one step: play whatever goes to a foundation, else draw, else recycle."""

from collections.abc import Callable, Iterator
from itertools import permutations

from .actions import DRAW, FOUNDATION, RECYCLE, Action
from .cards import Card, count_played
from .layout import Layout, recycles_left, unseen_talon
from .rules import Rules
from .scoring import ScoreTally, charges_for_recycles, recycle_cost

# Up to this many unseen cards, every order of them is tried.
_MOST_UNSEEN = 4


def next_step(layout: Layout, wanted: tuple[Card, ...]) -> Action:
    for pile in (*layout.piles, layout.talon[: layout.turned]):
        if pile and pile[-1] in wanted:
            return Action("move", pile[-1], FOUNDATION)
    return DRAW if layout.turned < len(layout.talon) else RECYCLE


def surely_wins(layout: Layout, rules: Rules, wanted: tuple[Card, ...], tally: Callable[[], ScoreTally]) -> bool:
    """Whether the procedure wins at no cost however the unseen cards lie, so that the answer reveals nothing."""
    if any(layout.down):
        return False
    size = len(layout.talon)
    left = recycles_left(layout, rules)
    recycles = size + 1 if left is None else left
    charged = charges_for_recycles(rules)
    # The lowest card left is always on top of a pile or in the talon, where a pass at draw 1 finds it.
    if not size or (rules.draw == 1 and recycles >= size and not charged):
        return True

    def is_free(wanted_then: list[Card]) -> bool:
        """Even a recycle that is charged for takes nothing from a score of zero or less."""
        return not charged or not recycle_cost(rules, tally()._replace(cards=count_played(wanted_then)))

    return for_every_order(
        layout, rules, lambda talon: _empties_talon(layout, rules, list(wanted), bytearray(talon), recycles, is_free)
    )


def most_steps(layout: Layout, wanted: tuple[Card, ...]) -> int:
    """A bound on the moves of a finish that wins: each pass after this one plays a card of the talon."""
    size = len(layout.talon)
    draws_and_recycles = (size + 1) + sum(range(2, size + 2))
    return 52 - count_played(wanted) + draws_and_recycles


def for_every_order(layout: Layout, rules: Rules, holds: Callable[[bytes], bool]) -> bool:
    """Whether something holds of the talon however its unseen cards lie. False if they are too many to try."""
    unseen = unseen_talon(layout, rules)
    return len(unseen) <= _MOST_UNSEEN and all(map(holds, _orders(layout.talon, unseen)))


def _orders(talon: bytes, unseen: list[int]) -> Iterator[bytes]:
    changed = bytearray(talon)
    for order in permutations([talon[place] for place in unseen]):
        for place, card in zip(unseen, order, strict=True):
            changed[place] = card
        yield bytes(changed)


def _empties_talon(
    layout: Layout,
    rules: Rules,
    wanted: list[Card],
    talon: bytearray,
    recycles: int,
    is_free: Callable[[list[Card]], bool],
) -> bool:
    piles = [bytearray(pile) for pile in layout.piles if pile]
    turned, size_at_recycle = layout.turned, 0
    played = True
    while talon:
        while played:
            played = False
            for pile in piles:
                while pile and pile[-1] in wanted:
                    wanted[pile.pop() & 3] += 4
                    played = True
        if turned and talon[turned - 1] in wanted:
            turned -= 1
            wanted[talon.pop(turned) & 3] += 4
            played = True
        elif turned < len(talon):
            turned = min(turned + rules.draw, len(talon))
        elif not recycles or rules.reshuffle or size_at_recycle == len(talon) or not is_free(wanted):
            return False
        else:
            turned, size_at_recycle, recycles = 0, len(talon), recycles - 1
    return True
