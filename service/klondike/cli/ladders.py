"""The organiser's commands for ladders."""

from pathlib import Path
from typing import Any

import click

from .challenges import among_options
from .remote import RemoteService, output_option, show, with_service
from .setup_options import as_fields, setup_options


@click.group()
def ladder() -> None:
    """Set up ladders, and read their standings. Their races are challenges: see `challenge list --ladder`."""


@ladder.command("list")
@with_service
def list_ladders(service: RemoteService) -> None:
    """Print the ladders as JSON."""
    show(service.call("GET", "ladders")["ladders"])


@ladder.command("set")
@click.argument("name")
@click.option("--seats", type=int, help="In each race. Default: 2.")
@setup_options
@with_service
def set_ladder(service: RemoteService, name: str, **options: Any) -> None:
    """Create, replace or revive a ladder. What is left out takes its default."""
    show(service.call("PUT", "ladders", name, body=as_fields(options), patient=True))


@ladder.command("retire")
@click.argument("name")
@with_service
def retire_ladder(service: RemoteService, name: str) -> None:
    """Give no more games. Its standings stay."""
    service.call("DELETE", "ladders", name)


@ladder.command("standings")
@click.argument("name")
@among_options
@output_option
@with_service
def print_standings(service: RemoteService, name: str, output: Path | None, **query: Any) -> None:
    """Print the whole standings as CSV, or save a workbook."""
    service.download("ladders", name, "standings", query=as_fields(query), output=output)
