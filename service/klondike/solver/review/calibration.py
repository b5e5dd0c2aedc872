"""From a judge's rating to a true chance: a logistic curve for each kind of game. fitting.py makes the weights."""

import json
from functools import cache
from math import exp, fsum
from pathlib import Path
from typing import NamedTuple

WEIGHTS_FILE = Path(__file__).with_name("calibration.json")


class Facts(NamedTuple):
    """What a curve is told of a position, or the weight that it gives to each of those."""

    constant: float
    odds: float  # the logarithm of the judge's
    unseen: float  # the share of the cards that the deal hides
    whole_runs: float
    nearness: float  # of a lesser goal. 0 for a win
    nearness_by_odds: float


# For a kind of game that has not been fitted: take the judge at its word, and a nearer goal as likelier.
PRIOR = Facts(0.0, 1.0, 0.0, 0.0, 0.4, -0.75)


def calibrated(kind: str, facts: Facts) -> float:
    weights = _weights().get(kind, PRIOR)
    return 1 / (1 + exp(-fsum([weight * fact for weight, fact in zip(weights, facts, strict=True)])))


@cache
def _weights() -> dict[str, Facts]:
    return {kind: Facts(*weights) for kind, weights in json.loads(WEIGHTS_FILE.read_bytes()).items()}
