"""What a position is worth. Each answer depends on the position and the purpose alone, so it can be kept."""

import threading
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from .aims import unpack_aim
from .board import UNLIMITED, Board, unpack
from .foresight import glance, stopped, surprise
from .judge import table_of
from .lookahead import new_tree
from .playout import WON, new_scratch, play_out
from .purposes import Purpose
from .trials import worth_in_trials
from .weights import WEIGHTS


class Effort(NamedTuple):
    guesses: int  # at the unseen cards, at even odds; in whole rounds, in which each card takes each place
    sights: int  # how many times cards come to light in each guess
    fade: float  # how much a sight counts, beside the one before
    trust: float  # the most that a closer look may add, in standard deviations of a game's result


# Budgets are counts, so the machine's speed and load do not change a hint.
EFFORTS = {
    "spare-three": Effort(76, 7, 0.75, 0.16),
    "spare-one": Effort(32, 3, 0.6, 0.1),
    "limited-three": Effort(24, 4, 0.6, 0.1),
    "limited-one": Effort(170, 12, 0.9, 0.2),
    "charged": Effort(24, 3, 0.6, 0.05),
}
FIRST_NODES, CLOSER_NODES, DOUBT = 200, 100, 0.2
TRIALS, TRIALS_SHARE = 384, 0.85  # games from each position, and how much they count beside the judge
PATIENCE = 8000  # the quick player's, when every card is known
_SURE_WIN = 0.5


class Look(NamedTuple):
    worth: float
    chance: float
    reach: float  # a closer look adds at most this, and takes away at most twice as much
    subject: bytes  # the board that a closer look is at


class _Workspace(threading.local):
    def __init__(self) -> None:
        self.tree = new_tree()


_workspace = _Workspace()


@lru_cache(maxsize=1024)
def worth_of_stopping(packed: bytes, purpose: Purpose) -> float:
    return stopped(unpack(packed)[0], unpack_aim(purpose.aim))


@lru_cache(maxsize=1024)
def first_look(packed: bytes, purpose: Purpose) -> Look:
    """Follow the best line as far as the next card that comes to light."""
    board, tree = unpack(packed)[0], _workspace.tree
    aim, table = unpack_aim(purpose.aim), table_of(purpose.judge)
    worth, chance, last = glance(board, aim, table, FIRST_NODES, DOUBT, tree)
    if purpose.holds_trials and board["unseen"]:
        tried = worth_in_trials(board, aim, WEIGHTS, TRIALS, new_scratch())
        return Look(worth + TRIALS_SHARE * (tried - worth), chance, 0.0, b"")
    if last >= 0:
        reach = EFFORTS[purpose.judge].trust * sqrt(chance * (1 - chance))
        return Look(worth, chance, reach, tree.boards[last].tobytes())
    if not _is_open(board):
        return Look(worth, chance, 0.0, b"")
    return Look(worth + _SURE_WIN, chance, 0.0, b"") if chance == 1 else Look(worth, chance, _SURE_WIN, packed)


def _is_open(board: Board) -> bool:
    """Whether every card is known, and any winning line will do."""
    if board["unseen"] or (board["reshuffle"] and (board["recycles"] or board["fresh"])):
        return False
    return bool(board["moves_left"] == UNLIMITED and not board["thrifty"])


def correction(look: Look, purpose: Purpose) -> float:
    """What a closer look adds to the first."""
    return max(-2 * look.reach, min(look.reach, closer_look(look.subject, purpose))) if look.reach else 0.0


@lru_cache(maxsize=1024)
def closer_look(packed: bytes, purpose: Purpose) -> float:
    boards = unpack(packed)
    if not boards[0]["unseen"]:
        # A judge cannot see face-down cards even when the player can, so a plain search does better.
        scratch = new_scratch(visited_bits=14)
        scratch.boards[:1] = boards
        return _SURE_WIN * (play_out(WEIGHTS, 0, PATIENCE, scratch)[0] == WON)
    guesses, sights, fade, _ = EFFORTS[purpose.judge]
    aim, table = unpack_aim(purpose.aim), table_of(purpose.judge)
    return surprise(boards[0], aim, table, CLOSER_NODES, DOUBT, guesses, sights, fade, _workspace.tree)
