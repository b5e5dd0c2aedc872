"""The undo stack: a few bytes for each standing move, from which the layout before it is rebuilt.

Stored games hold this form. A frame ends in two bytes: source and destination, then the number of cards (the
suit, for a move to a foundation), the waste's fan before the move, and whether the move revealed a card.
A draw has only the second byte, marked as such. A recycle puts its cost before the two, and a reshuffle puts the
old talon and its glimpsed cards before that.
"""

from typing import NamedTuple

from .actions import FOUNDATION, STOCK, WASTE, Pile
from .layout import Layout
from .rules import Rules

# A frame's last byte, from its lowest bit: revealed, the fan (two bits), is a draw, the detail (four bits).
_REVEALED, _DRAW = 1, 8
_FAN_SHIFT, _DETAIL_SHIFT = 1, 4
# The byte before it: the destination in the low four bits, and the source above.
_SOURCE_SHIFT = 4


class Undone(NamedTuple):
    """A move taken back. `source` and `to` are those of the move as it was played."""

    trail: bytes
    layout: Layout
    source: Pile
    to: Pile
    cards: bytes
    revealed: bool = False
    recycle_cost: int = 0


def frame(before: Layout, after: Layout, source: Pile, to: Pile, detail: int) -> bytes:
    revealed = before.down is not after.down or before.glimpsed != after.glimpsed
    last = (detail << _DETAIL_SHIFT) | (before.fan << _FAN_SHIFT) | revealed
    return bytes((last | _DRAW,) if source == STOCK else ((source << _SOURCE_SHIFT) | to, last))


def recycle_frame(before: Layout, rules: Rules, cost: int) -> bytes:
    lost_order = before.talon + before.glimpsed.to_bytes(7) if rules.reshuffle else b""
    return lost_order + bytes((cost, (WASTE << _SOURCE_SHIFT) | STOCK, before.fan << _FAN_SHIFT))


def showed_new_card(trail: bytes, layout: Layout, rules: Rules) -> bool:
    """Whether the last move, which led to `layout`, showed a card whose place the moves before it had not."""
    if not trail or rules.thoughtful:
        return False
    if trail[-1] & _DRAW and not rules.blind_draw:
        return layout.pass_number == 1 or rules.reshuffle
    return bool(trail[-1] & _REVEALED)


def pop(trail: bytes, layout: Layout, rules: Rules, wanted: tuple[int, ...]) -> Undone:
    old_piles, down, talon, turned, _, pass_number, glimpsed = layout
    last = trail[-1]
    detail = last >> _DETAIL_SHIFT
    fan = (last >> _FAN_SHIFT) & 3
    revealed = bool(last & _REVEALED)
    if last & _DRAW:
        trail, source, to = trail[:-1], STOCK, WASTE
    else:
        trail, (source, to) = trail[:-2], divmod(trail[-2], 1 << _SOURCE_SHIFT)

    if to == STOCK:
        trail, cost = trail[:-1], trail[-1]
        if rules.reshuffle:
            start = len(trail) - len(talon) - 7
            trail, talon, glimpsed = trail[:start], trail[start:-7], int.from_bytes(trail[-7:])
        before = Layout(old_piles, down, talon, len(talon), fan, pass_number - 1, glimpsed)
        return Undone(trail, before, source, to, talon, recycle_cost=cost)

    if revealed and source >= WASTE:
        glimpsed &= ~(1 << talon[turned - 1])
    piles = list(old_piles)
    if to == WASTE:
        cards = talon[turned - detail : turned]
        turned -= detail
    elif to == FOUNDATION:
        cards = bytes((wanted[detail] - 4,))
    else:
        piles[to], cards = piles[to][:-detail], piles[to][-detail:]

    if source == WASTE:
        talon = talon[:turned] + cards + talon[turned:]
        turned += 1
    elif source < FOUNDATION:
        piles[source] += cards
        down = (*down[:source], down[source] + revealed, *down[source + 1 :])
    before = Layout(tuple(piles), down, talon, turned, fan, pass_number, glimpsed)
    return Undone(trail, before, source, to, cards, revealed)
