"""The command that solves deals."""

import json
import re
import sys
from collections import Counter
from contextlib import closing
from functools import partial
from time import monotonic
from typing import Any, BinaryIO

import click

from klondike.engine import VARIANTS, Action, InvalidInput, Rules, rules_for
from klondike.engine.rules import DEFAULT_VARIANT, MAX_PASSES
from klondike.imports import PROGRAMS

from .deal_sources import NamedDeal, from_deal_file, from_number, from_seed, from_seeds_file

_PROGRESS_SECONDS = 1.0


@click.command()
@click.option("--seed", "seeds", multiple=True, help="A deal's seed. Repeat it for several.")
@click.option("--seeds-file", type=click.File("rb"), help="A file with one seed on each line; - is standard input.")
@click.option(
    "--deal",
    "deal_files",
    multiple=True,
    type=click.File("rb"),
    help="A file of deals or positions from another program; - is standard input. Repeat it for several.",
)
@click.option(
    "--number",
    "numbers",
    multiple=True,
    metavar="PROGRAM:VALUE",
    help=f"A game number of {', '.join(PROGRAMS)}. Repeat it for several.",
)
@click.option("--variant", default=DEFAULT_VARIANT, show_default=True, help=f"One of {', '.join(VARIANTS)}.")
@click.option("--draw", type=click.IntRange(1, 3), help="Cards turned at a time.")
@click.option("--passes", metavar="N|unlimited", help="Trips through the stock.")
@click.option("--reshuffle/--no-reshuffle", default=None, help="Whether a recycle shuffles the waste.")
@click.option("--partial-runs/--no-partial-runs", default=None, help="Whether part of a run may move.")
@click.option("--take-back/--no-take-back", default=None, help="Whether a card may leave its foundation.")
@click.option(
    "--budget-ms", default=10_000, show_default=True, type=click.IntRange(1, 86_400_000), help="Time for each deal."
)
@click.option("--shortest", is_flag=True, help="Spend the time on a shorter line, and say if it is proved shortest.")
@click.option("--verdict-only", is_flag=True, help="Give no line, which is far quicker on easy deals.")
@click.option("--jobs", type=click.IntRange(1, 256), help="Processes to use.  [default: one for each core]")
@click.option("--json", "as_json", is_flag=True, help="Print one JSON object on each line.")
def solve(
    seeds: tuple[str, ...],
    seeds_file: BinaryIO | None,
    deal_files: tuple[BinaryIO, ...],
    numbers: tuple[str, ...],
    variant: str,
    budget_ms: int,
    shortest: bool,
    verdict_only: bool,
    jobs: int | None,
    as_json: bool,
    **overrides: Any,
) -> None:
    """Say whether deals can be won, and how.

    Prints each deal's name, the verdict and the winning line, separated by tabs. If no deal is given, it reads
    seeds from standard input. The options for single rules override the variant.
    """
    if shortest and verdict_only:
        raise click.UsageError("--shortest asks for a line and --verdict-only for none. Choose one.")
    try:
        rules = _rules(variant, overrides)
        if not (seeds or seeds_file or deal_files or numbers or sys.stdin.isatty()):
            seeds_file = sys.stdin.buffer
        deals = [
            *(from_seed(seed, rules) for seed in seeds),
            *(from_seeds_file(seeds_file, rules) if seeds_file else ()),
            *(from_number(number, rules) for number in numbers),
            *(deal for file in deal_files for deal in from_deal_file(file, rules)),
        ]
    except InvalidInput as fault:
        raise click.UsageError(str(fault)) from None
    if not deals:
        raise click.UsageError(
            "There is no seed to solve. Give --seed, --seeds-file, --deal, --number, or seeds on standard input."
        )

    from klondike.solver.exact.batch import solve_each

    verdicts: Counter[str] = Counter()
    shown_at = monotonic()
    solve_one = partial(_solve_one, budget_ms=budget_ms, shortest=shortest, verdict_only=verdict_only)
    with closing(solve_each(solve_one, deals, jobs)) as solutions:
        for done, (deal, (verdict, moves, proved)) in enumerate(zip(deals, solutions, strict=True), start=1):
            if as_json:
                record = deal.as_json() | {"verdict": verdict, "moves": [move.as_json() for move in moves]}
                click.echo(json.dumps(record | ({"proved_shortest": proved} if shortest else {})))
            else:
                fields = [_one_field(deal.name), verdict, " ".join(map(str, moves))]
                if shortest:
                    fields.append("proved shortest" if proved else "not proved shortest" if moves else "")
                click.echo("\t".join(fields).encode())
            verdicts[verdict] += 1
            if len(deals) > 1 and (done == len(deals) or monotonic() - shown_at >= _PROGRESS_SECONDS):
                shown_at = monotonic()
                counts = ", ".join(f"{verdicts[name]} {name}" for name in ("winnable", "unwinnable", "unknown"))
                click.echo(f"{done} of {len(deals)}: {counts}", err=True)


def _solve_one(
    deal: NamedDeal, *, budget_ms: int, shortest: bool, verdict_only: bool
) -> tuple[str, list[Action], bool]:
    from klondike.solver import exact

    if verdict_only:
        return exact.judge(deal.game(), budget_ms), [], False
    return exact.shortest(deal.game(), budget_ms) if shortest else (*exact.solve(deal.game(), budget_ms), False)


def _rules(variant: str, options: dict[str, Any]) -> Rules:
    overrides = {name: value for name, value in options.items() if value is not None}
    if "passes" in overrides:
        text = overrides["passes"].strip().lower()
        if not re.fullmatch("unlimited|0?[1-9]|[1-9][0-9]", text):
            raise InvalidInput(f"--passes takes a number from 1 to {MAX_PASSES}, or unlimited.")
        overrides["passes"] = None if text == "unlimited" else int(text)
    return rules_for(variant, **overrides)


def _one_field(name: str) -> str:
    """A tab, newline or escape in a name must not break the table or reach the terminal."""
    return name if name.isprintable() and not name.startswith('"') else json.dumps(name)
