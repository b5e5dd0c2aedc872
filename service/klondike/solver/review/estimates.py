"""The chance from one position: follow the best line to the next card, try each that it could be, and rate those."""

import threading
from functools import lru_cache
from statistics import fmean

import numpy as np

from ..fair.aims import unpack_aim
from ..fair.board import BOARD, SHUFFLED, UNLIMITED, Array, unpack
from ..fair.judge import table_of
from ..fair.lookahead import new_tree
from ..fair.worth import DOUBT, FIRST_NODES
from .prospects import Prospect
from .ratings import Rating, ratings_of
from .searches import best_line, best_lines_on_guesses


class _Workspace(threading.local):
    def __init__(self) -> None:
        self.tree = new_tree()


_workspace = _Workspace()


@lru_cache(maxsize=1024)
def estimate(prospect: Prospect) -> float:
    if prospect.may_see_stock:
        return _on_guesses(prospect)
    ends, rating = end_of_best_line(prospect)
    end = ends[0]
    if not (rating.facts and end["fresh"] & ~SHUFFLED):
        return rating.chance(prospect.kind)
    if end["recycles"] == UNLIMITED and not end["thrifty"] and end["turned"] % end["draw"] == 0:
        end["turned"] = 0  # so that the draws on the way to a card share one answer
    return _on_guesses(prospect._replace(board=ends.tobytes()))


def end_of_best_line(prospect: Prospect) -> tuple[Array, Rating]:
    """An array of its one board, and the judge's rating of that."""
    tree, aim = _workspace.tree, unpack_aim(prospect.purpose.aim)
    tree.boards[:1] = unpack(prospect.board)
    last, share = best_line(aim, table_of(prospect.purpose.judge), FIRST_NODES, DOUBT, tree)
    ends = unpack(tree.boards[last].tobytes())
    return ends, ratings_of(ends, [share], aim)[0]


@lru_cache(maxsize=1024)
def _on_guesses(prospect: Prospect) -> float:
    """The judges learnt from their own play, and underrate a position that they would not have chosen.

    So they are asked only after the search has played on from it, and after a free look through the stock.
    """
    board, aim = unpack(prospect.board)[0], unpack_aim(prospect.purpose.aim)
    count, table = int(board["unseen"]).bit_count(), table_of(prospect.purpose.judge)
    ends, shares = np.empty(count, BOARD), np.empty(count)
    best_lines_on_guesses(board, prospect.may_see_stock, aim, table, FIRST_NODES, DOUBT, _workspace.tree, ends, shares)
    return fmean([rating.chance(prospect.kind) for rating in ratings_of(ends, shares.tolist(), aim)])
