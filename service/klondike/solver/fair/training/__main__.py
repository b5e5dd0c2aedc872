"""Train a judge by self-play. A run lives in FOLDER/NAME.npz, and can be stopped and resumed at any time."""

from pathlib import Path
from time import process_time

import click
import numpy as np

from .. import judge
from .checkpoint import Checkpoint
from .comparison import results_of
from .curriculum import CURRICULUM, Course
from .trainer import Trainer
from .weights import rounded, untrained, weights_of

_SECONDS_A_CHECKPOINT = 30

_name = click.argument("name", type=click.Choice(list(CURRICULUM)))
_FOLDER = click.Path(file_okay=False, path_type=Path)
_folders = click.argument("folders", type=_FOLDER, nargs=-1, required=True)


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@_name
@click.argument("folder", type=_FOLDER)
@click.option("--seconds", type=click.FloatRange(0), required=True, help="Stop when the run has had this CPU time.")
@click.option("--pace", default=0.0001, show_default=True, help="The learning rate.")
@click.option("--sights", default=1, type=click.IntRange(1), help="Teach the results of looking this many cards ahead.")
@click.option("--start", type=click.Choice([*CURRICULUM, "nothing"]), help="Begin a new run from another judge.")
@click.option("--seed", default=0, type=click.IntRange(0), show_default=True, help="For a new run.")
def run(name: str, folder: Path, seconds: float, pace: float, sights: int, start: str | None, seed: int) -> None:
    """Go on from the checkpoint, or else from the published judge."""
    path = folder / f"{name}.npz"
    if path.exists():
        checkpoint = Checkpoint.read(path)
    else:
        weights = untrained(seed) if start == "nothing" else weights_of(judge.table_of(start or name))
        checkpoint = Checkpoint.starting_from(weights, seed)
    method, rules = CURRICULUM[name]
    trainer = Trainer(checkpoint, Course(method._replace(sights=sights), rules))
    while checkpoint.seconds < seconds:
        began, results = process_time(), trainer.play_round(pace)
        while process_time() - began < min(_SECONDS_A_CHECKPOINT, seconds - checkpoint.seconds):
            results += trainer.play_round(pace)
        checkpoint.seconds += process_time() - began
        checkpoint.write(path)
        click.echo(f"{checkpoint.seconds:.0f} s: {len(results)} games, mean result {np.mean(results):.4f}")


@main.command()
@_name
@_folders
@click.option("--deals", default=30_000, type=click.IntRange(2), show_default=True)
def compare(name: str, folders: tuple[Path, ...], deals: int) -> None:
    """Play the published judge and the trained one on the same deals, under the first rules of its course."""
    rules, trained = next(iter(CURRICULUM[name].rules)), _trained(name, folders)
    old, new = results_of(judge.table_of(name), rules, deals), results_of(trained, rules, deals)
    gain, error = np.mean(new - old), np.std(new - old, ddof=1) / np.sqrt(deals)
    click.echo(f"published {old.mean():.4f}, trained {new.mean():.4f}, gain {gain:+.4f} ± {error:.4f}")


@main.command()
@_name
@_folders
def publish(name: str, folders: tuple[Path, ...]) -> None:
    """Replace the judge that hints use with the trained one."""
    judge.save(name, _trained(name, folders))


def _trained(name: str, folders: tuple[Path, ...]) -> judge.Table:
    """Runs from one start learn the same things but stray in different ways, so their mean has less noise."""
    paths = [folder / f"{name}.npz" for folder in folders]
    for path in paths:
        if not path.is_file():
            raise click.ClickException(f"There is no checkpoint at {path}.")
    return rounded(np.mean([Checkpoint.read(path).average for path in paths], axis=0))


if __name__ == "__main__":
    main()
