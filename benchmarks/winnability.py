"""The share of deals that can be won: by draw, against the published figures, or by variant."""

from collections import Counter
from dataclasses import replace
from functools import partial
from math import sqrt
from time import process_time

import click

from klondike.engine import VARIANTS, Deal, Game, Rules
from klondike.solver.exact import Verdict, judge
from klondike.solver.exact.batch import solve_each

# Percent winnable, and its 95% margin. Blake and Gent, arXiv 1906.12314, table 3.
PUBLISHED = {1: (90.480, 0.116), 2: (88.620, 0.135), 3: (81.945, 0.084)}


def _judge(rules: Rules, cap_ms: int, seed: str) -> Verdict:
    return judge(Game.start(Deal.from_seed(seed), rules), cap_ms, clock=process_time)


def _rule_sets(variants: tuple[str, ...]) -> dict[Rules, list[str]]:
    if not variants:
        return {Rules(draw=draw): [f"draw {draw}"] for draw in PUBLISHED}
    names: dict[Rules, list[str]] = {}
    for name, _, rules in map(VARIANTS.__getitem__, variants):
        same_play = replace(rules, scoring="none", undo=True, thoughtful=False, blind_draw=False)
        names.setdefault(same_play, []).append(name)
    return names


@click.command(help=__doc__)
@click.option("--variants", is_flag=True, help="Measure the named variants, not draw 1, 2 and 3.")
@click.option("--variant", "only", multiple=True, type=click.Choice(list(VARIANTS)), help="Measure just this one.")
@click.option("--prefix", default="bench-", show_default=True, help="The seeds are this and 1, 2, 3 and so on.")
@click.option("--deals", default=10_000, show_default=True, type=click.IntRange(1))
@click.option("--cap-ms", default=1000, show_default=True, type=click.IntRange(1), help="CPU time for each deal.")
@click.option("--jobs", type=click.IntRange(1), help="Processes to use.  [default: one for each core]")
def main(variants: bool, only: tuple[str, ...], prefix: str, deals: int, cap_ms: int, jobs: int | None) -> None:
    seeds = [f"{prefix}{number}" for number in range(1, deals + 1)]
    for rules, names in _rule_sets(tuple(VARIANTS) if variants else only).items():
        verdicts = Counter(solve_each(partial(_judge, rules, cap_ms), seeds, jobs))
        won, unknown = (100 * verdicts["winnable"] / deals, 100 * verdicts["unknown"] / deals)
        margin = 1.96 * sqrt(won * (100 - won) / deals)
        line = f"{', '.join(names)}: {won:.2f}% ± {margin:.2f} winnable, {unknown:.2f}% unknown"
        if rules == Rules(draw=rules.draw):
            published, its_margin = PUBLISHED[rules.draw]
            slack = sqrt(margin**2 + its_margin**2)
            agrees = won - slack <= published <= won + unknown + slack
            line += f"; published {published:.2f}%, which {'agrees' if agrees else 'DISAGREES'}"
        click.echo(line)


if __name__ == "__main__":
    main()
