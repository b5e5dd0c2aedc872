"""Lessons in telling close choices apart.

Luck moves a game's worth far further than a choice does. Rival positions that are played on with the same cards share
their luck, so the differences between them are learnt from far fewer games.
"""

import numpy as np

from ...cardsets import ALL
from ...compiled import bit_count, copy_element, entry, inner, lowest
from .. import ledger
from ..aims import Aim
from ..board import FLOOR, Array, Board
from ..chance import guess_unseen, roll
from ..judge import Table
from ..lookahead import Tree, play_on, search
from .lessons import NODES, RIVALS, Method


@inner
def _take_best_end(tree: Tree, noise: float, dice: Array) -> int:
    """The best node at which a card comes to light, or 0. It is marked, so that the next call gives another."""
    most, best = -np.inf, 0
    for number in range(1, tree.size[0]):
        node = tree.nodes[number]
        rating = node.worth + noise * roll(dice, 1024) / 1024
        if tree.boards[number].fresh & ALL and node.chance < 1 and rating > most:
            most, best = rating, number
    tree.nodes[best].worth = -np.inf
    return best


@inner
def _turn_up_instead(board: Board, card: int, changed: Board, names: Array) -> None:
    """In `changed`, a copy of the board, its one fresh card changes places with another unseen one."""
    fresh, count = lowest(board.fresh), 0
    for name in range(FLOOR + 1):
        names[name] = name
        if (board.unseen >> name) & 1:
            names[FLOOR + 1 + count] = card if name == fresh else fresh if name == card else name
            count += 1
    guess_unseen(board, changed, names, 0)


@entry
def compare_rivals(tree: Tree, spare: Tree, aim: Aim, table: Table, method: Method, dice: Array, group: Array) -> bool:
    """Fill `group` from the best ends that the last search in `tree` found. False if it had no choice to make."""
    for place in range(RIVALS):
        group[place].stake = 0
    found = 0
    while found < RIVALS:
        number = _take_best_end(tree, method.noise if found else 0.0, dice)
        if not number:
            break
        copy_element(tree.boards[number], group[found].board)
        found += 1
    if found < 2:
        return False

    leading = group[0].board.fresh
    for lesson in group[:found]:
        board = lesson.board
        copy_element(board, spare.boards[0])
        worth = search(aim, table, NODES, 0.0, spare)[0]
        chance = spare.nodes[0].chance
        if bit_count(leading) == bit_count(board.fresh) == 1:
            _turn_up_instead(board, lowest(leading), spare.boards[0], spare.names)
        lesson.output, lesson.stake = aim.output, ledger.at_stake(board, aim, ledger.shortfall(board, aim))
        lesson.target = (
            chance * lesson.stake + play_on(aim, table, NODES, 0.0, method.sights, method.fade, spare) - worth
        )
    return True
