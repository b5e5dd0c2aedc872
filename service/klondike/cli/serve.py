"""Commands that run or describe the service."""

import os
import sys

import click
from click.core import ParameterSource

from klondike.infra.core.settings import BadSetting, Settings, misspellings


@click.command()
@click.option("--host", help="Address to listen on.  [default: 127.0.0.1, or 0.0.0.0 if PORT gives the port]")
@click.option(
    "--port",
    default=8000,
    envvar="PORT",
    show_default=True,
    show_envvar=True,
    type=click.IntRange(0, 65535),
    help="0 takes any free port.",
)
@click.option(
    "--workers",
    type=click.IntRange(1, 256),
    help="Processes that serve requests.  [default: as cores and memory allow, up to 4]",
)
def serve(host: str | None, port: int, workers: int | None) -> None:
    """Start the service. KLONDIKE_* variables set everything else."""
    from klondike.server.embedded import CannotStart
    from klondike.server.serve import serve as run

    if host is None:
        # A platform that sets PORT sends its requests from outside the machine.
        is_on_platform = click.get_current_context().get_parameter_source("port") == ParameterSource.ENVIRONMENT
        host = "0.0.0.0" if is_on_platform else "127.0.0.1"
    for warning in misspellings(os.environ):
        click.echo(warning, err=True)
    try:
        run(Settings.from_environment(os.environ), host, port, workers)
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
