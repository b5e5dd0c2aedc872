"""How often following only fair hints wins, what it scores, and what a hint costs.

python -m benchmarks.fair_play --deals 1000 --variant classic
"""

import json
from math import sqrt
from statistics import mean, median, quantiles, stdev
from time import process_time
from typing import NamedTuple

import click

from klondike.engine import VARIANTS, Conditions, Deal, Game, Goal, Rules
from klondike.engine.conditions import PLAIN
from klondike.solver.fair import fair_hint, warm_up


class Played(NamedTuple):
    won: bool
    score: int | None
    hint_ms: list[float]


def follow_hints(deal: Deal, rules: Rules, conditions: Conditions = PLAIN) -> Played:
    """Play through the engine until the game ends or no hint is given."""
    game = Game.start(deal, rules, conditions)
    hint_ms: list[float] = []
    while True:
        started = process_time()
        action = fair_hint(game)
        if action is None:
            return Played(game.status == "won", game.score(), hint_ms)
        hint_ms.append(1000 * (process_time() - started))
        game.play(action)


def percent(wins: int, games: int) -> str:
    """A share with its standard error."""
    share = wins / games
    return f"{100 * share:.1f} ± {100 * sqrt(share * (1 - share) / games):.1f}"


def row(variant: str, games: list[Played]) -> str:
    wins = [len(game.hint_ms) for game in games if game.won]
    scores = [game.score for game in games if game.score is not None]
    times = [ms for game in games for ms in game.hint_ms]
    length = f"{median(wins):.0f}" if wins else ""
    score = f"{mean(scores):.1f} ± {stdev(scores) / sqrt(len(scores)):.1f}" if len(scores) > 1 else ""
    cost = f"{mean(times):.1f} | {quantiles(times, n=100, method='inclusive')[-1]:.0f} | {max(times):.0f}"
    return f"| {variant} | {len(games)} | {percent(len(wins), len(games))} | {length} | {score} | {cost} |"


@click.command(help=__doc__)
@click.option("--deals", default=1000, type=click.IntRange(1), show_default=True)
@click.option("--variant", "variants", multiple=True, default=["classic"], type=click.Choice(list(VARIANTS)))
@click.option("--prefix", default="bench", show_default=True, help="The seeds are PREFIX-1 onwards.")
@click.option("--goal", default='{"type": "win"}', show_default=True, help="A goal, as the API takes it.")
@click.option("--move-limit", type=click.IntRange(1))
def main(deals: int, variants: tuple[str, ...], prefix: str, goal: str, move_limit: int | None) -> None:
    conditions = Conditions(Goal.from_json(json.loads(goal)), move_limit)
    warm_up()
    print(
        "| variant | deals | won, % | actions in a win, median | score | CPU ms a hint: mean | 99th percentile | most |"
    )
    print("| --- | --- | --- | --- | --- | --- | --- | --- |")
    for variant in variants:
        seeds = [f"{prefix}-{number}" for number in range(1, deals + 1)]
        games = [follow_hints(Deal.from_seed(seed), VARIANTS[variant].rules, conditions) for seed in seeds]
        print(row(variant, games), flush=True)


if __name__ == "__main__":
    main()
