"""Tune the quick player by self-play: `python -m klondike.solver.fair.tuning` prints a new table for weights.py."""

import numpy as np

from klondike.engine import Deal, Game, Rules

from .board import Array, pack, unpack
from .playout import WON, new_scratch, play_guesses
from .seen import what_is_seen
from .weights import WEIGHTS

# The last pass comes before the earlier ones, because games with a limit end in it.
_RULES_BY_COLUMN = {
    0: Rules(),
    1: Rules(draw=1),
    4: Rules(passes=2),
    5: Rules(draw=1, passes=1),
    2: Rules(passes=3),
    3: Rules(draw=1, passes=3),
}
_PATIENCE = 40
_COST_OF_A_STEP = 0.0002  # in wins: a grade's budget buys more games from a player who wastes fewer steps
_PROBES, _DEALS, _GUESSES = 24, 100, 8


def _fitness(weights: Array, starts: Array, first_guess: int) -> float:
    scratch, results = new_scratch(), np.empty((len(starts), _GUESSES), np.int64)
    steps = sum(
        play_guesses(start, weights, _PATIENCE, first_guess, row, scratch)
        for start, row in zip(starts, results, strict=True)
    )
    return float(results.mean() / WON - _COST_OF_A_STEP * steps / results.size)


def tune(weights: Array, column: int, rules: Rules, rounds: int, seed: int = 0) -> None:
    """Improve one column in place, by an evolution strategy with mirrored probes on shared deals."""
    random = np.random.default_rng(seed)
    games = [Game.start(Deal.from_seed(f"tune-{number}"), rules) for number in range(2000)]
    starts = unpack(b"".join([pack(what_is_seen(game)) for game in games]))
    values = weights.view(np.int64).reshape(len(weights), -1)[column]
    centre = values.astype(float)
    for done in range(rounds):
        spread = 6 + np.abs(centre) / 8
        probes = random.choice([-1, 1], (_PROBES, len(centre))) * spread
        gains = np.zeros(_PROBES)
        for index, probe in enumerate(probes):
            deals, first_guess = random.choice(starts, _DEALS), int(random.integers(1 << 40))
            for sign in (1, -1):
                values[:] = np.round(centre + sign * probe)
                gains[index] += sign * _fitness(weights, deals, first_guess)
        centre += (0.5 - 0.4 * done / rounds) * (gains @ probes) / np.linalg.norm(gains)
    values[:] = np.round(centre)


if __name__ == "__main__":
    for column, rules in _RULES_BY_COLUMN.items():
        tune(WEIGHTS, column, rules, rounds=50)
    for name in WEIGHTS.dtype.names or ():
        print(f'    "{name}": {tuple(WEIGHTS[name].tolist())},')
