"""Playing a position out to the end, on guesses at the unseen cards, with the quick player.

A judge looks only as far as the next few cards. With few passes, what a play does to the next pass matters as much.
"""

from typing import Any

import numpy as np

from ..compiled import bit_count, copy_element, entry
from .aims import Aim
from .board import Array, Board
from .chance import guess_unseen, mixed, see_fresh, shuffle_unseen
from .playout import NO_NOISE, WON, Scratch, play_out

_PATIENCE: Any = np.int64(40)
# How far a lost game got tells positions apart sooner than wins alone.
_CREDIT_FOR_A_LOSS = 4 / WON


@entry
def worth_in_trials(board: Board, aim: Aim, weights: Array, games: int, scratch: Scratch) -> float:
    """Boards with the same unseen cards get the same guesses, so that luck cancels out between them."""
    guess, total = scratch.boards[0], 0.0
    for game in range(games):
        scratch.dice[0] = mixed(mixed(1, game), board.unseen)
        shuffle_unseen(board, scratch.names, scratch.dice)
        copy_element(board, guess)
        guess_unseen(board, guess, scratch.names, 0)
        see_fresh(guess)
        progress = play_out(weights, NO_NOISE, _PATIENCE, scratch)[0]
        if progress == WON:
            total += aim.prize + 52 * aim.card
        else:
            home = max(progress - 2 * (21 - guess.face_down), bit_count(board.home))
            total += aim.prize * _CREDIT_FOR_A_LOSS * progress + home * aim.card
    return total / games
