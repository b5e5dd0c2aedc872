"""Train a judge by self-play: `python -m klondike.solver.fair.training NAME SECONDS` improves judges/NAME.npz."""

from time import process_time

import click
import numpy as np

from .. import judge
from .curriculum import CURRICULUM
from .trainer import Trainer, untrained_table


@click.command(help=__doc__)
@click.argument("name", type=click.Choice(list(CURRICULUM)))
@click.argument("seconds", type=click.FloatRange(1))
@click.option("--start", type=click.Choice([*CURRICULUM, "nothing"]), help="Begin from another judge, or afresh.")
@click.option("--pace", default=0.00015, show_default=True, help="The first learning rate. It falls to near zero.")
@click.option("--seed", default=0, show_default=True)
def main(name: str, seconds: float, start: str | None, pace: float, seed: int) -> None:
    table = untrained_table() if start == "nothing" else judge.table_of(start or name)
    trainer = Trainer(table, CURRICULUM[name], seed)
    trainer.play_round(pace)
    began = process_time()
    for tenth in range(1, 11):
        results = []
        while (done := (process_time() - began) / seconds) < tenth / 10:
            results += trainer.play_round(pace * (1.02 - done))
        if results:
            click.echo(f"{len(results)} games, mean result {np.mean(results):.4f}")
        judge.save(name, table)


main()
