"""The compiled calls that worth.py makes."""

from math import sqrt

from ..compiled import bit_count, copy_element, entry
from . import ledger
from .aims import Aim
from .board import SHUFFLED, UNLIMITED, Board
from .chance import guess_unseen, mixed, shuffle_unseen
from .judge import Table
from .lookahead import Tree, play_on, search


@entry
def glance(board: Board, aim: Aim, table: Table, budget: int, doubt: float, tree: Tree) -> tuple[float, float, int]:
    """The best line's worth, its chance, and its last node if a card comes to light there, or else -1."""
    copy_element(board, tree.boards[0])
    worth, last, gives_up = search(aim, table, budget, doubt, tree)
    if gives_up:
        return worth, 0.0, -1
    end = tree.boards[last]
    goes_on = end.fresh & ~SHUFFLED and not ledger.is_won(end, aim, ledger.shortfall(end, aim))
    # Where the waste stands hardly changes a closer look, so the draws on the way to a card can share one.
    if end.recycles == UNLIMITED and not end.thrifty and end.turned % end.draw == 0:
        end.turned = 0
    return worth, tree.nodes[last].chance, last if goes_on else -1


@entry
def surprise(
    board: Board, aim: Aim, table: Table, budget: int, doubt: float, guesses: int, sights: int, fade: float, tree: Tree
) -> float:
    """How much better than the judge thinks a board with fresh cards turns out, on guesses at the unseen cards.

    Boards with the same unseen cards get the same guesses, so that luck cancels out between them.
    """
    foreseen, chance, _ = glance(board, aim, table, budget, 0.0, tree)
    turns, total = bit_count(board.unseen), 0.0
    # The surer the result, the less luck there is to average out.
    rounds = 1 if turns < 3 else max(1, int(guesses * 2 * sqrt(chance * (1 - chance)) / turns + 0.5))
    for number in range(rounds):
        tree.dice[0] = mixed(mixed(1, number), board.unseen)
        shuffle_unseen(board, tree.names, tree.dice)
        for turn in range(turns):
            copy_element(board, tree.boards[0])
            guess_unseen(board, tree.boards[0], tree.names, turn)
            total += play_on(aim, table, budget, doubt, sights, fade, tree)
    return total / (rounds * turns) - foreseen


@entry
def stopped(board: Board, aim: Aim) -> float:
    return ledger.worth_of_stopping(board, aim, 0, 0.0)
