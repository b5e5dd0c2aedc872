"""How kind the cards that have just come to light were.

Luck is zero on average, so taking it off a lesson's target adds no bias. It removes most of the target's noise.
"""

from typing import Any

import numpy as np

from ...compiled import bit_count, copy_element, entry, inner
from .. import ledger
from ..aims import Aim
from ..board import Array, Board
from ..chance import guess_unseen, see_fresh, shuffle_unseen
from ..judge import Table
from ..lookahead import Tree, search

_MOST_GUESSES = 16
_NO_NODES: Any = np.int64(0)  # a NumPy scalar, because Numba would compile the search again for a literal


@inner
def _result_at_sight(aim: Aim, table: Table, tree: Tree) -> float:
    """The result that the judge expects of `tree.boards[0]`, on seeing its fresh cards."""
    board, node = tree.boards[0], tree.nodes[0]
    see_fresh(board)
    search(aim, table, _NO_NODES, 0.0, tree)
    short = ledger.shortfall(board, aim)
    return float(ledger.banked(aim, short, node.points) + node.chance * ledger.at_stake(board, aim, short))


@entry
def luck_of(board: Board, aim: Aim, table: Table, tree: Tree, dice: Array) -> float:
    """How much more the board is worth with its own fresh cards than with others."""
    turns, usual = min(bit_count(board.unseen), _MOST_GUESSES), 0.0
    if turns < 2:
        return 0.0
    shuffle_unseen(board, tree.names, dice)
    for turn in range(turns):
        copy_element(board, tree.boards[0])
        guess_unseen(board, tree.boards[0], tree.names, turn)
        usual += _result_at_sight(aim, table, tree) / turns
    copy_element(board, tree.boards[0])
    return _result_at_sight(aim, table, tree) - usual
