"""The rows that say where each card lies, and where the cards lie that it needs."""

import numpy as np

from ... import cardsets as sets
from ...cardsets import ALL, FIRST_TWINS, KINGS
from ...compiled import inner, lowest
from ..board import Array, Board
from . import cardwise
from . import rows as at
from .cardwise import Cardwise, each
from .rows import PAIRS, PARENTS, ROUTES, Notes, add_rows, states

_RANKS = np.arange(52, dtype=np.uint8) // 4


@inner
def _pair_states(lies: Cardwise) -> Cardwise:
    """One number for each pair of twins, whichever way round their two states are."""
    other = cardwise.of_twin(lies)
    low = min(lies, other)
    return lies + other + (low * (9 - low) >> 1)


@inner
def _routes(hidden: int, stock: int, reach: int, up: int) -> Cardwise:
    """Where the lower cards of each card's suit lie."""
    past_one = sets.higher(hidden)
    past_two = sets.higher(hidden & past_one)
    past_hidden = each(past_one, 6) + each(past_two, 6) + each(sets.higher(hidden & past_two), 6)
    return past_hidden + each(sets.higher(stock), 2) + each(sets.higher(stock & ~reach), 2) + each(sets.higher(up), 1)


@inner
def describe_cards(board: Board, reach: int, notes: Notes, rows: Array) -> int:
    """Also fills in `notes.parents`."""
    hidden = notes.hidden
    up, tops, stock = board.up & ~hidden, board.tops & ~hidden, board.stock & ~hidden
    covers, footers, out_of_reach = board.covers & up, board.footers & up, stock & ~reach
    free = sets.either(tops) if board.partial_runs else tops
    unplaced = covers | footers | stock
    ranks, routes = cardwise.load(_RANKS), _routes(hidden, stock, reach, up)

    # 0 home, 1 covered, 2 on top of a pile, 3 hidden, 4 within reach in the stock, 5 out of reach there
    twins = _pair_states(states((up & ~tops) | hidden | out_of_reach, tops | hidden, stock))
    parents = cardwise.of_parent(twins) + each(KINGS, PAIRS + min(board.spaces, 2) * 2 + (footers != 0))
    cardwise.store(notes.parents, parents)
    in_play = sets.either(up | hidden | stock) & FIRST_TWINS
    count = add_rows(at.TWINS + (twins * PARENTS + parents) * 4 + (ranks + 2 >> 2), in_play, notes, rows, 0)

    # 0 on the floor, 1 hidden, 2 within reach, 3 out of reach, 4 on a face-down card, 5 built, 6 or 7 free to go home
    placed = up & ~unplaced
    kinds = states(hidden | out_of_reach, stock, covers)
    ways = kinds + each(covers & free, 3) + each(placed, 5) + each(placed & free, 1)
    count = add_rows(at.HOMING + (ways * ROUTES + routes) * 13 + ranks, ALL & ~board.home, notes, rows, count)

    places = kinds + each(covers, cardwise.load(board.depth))
    twin = each(sets.twins(unplaced), 1) + each(sets.twins(hidden), 2)
    # One loop for both groups, where `add_rows` would go through the same cards twice.
    cardwise.store(notes.pending[0], at.BUILDING + ((places * PARENTS + parents) * 3 + twin) * 2 + each(notes.soon, 1))
    cardwise.store(notes.pending[1], at.EITHER_WAY + (kinds * PARENTS + parents) * ROUTES + routes)
    cards = unplaced | hidden
    while cards:
        rows[count], rows[count + 1] = notes.pending[0, lowest(cards)], notes.pending[1, lowest(cards)]
        cards &= cards - 1
        count += 2
    return count
