"""Lessons on positions that a search passed by.

A judge that learns only from the lines that it chose underrates all others, and so a search never tries them.
"""

from ...compiled import copy_element, entry
from .. import ledger
from ..aims import Aim
from ..board import Array
from ..chance import roll
from ..judge import Table
from ..lookahead import Tree, search
from .lessons import DOUBT, NODES, RIVALS


@entry
def note_aside(tree: Tree, spare: Tree, aim: Aim, table: Table, dice: Array, group: Array) -> bool:
    """Fill `group` with one lesson: what a search makes of a random node of `tree`. False if a line ends there."""
    number = roll(dice, tree.size[0])
    board, lesson = tree.boards[number], group[0]
    if not number or board.fresh or not 0 < tree.nodes[number].chance < 1:
        return False
    for place in range(RIVALS):
        group[place].stake = 0
    copy_element(board, lesson.board)
    copy_element(board, spare.boards[0])
    _, last, gives_up = search(aim, table, NODES, DOUBT, spare)
    end, short, end_short = spare.nodes[last], ledger.shortfall(board, aim), ledger.shortfall(spare.boards[last], aim)
    to_come = 0.0 if gives_up else end.chance * ledger.at_stake(spare.boards[last], aim, end_short)
    lesson.output, lesson.stake = aim.output, ledger.at_stake(board, aim, short)
    lesson.target = ledger.banked(aim, end_short, end.points) + to_come - ledger.banked(aim, short, 0)
    return True
