"""What self-play writes down for a judge to learn from."""

from typing import Any, NamedTuple

import numpy as np

from ..board import BOARD

LESSON = np.dtype(
    [
        ("board", BOARD),
        ("output", "i8"),
        ("banked", "f8"),
        ("stake", "f8"),  # 0 in a blank lesson
        ("target", "f8"),  # the game's result, as later play foresaw it
        ("actions", "f8"),  # that a win from here takes, beyond the ledger's rough count
        ("wins", "f8"),  # the chance of that win, and so the weight of `actions`
        ("fade", "f8"),  # how much of a later surprise passes on to the lesson before
    ]
)
RIVALS = 4  # the most positions that are compared with each other
# Of each search. A NumPy scalar, because Numba would compile the search again for a literal.
NODES: Any = np.int64(150)
DOUBT = 0.2


class Method(NamedTuple):
    fade: float  # λ
    noise: float  # how far below the best a rival may be rated
    doubt: float = DOUBT  # of the search that plays
    asides: int = 2  # tries at one, for each such search
    sights: int = 1  # how many times cards come to light as a rival is played on
