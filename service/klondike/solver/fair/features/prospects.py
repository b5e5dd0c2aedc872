"""The rows that say what the plan does for each card, and what luck the rest would need.

A card is *sure* if the plan moves it without luck. Its *outs* are the hidden cards that would let it move.
"""

import numpy as np

from ... import cardsets as sets
from ...cardsets import KINGS
from ...compiled import bit_count, inner, lowest
from ..board import Array, Board
from . import cardwise
from . import rows as at
from .cardwise import each
from .plan import stages_of
from .rows import LOWER_IN_SUIT, PARENTS, STAGES, WITHOUT_LUCK, Notes, add_rows, state, states

# For each size of draw: where a place in the talon lies in its draw, and in which quarter.
_PLACES = np.array([[place % draw * 4 + place // 6 for place in range(24)] for draw in (1, 2, 3)])


@inner
def _outs(card: int, hidden: int, in_reach: int) -> int:
    """The hidden cards on which the card could be built, with the help of the stock."""
    bases = chain = sets.parents(1 << card)
    while bases & in_reach:
        bases = sets.parents(bases)
        chain |= bases
    return chain & hidden


@inner
def _describe_heads(board: Board, notes: Notes, rows: Array, count: int) -> int:
    """Covers and footers, and then what the next cards to be turned up could do for them."""
    hidden, sure = notes.hidden, notes.moved[WITHOUT_LUCK]
    covers, stock, unknown = board.covers & ~hidden, board.stock & ~hidden, min(bit_count(hidden), 21)
    cards, depth_freed, all_outs = covers | (board.footers & ~hidden), 0, 0
    while cards:
        card = lowest(cards)
        cards &= cards - 1
        depth, is_sure = ((covers >> card) & 1) * board.depth[card], (sure >> card) & 1
        ways = state(card, notes.sure_fits, notes.sure_home, 0)
        when = depth * STAGES + notes.stages[card]
        rows[count] = at.HEAD_PLAN + (when * 4 + ways) * PARENTS + notes.parents[card]
        if is_sure:
            depth_freed += depth
            outlook = ways * 4 + state(card ^ 1, covers | hidden, stock | hidden, 0)
        else:
            outs, lacking = _outs(card, hidden, stock & notes.reached[WITHOUT_LUCK]), LOWER_IN_SUIT[card] & hidden
            outlook = min(bit_count(outs), 4) * 4 + min(bit_count(lacking), 3)
            if depth:
                all_outs |= outs | (lacking if bit_count(lacking) == 1 else 0)
        rows[count + 1] = at.HEAD_OUTS + ((depth * 20 + outlook) * 8 + unknown // 3) * 2 + is_sure
        count += 2

    tries = min(bit_count(covers & sure) + ((board.fresh & board.up) != 0), 3)
    would_move = bit_count(hidden & (notes.sure_fits | notes.sure_home))
    rows[count] = at.DEPTH_FREED + board.face_down * 22 + depth_freed
    rows[count + 1] = at.ALL_OUTS + (tries * 11 + min(bit_count(all_outs), 10)) * 22 + unknown
    rows[count + 2] = at.FITTING_HIDDEN + (tries * 11 + min(would_move, 10)) * 22 + unknown
    return count + 3


@inner
def _describe_helpers(board: Board, notes: Notes, rows: Array, count: int) -> int:
    """Stock cards and hidden cards, by what they could do for the covers. Also fills in `notes.stages`."""
    hidden, sure = notes.hidden, notes.moved[WITHOUT_LUCK]
    covers, stock = board.covers & ~hidden, board.stock & ~hidden
    stuck = covers & ~sure
    needed = sets.parents(stuck) | (sets.and_lower(stuck) & ~notes.sure_home) | sets.below(stuck)
    needed |= sets.parents(needed & stock & ~sure)

    stages, uses = stages_of(notes.moved), states(notes.sure_home, notes.helpful, needed)
    cardwise.store(notes.stages, stages)
    cardwise.store(notes.pending[0], at.STOCK_PLAN + ((stages * STAGES + stages_of(notes.reached)) * 8 + uses) * 12)
    for place in range(board.talon_size):
        card = board.talon[place]
        rows[count] = notes.pending[0, card] + _PLACES[board.draw - 1, place]
        count += (stock >> card) & 1

    progress = min(bit_count(hidden) // 3, 5) * 4 + min(bit_count(covers & sure), 3)
    builds = each(notes.fits, 1) + each(notes.sure_fits, 1)
    homes = each(sets.wanted(board.home), 1) + each(notes.sure_home, 1)
    offers = (builds * 3 + homes) * 4 + (uses >> 1)
    return add_rows(at.HIDDEN_PLAN + offers * 24 + progress, hidden, notes, rows, count)


@inner
def _describe_totals(board: Board, notes: Notes, rows: Array, count: int) -> int:
    hidden, sure = notes.hidden, notes.moved[WITHOUT_LUCK]
    covers, stock = board.covers & ~hidden, board.stock & ~hidden
    freed_and_stuck = bit_count(covers & sure) * 7 + bit_count(covers & ~sure)
    at_once = min(bit_count(covers & notes.moved[0]), 2)
    rows[count] = at.COVERS_FREED + (freed_and_stuck * 3 + at_once) * 8 + board.face_down // 3

    hopeless = min(bit_count((stock | covers) & ~notes.moved[STAGES - 2]), 2)
    rows[count + 1] = at.STOCK_STUCK + (board.talon_size * 9 + (bit_count(stock & ~sure) + 2) // 3) * 3 + hopeless

    known_kings = min(bit_count(covers & KINGS), 2) * 3 + min(bit_count(stock & KINGS), 2)
    spaces = min(board.spaces, 2) * 4 + min(bit_count(board.footers & ~hidden & sure), 3)
    rows[count + 2] = at.KINGS_AND_SPACES + (known_kings * 4 + min(bit_count(hidden & KINGS), 3)) * 12 + spaces
    return count + 3


@inner
def describe_prospects(board: Board, notes: Notes, rows: Array, count: int) -> int:
    count = _describe_helpers(board, notes, rows, count)
    count = _describe_heads(board, notes, rows, count)
    return _describe_totals(board, notes, rows, count)
