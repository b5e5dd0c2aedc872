"""All that a run of training needs in order to go on, and its file."""

import os
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from ..board import Array
from ..features import TABLE_SIZE


@dataclass
class Checkpoint:
    weights: Array
    average: Array  # of the weights over recent rounds. It has less noise, so it plays and is published
    seed: int
    uses: Array = field(default_factory=lambda: np.zeros(TABLE_SIZE, np.int64))  # lessons, for each row
    rounds: int = 0
    seconds: float = 0.0  # of CPU time

    @classmethod
    def starting_from(cls, weights: Array, seed: int) -> "Checkpoint":
        return cls(weights.copy(), weights.copy(), seed)

    @classmethod
    def read(cls, path: Path) -> "Checkpoint":
        with np.load(path) as stored:
            return cls(**{name: value if value.ndim else value.item() for name, value in stored.items()})

    def write(self, path: Path) -> None:
        """A crash at any moment leaves the old file or the new one, whole."""
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.with_suffix(".draft")
        with draft.open("wb") as file:
            np.savez(file, **vars(self))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
