"""Commands that run or describe the service."""

import os
import sys

import click

from klondike.infra.core.settings import BadSetting, Settings, misspellings


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="Address to listen on.")
@click.option("--port", default=8000, show_default=True, type=click.IntRange(0, 65535), help="0 takes any free port.")
@click.option(
    "--workers", type=click.IntRange(1, 256), help="Processes that serve requests.  [default: cores, up to 4]"
)
def serve(host: str, port: int, workers: int | None) -> None:
    """Start the service. KLONDIKE_* variables set everything else."""
    from klondike.server.embedded import CannotStart
    from klondike.server.serve import serve as run

    for warning in misspellings(os.environ):
        click.echo(warning, err=True)
    try:
        run(Settings.from_environment(os.environ), host, port, workers or min(4, os.cpu_count() or 1))
    except (BadSetting, CannotStart) as fault:
        raise click.ClickException(str(fault)) from None


@click.command()
def openapi() -> None:
    """Print the OpenAPI document."""
    from klondike.app import DOCUMENTS

    sys.stdout.buffer.write(DOCUMENTS.yaml)


@click.command("compile")
def compile_solver() -> None:
    """Compile the solver now, rather than at the first start."""
    from klondike.infra.solver_pool.jobs import warm_up

    warm_up()
