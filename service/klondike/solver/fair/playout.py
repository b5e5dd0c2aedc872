"""A quick player who cannot see the unseen cards, and the compiled calls that run it.

It tries moves in the order of its liking and backs out of dead ends, as one who thinks ahead would. It never backs
out of a move that showed it a card.
"""

from typing import Any, NamedTuple

import numpy as np

from ..compiled import bit_count, copy_element, entry, inner
from .board import BOARD, UNLIMITED, Array, Board
from .chance import NAMES_SIZE, guess_unseen, mixed, roll, shuffle_unseen
from .moves import MAX_MOVES, MOVE_BITS, MOVE_MASK, forced_move, list_moves, make_move
from .policy import score_moves

WON = 1000  # a lost game's result is under 100: the more cards turned up and sent home, the higher
_MAX_DEPTH = 160
# A NumPy scalar, because Numba would compile the callee a second time for a literal.
NO_NOISE: Any = np.int64(0)


class Scratch(NamedTuple):
    """All the memory that compiled code uses."""

    boards: Array  # the line being tried
    moves: Array  # for each board, its moves, best last
    untried: Array  # how many of them are left
    scores: Array
    visited: Array
    dice: Array
    names: Array


def new_scratch(visited_bits: int = 10) -> Scratch:
    return Scratch(
        np.empty(_MAX_DEPTH + 1, BOARD),
        np.empty((_MAX_DEPTH + 1, MAX_MOVES), np.int64),
        np.empty(_MAX_DEPTH + 1, np.int64),
        np.empty(MAX_MOVES, np.int64),
        np.zeros(1 << visited_bits, np.int64),
        np.zeros(1, np.int64),
        np.empty(NAMES_SIZE, np.uint8),
    )


@inner
def rank_moves(board: Board, weights: Array, noise: int, moves: Array, scores: Array, dice: Array) -> int:
    """Write the moves, best last and each with its score above MOVE_BITS, and return their number."""
    count = list_moves(board, False, moves)
    if count > 1:
        score_moves(board, moves, count, weights, scores)
        for index in range(count):
            score = scores[index] + (roll(dice, noise) if noise else 0)
            move = moves[index] | (score << MOVE_BITS)
            while index and moves[index - 1] > move:
                moves[index] = moves[index - 1]
                index -= 1
            moves[index] = move
    return count


@inner
def _is_new(board: Board, salt: int, visited: Array) -> bool:
    in_step = board.recycles == UNLIMITED and board.turned % board.draw == 0
    key = mixed(salt, board.up if in_step else board.up | (board.turned << 52))
    key = mixed(key, board.home | (board.recycles << 52))
    key = mixed(key, board.covers | board.footers | board.unseen)
    if not board.partial_runs:
        key = mixed(key, board.tops)
    slot = key & (len(visited) - 1)
    is_new: bool = visited[slot] != key
    visited[slot] = key
    return is_new


@entry
def play_out(weights: Array, noise: int, patience: int, scratch: Scratch) -> tuple[int, int]:
    """Play `scratch.boards[0]` to the end, and return the result and the steps taken.

    The player gives up on backing out of more than `patience` moves without seeing a new card.
    """
    boards, untried, dice = scratch.boards, scratch.untried, scratch.dice
    salt = dice[0]  # so that what earlier games visited does not count
    depth = steps = best = 0
    patience_left = patience
    while True:
        board = boards[depth]
        move = forced_move(board)
        while move:
            make_move(board, move, dice)
            move = forced_move(board)
        steps += 1
        if not board.face_down and not board.talon_size:
            return WON, steps
        progress = bit_count(board.home) + 2 * (21 - board.face_down)
        best = progress if progress > best else best
        if board.unseen != boards[0].unseen or (board.reshuffle and board.recycles != boards[0].recycles):
            copy_element(board, boards[0])
            board, depth, patience_left = boards[0], 0, patience

        untried[depth] = 0
        if depth < _MAX_DEPTH and _is_new(board, salt, scratch.visited):
            untried[depth] = rank_moves(board, weights, noise, scratch.moves[depth], scratch.scores, dice)
        while not untried[depth]:
            if not depth or not patience_left:
                return best, steps
            depth -= 1
            patience_left -= 1
        untried[depth] -= 1
        copy_element(boards[depth], boards[depth + 1])
        make_move(boards[depth + 1], scratch.moves[depth, untried[depth]] & MOVE_MASK, dice)
        depth += 1


@entry
def play_guesses(board: Board, weights: Array, patience: int, first: int, results: Array, scratch: Scratch) -> int:
    """Fill `results` by playing on from the board, and return the steps taken.

    Each game is on its own guess at the unseen cards. Guesses are numbered from `first`.
    """
    total = 0
    for game in range(len(results)):
        scratch.dice[0] = mixed(mixed(first + game, board.unseen), board.face_down)
        copy_element(board, scratch.boards[0])
        shuffle_unseen(board, scratch.names, scratch.dice)
        guess_unseen(board, scratch.boards[0], scratch.names, game)
        results[game], steps = play_out(weights, NO_NOISE, patience, scratch)
        total += steps
    return total


@entry
def share_won(board: Board, weights: Array, noise: int, patience: int, budget: int, scratch: Scratch) -> float:
    """Play the cards as they lie until the steps run out, with up to `noise` added at random to each move's score."""
    games = wins = 0
    while budget > 0:
        scratch.dice[0] = mixed(mixed(games, board.up), board.stock)
        copy_element(board, scratch.boards[0])
        result, steps = play_out(weights, noise, patience, scratch)
        games += 1
        wins += result == WON
        budget -= steps
    return wins / games
