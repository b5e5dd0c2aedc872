"""A judge: a small neural network that says what share of all that is left to gain a position will bring.

It adds up the rows that describe the position, drops the negative sums, and weighs the rest.
The training package makes the tables.
"""

from functools import cache
from itertools import count
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ..compiled import inner
from . import lanes
from .aims import ACTIONS
from .board import Array

FOLDER = Path(__file__).parent / "judges"
ACTIONS_A_UNIT = 32
# Rows are whole multiples of this. They compress well, and 16 bits are read in half the time of 32.
UNIT = 1 / 512
_ALIGNMENT = 128  # bytes: processors fetch cache lines in pairs
_serials = count()


class Table(NamedTuple):
    rows: Array  # int16, in units
    outputs: Array
    serial: int  # tells one table's remembered verdicts from another's


def aligned(weights: Array) -> Array:
    """A copy in which each row starts a cache line."""
    room = np.zeros(weights.size + _ALIGNMENT, weights.dtype)
    start = -room.ctypes.data % _ALIGNMENT // room.itemsize
    copy = room[start : start + weights.size].reshape(weights.shape)
    copy[:] = weights
    return copy


def new_table(rows: Array, outputs: Array) -> Table:
    return Table(aligned(rows), aligned(outputs), next(_serials))


@cache
def table_of(name: str) -> Table:
    with np.load(FOLDER / f"{name}.npz") as stored:
        return new_table(stored["rows"], stored["outputs"])


def save(name: str, table: Table) -> None:
    np.savez_compressed(FOLDER / f"{name}.npz", rows=table.rows, outputs=table.outputs)


@inner
def squashed(log_odds: float) -> float:
    """Close to the logistic function, in arithmetic that rounds alike everywhere, as `exp` does not."""
    odds = 1 + abs(log_odds) / 256
    for _ in range(8):
        odds *= odds
    return odds / (1 + odds) if log_odds > 0 else 1 / (1 + odds)


@inner
def summed(table: Table, rows: Array, size: int) -> lanes.Lanes:
    sums = lanes.load(table.rows, rows[0])
    for index in range(1, size):
        sums = lanes.add_whole(sums, lanes.load(table.rows, rows[index]))
    return lanes.multiply(lanes.as_floats(sums), lanes.spread(UNIT))


@inner
def _output(outputs: Array, output: int, sums: lanes.Lanes) -> float:
    return lanes.total(lanes.multiply(lanes.where_positive(sums, sums), lanes.load(outputs, output)))


@inner
def share_from(outputs: Array, output: int, sums: lanes.Lanes) -> float:
    return squashed(_output(outputs, output, sums))


@inner
def extra_actions(outputs: Array, sums: lanes.Lanes) -> float:
    """How many more actions a win will take than the ledger's rough count."""
    return ACTIONS_A_UNIT * _output(outputs, ACTIONS, sums)
