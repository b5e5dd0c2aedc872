"""A judge: a small neural network that says what share of all that is left to gain a position will bring.

It adds up the rows that describe the position, drops the negative sums, and weighs the rest.
The training package makes the tables.
"""

from functools import cache
from pathlib import Path

import numpy as np

from ..compiled import inner
from . import lanes
from .aims import ACTIONS
from .board import Array
from .features import OUTPUTS, TABLE_SIZE

FOLDER = Path(__file__).parent / "judges"
ACTIONS_A_UNIT = 32
_CACHE_LINE = 64


def blank_table() -> Array:
    """Zeros, with each row starting a cache line."""
    size = TABLE_SIZE * lanes.WIDTH
    room = np.zeros(size + _CACHE_LINE, np.float32)
    start = -room.ctypes.data % _CACHE_LINE // room.itemsize
    return room[start : start + size].reshape(TABLE_SIZE, lanes.WIDTH)


@cache
def table_of(name: str) -> Array:
    table = blank_table()
    with np.load(FOLDER / f"{name}.npz") as stored:
        table[:OUTPUTS] = stored["rows"] * stored["unit"]
        table[OUTPUTS:] = stored["outputs"]
    return table


def save(name: str, table: Array) -> None:
    """Store the rows as whole multiples of a small unit, which compress well."""
    unit = np.float32(1 / 512)
    rows = np.round(table[:OUTPUTS] / unit).astype(np.int16)
    np.savez_compressed(FOLDER / f"{name}.npz", rows=rows, unit=unit, outputs=table[OUTPUTS:])


@inner
def squashed(log_odds: float) -> float:
    """Close to the logistic function, in arithmetic that rounds alike everywhere, as `exp` does not."""
    odds = 1 + abs(log_odds) / 256
    for _ in range(8):
        odds *= odds
    return odds / (1 + odds) if log_odds > 0 else 1 / (1 + odds)


@inner
def summed(table: Array, rows: Array, count: int) -> lanes.Lanes:
    sums = lanes.load(table, rows[0])
    for index in range(1, count):
        sums = lanes.add(sums, lanes.load(table, rows[index]))
    return sums


@inner
def _output(table: Array, output: int, sums: lanes.Lanes) -> float:
    return lanes.total(lanes.multiply(lanes.where_positive(sums, sums), lanes.load(table, OUTPUTS + output)))


@inner
def share_from(table: Array, output: int, sums: lanes.Lanes) -> float:
    return squashed(_output(table, output, sums))


@inner
def extra_actions(table: Array, sums: lanes.Lanes) -> float:
    """How many more actions a win will take than the ledger's rough count."""
    return ACTIONS_A_UNIT * _output(table, ACTIONS, sums)
