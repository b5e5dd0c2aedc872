"""The compiled calls that estimates.py makes."""

from typing import Any

from ..compiled import bit_count, copy_element, entry
from ..fair.aims import Aim
from ..fair.board import Array, Board
from ..fair.chance import guess_unseen, mixed, see_fresh, shuffle_unseen
from ..fair.lookahead import Tree, search


@entry
def best_line(aim: Aim, table: Any, budget: int, doubt: float, tree: Tree) -> tuple[int, float]:
    """The last node of the best line from `tree.boards[0]`, and the judge's rating there."""
    _, last, gives_up = search(aim, table, budget, doubt, tree)
    if not gives_up:
        return last, tree.nodes[last].chance
    # The search stops where a win looks hopeless. A player with a goal goes on while any line shows a card.
    share = 0.0
    for number in range(tree.size[0] if aim.prize else 0):
        if tree.boards[number].fresh and tree.nodes[number].chance > share:
            last, share = number, tree.nodes[number].chance
    return last, share


@entry
def best_lines_on_guesses(
    board: Board,
    sees_stock: bool,
    aim: Aim,
    table: Any,
    budget: int,
    doubt: float,
    tree: Tree,
    ends: Array,
    shares: Array,
) -> None:
    """Try each unseen card in each place, with the fresh cards seen. Write each best line's end and its rating.

    Boards with the same unseen cards get the same guesses, so that luck cancels out between them.
    """
    tree.dice[0] = mixed(1, board.unseen)
    shuffle_unseen(board, tree.names, tree.dice)
    for turn in range(bit_count(board.unseen)):
        guess = tree.boards[0]
        copy_element(board, guess)
        guess_unseen(board, guess, tree.names, turn)
        see_fresh(guess)
        if sees_stock:
            guess.unseen &= ~guess.stock
        last, share = best_line(aim, table, budget, doubt, tree)
        copy_element(tree.boards[last], ends[turn])
        shares[turn] = share
