"""Fit the review's calibration to games played by fair hints, and write calibration.json.

Run it whenever the judges change: python -m klondike.solver.review.fitting
"""

import json
from collections import defaultdict
from collections.abc import Iterator
from itertools import cycle, islice
from random import Random
from typing import NamedTuple

import click
import numpy as np

from klondike.engine import Conditions, Deal, Game, Goal, rules_for
from klondike.engine.cards import NAMES, RANKS

from ..fair import fair_hint
from .calibration import PRIOR, WEIGHTS_FILE, Facts
from .estimates import end_of_best_line
from .line import counts_cards, is_open, standing_line
from .prospects import prospect_at

# Each variant, and whether it is given a lesser goal or a move limit. The commonest come most often.
_MIX = (
    *[(name, False) for name in ("classic", "turn-one", "classic", "vegas", "classic", "bicycle", "three-passes")],
    *[(name, False) for name in ("classic", "turn-one", "vegas-three")],
    *[(name, True) for name in ("classic", "turn-one", "vegas", "windows", "windows-turn-one", "three-passes")],
)
# How firmly each weight is held to the prior. A judge has learnt the chance of a plain win from far more games.
_FIRM, _LOOSE = Facts(40.0, 100.0, 40.0, 10.0, 1.0, 1.0), Facts(4.0, 8.0, 4.0, 4.0, 8.0, 4.0)
# Positions of one game share its result, so this many count as one example.
_POSITIONS_AN_EXAMPLE = 60
_NEWTON_STEPS = 50


class Example(NamedTuple):
    facts: Facts
    result: float


def played_by_hints(game: Game) -> Game:
    while action := fair_hint(game):
        game.play(action)
    return game


def random_conditions(variant: str, chance: Random) -> Conditions:
    """A goal or a move limit such as an editor might set."""
    if variant == "vegas":
        return Conditions(Goal("score", points=chance.randint(-30, 40)))
    if variant.startswith("windows"):
        return Conditions(Goal("score", points=chance.randint(80, 550)))
    return chance.choice(
        [
            Conditions(Goal("cards", count=chance.randint(5, 30))),
            Conditions(Goal("cards", count=chance.randint(5, 20)), chance.randint(40, 120)),
            Conditions(Goal("rank", rank=chance.choice(RANKS[:7]), count=chance.randint(1, 4))),
            Conditions(Goal("card", card=chance.choice(NAMES[8:40]))),
            Conditions(move_limit=chance.randint(120, 200)),
        ]
    )


def examples_from(game: Game) -> Iterator[tuple[str, Example]]:
    """Each position that a review would put to a judge, with the share of what was in doubt that the game brought."""
    result = game.cards_played / 52 if counts_cards(game) else float(game.status == "won")
    prospects = [prospect_at(seen) for _, seen in standing_line(game).positions[:-1] if not is_open(seen)]
    for prospect in prospects:
        sure, facts = end_of_best_line(prospect)[1]
        if facts and not prospect.may_see_stock:
            yield prospect.kind, Example(facts, max(0.0, (result - sure) / (1 - sure)))


def fitted(kind: str, examples: list[Example]) -> Facts:
    """Logistic regression, drawn towards the prior."""
    facts, results = (np.array(column) for column in zip(*examples, strict=True))
    prior, firmness = np.array(PRIOR), _POSITIONS_AN_EXAMPLE * np.array(_FIRM if kind.startswith("win ") else _LOOSE)
    weights = prior.copy()
    for _ in range(_NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-facts @ weights))
        slope = facts.T @ (chances - results) + firmness * (weights - prior)
        bend = (facts.T * chances * (1 - chances)) @ facts + np.diag(firmness)
        weights -= np.linalg.solve(bend, slope) / 4
    return Facts(*weights.round(3).tolist())


@click.command(help=__doc__)
@click.option("--games", default=4000, type=click.IntRange(1), show_default=True, help="Each takes about 0.5 s.")
def main(games: int) -> None:
    by_kind: defaultdict[str, list[Example]] = defaultdict(list)
    for number, (variant, has_goal) in enumerate(islice(cycle(_MIX), games)):
        conditions = random_conditions(variant, Random(number)) if has_goal else Conditions()
        game = played_by_hints(Game.start(Deal.from_seed(f"calibrate-{number}"), rules_for(variant), conditions))
        for kind, example in examples_from(game):
            by_kind[kind].append(example)
    rows = [f'  "{kind}": {json.dumps(fitted(kind, examples))}' for kind, examples in sorted(by_kind.items())]
    WEIGHTS_FILE.write_text("{\n" + ",\n".join(rows) + "\n}\n")


if __name__ == "__main__":
    main()
