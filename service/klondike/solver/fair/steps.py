"""Moves on packed boards, for callers that are not compiled."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from .. import cardsets as sets
from ..compiled import copy_element, entry, inner
from . import ledger
from .aims import Aim, unpack_aim
from .board import BOARD, Array, Board, unpack
from .lookahead import options
from .moves import (
    HOME,
    MAX_MOVES,
    RECYCLES,
    TABLEAU,
    TAKE_BACK,
    base_of,
    card_of,
    kind_of,
    safe_tableau_move,
)

_FACTS = np.dtype(
    [("move", "i8"), ("gist", "i8"), ("lasting", "?"), ("points", "i8"), ("charge", "i8"), ("toll", "f8")]
)


class Step(NamedTuple):
    after: bytes
    move: int
    gist: int  # the move, without which of two equal places the card goes to
    lasting: bool  # whether it gains something that no later move can give back
    points: int
    charge: int  # the Windows points that its recycle costs, which `points` has taken off
    toll: float


@inner
def _is_lasting(board: Board, move: int, after: Board, aim: Aim) -> bool:
    kind = kind_of(move)
    if kind != TABLEAU:
        return kind != TAKE_BACK
    if not board.take_back or ((board.covers | board.footers | sets.safe(board.home)) >> card_of(move)) & 1:
        return True
    return ledger.is_won(after, aim, ledger.shortfall(after, aim))


@entry
def _try_all(board: Board, aim: Aim, moves: Array, afters: Array, facts: Array, dice: Array) -> int:
    total, count = 1, 0
    moves[0] = safe_tableau_move(board) if aim.safe_first else 0
    if not moves[0]:
        total = options(board, moves)
    for move in moves[:total]:
        after, fact = afters[count], facts[count]
        copy_element(board, after)
        dice[0] = 0
        fact.points, fact.toll = ledger.advance(after, move, aim, dice)
        fact.move, fact.lasting = move, _is_lasting(board, move, after, aim)
        fact.gist = move | (63 << 6) if board.partial_runs and base_of(move) != HOME else move
        fact.charge = aim.recycle_points if move & RECYCLES else 0
        count += not ledger.overran(after)
    return count


@lru_cache(maxsize=1024)
def steps_from(packed: bytes, aim: bytes) -> list[Step]:
    """Every move that the move limit leaves room for, or the safe move alone if that comes first."""
    moves, afters, facts = np.empty(MAX_MOVES, np.int64), np.empty(MAX_MOVES, BOARD), np.empty(MAX_MOVES, _FACTS)
    count = _try_all(unpack(packed)[0], unpack_aim(aim), moves, afters, facts, np.zeros(1, np.int64))
    boards, size = afters[:count].tobytes(), BOARD.itemsize
    return [Step(boards[n * size : (n + 1) * size], *fact) for n, fact in enumerate(facts[:count].tolist())]


def safe_move(packed: bytes) -> int:
    """A move that cannot hurt, or 0."""
    return safe_tableau_move(unpack(packed)[0])
