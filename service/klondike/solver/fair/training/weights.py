"""A judge's weights as they learn: one array of floats, with the outputs after the rows."""

import numpy as np

from ..aims import ACTIONS
from ..board import Array
from ..features import OUTPUTS, TABLE_SIZE, WHOLE_POSITION
from ..judge import UNIT, Table, new_table
from ..lanes import WIDTH


def untrained(seed: int = 0) -> Array:
    random, weights = np.random.default_rng(seed), np.zeros((TABLE_SIZE, WIDTH), np.float32)
    # Something must be random, or the lanes would never differ.
    weights[WHOLE_POSITION:OUTPUTS] = random.normal(0.05, 0.1, (OUTPUTS - WHOLE_POSITION, WIDTH))
    weights[OUTPUTS:] = np.resize([1, -1], WIDTH) / np.sqrt(WIDTH)
    weights[OUTPUTS + ACTIONS] = np.resize([1, 1, -1, -1], WIDTH) / np.sqrt(WIDTH) / 4
    return weights


def weights_of(table: Table) -> Array:
    return np.concatenate([table.rows * np.float32(UNIT), table.outputs])


def rounded(weights: Array) -> Table:
    """The form that plays."""
    return new_table(np.rint(weights[:OUTPUTS] / UNIT).astype(np.int16), weights[OUTPUTS:])
