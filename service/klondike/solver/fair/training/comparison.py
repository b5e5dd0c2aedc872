"""Playing two judges on the same deals, by the look-ahead alone, which is far quicker than following hints."""

import numpy as np

from klondike.engine import Rules

from ...compiled import copy_element, entry
from .. import ledger
from ..aims import WINS, Aim
from ..board import Array, Board
from ..chance import guess_unseen, mixed, see_fresh, shuffle_unseen
from ..judge import Table
from ..lookahead import Tree, new_tree, search
from .lessons import DOUBT, NODES
from .selfplay import unseen_start

_MOST_SEARCHES = 400  # in a game


@entry
def _play_deals(start: Board, aim: Aim, table: Table, tree: Tree, results: Array) -> None:
    board = tree.boards[0]
    for deal in range(len(results)):
        tree.dice[0] = mixed(mixed(1, deal), 0)
        copy_element(start, board)
        shuffle_unseen(start, tree.names, tree.dice)
        guess_unseen(start, board, tree.names, 0)
        points, short, won = 0, 0, False
        for _ in range(_MOST_SEARCHES):
            see_fresh(board)
            _, last, gives_up = search(aim, table, NODES, DOUBT, tree)
            points += tree.nodes[last].points
            copy_element(tree.boards[last], board)
            short = ledger.shortfall(board, aim)
            won = ledger.is_won(board, aim, short)
            if gives_up or won:
                break
        worth = ledger.banked(aim, short, points) + won * ledger.at_stake(board, aim, short)
        results[deal] = won if aim.output == WINS else worth


def results_of(table: Table, rules: Rules, deals: int) -> Array:
    """For each of the same deals every time: 1 or 0 where only a win counts, or else the worth that was gained."""
    results = np.zeros(deals)
    _play_deals(*unseen_start(rules), table, new_tree(), results)
    return results
