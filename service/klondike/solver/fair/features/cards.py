"""The rows that say where each card lies, and where the cards lie that it needs."""

from itertools import combinations_with_replacement

import numpy as np

from ... import cardsets as sets
from ...compiled import bit_count, inner, lowest
from ..board import Array, Board
from . import rows as at
from .rows import LOWER_IN_SUIT, PAIRS, PARENTS, ROUTES, Notes, state

# A card is 0 home, 1 covered, 2 on top of a pile, 3 hidden, 4 within reach in the stock, or 5 out of reach there.
_PAIR = np.zeros(64, np.uint8)
for _number, (_one, _other) in enumerate(combinations_with_replacement(range(6), 2)):
    _PAIR[_one * 8 + _other] = _PAIR[_other * 8 + _one] = _number


@inner
def _route(card: int, hidden: int, stock: int, reach: int, up: int) -> int:
    lower: int = LOWER_IN_SUIT[card]
    in_stock = (lower & stock != 0) + (lower & stock & ~reach != 0)
    return (min(bit_count(lower & hidden), 3) * 3 + in_stock) * 2 + (lower & up != 0)


@inner
def describe_cards(board: Board, reach: int, notes: Notes, rows: Array) -> int:
    """Also fills in `notes.parents`."""
    hidden, soon, parents = notes.hidden, notes.soon, notes.parents
    up, tops, stock = board.up & ~hidden, board.tops & ~hidden, board.stock & ~hidden
    covers, footers = board.covers & up, board.footers & up
    ones, twos, fours = (up & ~tops) | hidden | (stock & ~reach), tops | hidden, stock
    parents[24] = parents[25] = PAIRS + min(board.spaces, 2) * 2 + (footers != 0)
    count = 0
    for pair in range(25, -1, -1):
        twins = _PAIR[state(2 * pair, ones, twos, fours) * 8 + state(2 * pair + 1, ones, twos, fours)]
        if pair >= 2:
            parents[pair - 2] = twins
        rows[count] = at.TWINS + (twins * PARENTS + parents[pair]) * 4 + ((pair + 4) >> 3)
        count += twins != 0

    free = sets.either(tops) if board.partial_runs else tops
    unplaced = covers | footers | stock
    cards = up & ~unplaced
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        route = _route(card, hidden, stock, reach, up)
        rows[count] = at.HOMING + ((5 + ((free >> card) & 1)) * ROUTES + route) * 13 + (card >> 2)
        count += 1

    cards = unplaced | hidden
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        # 0 on the floor, 1 hidden, 2 within reach, 3 out of reach, 4 on a face-down card
        kind = state(card, hidden | (stock & ~reach), stock, covers)
        place = kind + ((covers >> card) & 1) * board.depth[card]
        twin = state(card ^ 1, unplaced, hidden, 0)
        route, parent = _route(card, hidden, stock, reach, up), parents[card >> 1]
        rows[count] = at.BUILDING + ((place * PARENTS + parent) * 3 + twin) * 2 + ((soon >> card) & 1)
        rows[count + 1] = at.HOMING + ((kind + 3 * (((covers & free) >> card) & 1)) * ROUTES + route) * 13 + (card >> 2)
        rows[count + 2] = at.EITHER_WAY + (kind * PARENTS + parent) * ROUTES + route
        count += 3
    return count
