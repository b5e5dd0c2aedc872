"""Train a judge by self-play. A run lives in FOLDER/NAME.npz, and can be stopped and resumed at any time."""

from pathlib import Path
from time import process_time

import click
import numpy as np

from .. import judge
from .checkpoint import Checkpoint
from .curriculum import CURRICULUM
from .trainer import Trainer, untrained_table

_SECONDS_A_CHECKPOINT = 30

_name = click.argument("name", type=click.Choice(list(CURRICULUM)))
_folder = click.argument("folder", type=click.Path(file_okay=False, path_type=Path))


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@_name
@_folder
@click.option("--seconds", type=click.FloatRange(0), required=True, help="Stop when the run has had this CPU time.")
@click.option("--pace", default=0.0001, show_default=True, help="The learning rate.")
@click.option("--start", type=click.Choice([*CURRICULUM, "nothing"]), help="Begin a new run from another judge.")
@click.option("--seed", default=0, type=click.IntRange(0), show_default=True, help="For a new run.")
def run(name: str, folder: Path, seconds: float, pace: float, start: str | None, seed: int) -> None:
    """Go on from the checkpoint, or else from the published judge."""
    path = folder / f"{name}.npz"
    if path.exists():
        checkpoint = Checkpoint.read(path)
    else:
        table = untrained_table() if start == "nothing" else judge.table_of(start or name)
        checkpoint = Checkpoint.starting_from(table, seed)
    trainer = Trainer(checkpoint, CURRICULUM[name])
    while checkpoint.seconds < seconds:
        began, results = process_time(), trainer.play_round(pace)
        while process_time() - began < min(_SECONDS_A_CHECKPOINT, seconds - checkpoint.seconds):
            results += trainer.play_round(pace)
        checkpoint.seconds += process_time() - began
        checkpoint.write(path)
        click.echo(f"{checkpoint.seconds:.0f} s: {len(results)} games, mean result {np.mean(results):.4f}")


main()
