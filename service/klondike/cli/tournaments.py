"""The organiser's commands for tournaments."""

from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any

import click

from .challenges import among_options
from .remote import RemoteService, output_option, show, with_service
from .setup_options import as_fields, challenge_options, setup_options

_FINDINGS = ("dealt_by", "verdict", "difficulty", "par", "solution")


def _instant_option(context: click.Context, parameter: click.Parameter, text: str | None) -> datetime:
    try:
        instant = datetime.fromisoformat(text.strip().upper()) if text else datetime.now(UTC)
    except ValueError:
        instant = None
    if instant is None or instant.tzinfo is None:
        raise click.BadParameter("Give a date, a time and an offset, such as 2030-01-31T18:00:00+01:00.")
    return instant


@click.group()
def tournament() -> None:
    """Create tournaments, and read their standings."""


@tournament.command("create")
@click.argument("name", metavar="TITLE")
@click.option("--rounds", type=click.IntRange(1, 31), required=True)
@click.option("--opens-at", callback=_instant_option, help="Of the first round. Default: now.")
@click.option("--round-hours", type=click.IntRange(1, 8760), default=24, show_default=True)
@click.option("--listed/--unlisted", default=True, show_default=True, help="Whether players can find it in a list.")
@setup_options
@with_service
def create_tournament(
    service: RemoteService, name: str, rounds: int, opens_at: datetime, round_hours: int, listed: bool, **options: Any
) -> None:
    """Create a tournament whose rounds follow one another on the same terms. Use add-round for one that differs."""
    edges = [(opens_at + timedelta(hours=round_hours * number)).isoformat() for number in range(rounds + 1)]
    each = [
        {
            "title": f"Round {number + 1}",
            **as_fields(options),
            "opens_at": edges[number],
            "closes_at": edges[number + 1],
        }
        for number in range(rounds)
    ]
    show(service.call("POST", "tournaments", body={"title": name, "listed": listed, "rounds": each}, patient=True))


@tournament.command("add-round")
@click.argument("tournament_id")
@challenge_options
@with_service
def add_round(service: RemoteService, tournament_id: str, **options: Any) -> None:
    """Add a round. To take one away, void its challenge."""
    show(service.call("POST", "tournaments", tournament_id, "rounds", body=as_fields(options)))


@tournament.command("preview-round")
@challenge_options
@with_service
def preview_round(service: RemoteService, **options: Any) -> None:
    """Print the deal, par and solution that a round would have, and create nothing."""
    show(service.call("POST", "round-previews", body=as_fields(options), patient=True))


@tournament.command("show-round")
@click.argument("tournament_id")
@click.argument("round_id")
@with_service
def show_round(service: RemoteService, tournament_id: str, round_id: str) -> None:
    """Print a round that has not opened, with its deal, par and solution."""
    show(service.call("GET", "tournaments", tournament_id, "rounds", round_id, patient=True))


@tournament.command("set-round")
@click.argument("tournament_id")
@click.argument("round_id")
@click.option("--new-deal", is_flag=True, help="Have the server choose another deal, as --difficulty does.")
@challenge_options
@with_service
def change_round(service: RemoteService, tournament_id: str, round_id: str, new_deal: bool, **options: Any) -> None:
    """Change what you name of a round that has not opened, and keep the rest."""
    path, given = ("tournaments", tournament_id, "rounds", round_id), as_fields(options)
    old, dropped = service.call("GET", *path, patient=True), set(_FINDINGS)
    if new_deal or given.keys() & {"seed", "import", "difficulty"}:
        dropped |= {"seed", "deck"}
    if "variant" in given:
        dropped.add("rules")
    elif isinstance(given.get("rules"), dict):
        given["rules"] = old["rules"] | given["rules"]
    if given.get("difficulty"):
        dropped.add("winnable")
    body = {field: value for field, value in old.items() if field not in dropped} | given
    show(service.call("PUT", *path, body=body, patient=True))


@tournament.command("delete")
@click.argument("tournament_id")
@click.confirmation_option("--yes", "-y", prompt="The tournament and its rounds will be gone for good. Delete it?")
@with_service
def delete_tournament(service: RemoteService, tournament_id: str) -> None:
    """Delete a tournament of which no round has opened."""
    service.call("DELETE", "tournaments", tournament_id)


@tournament.command("set")
@click.argument("tournament_id")
@click.option("--title")
@click.option("--listed/--unlisted", default=None)
@with_service
def change_tournament(service: RemoteService, tournament_id: str, **options: Any) -> None:
    """Rename a tournament, or take it off the list."""
    show(service.call("PATCH", "tournaments", tournament_id, body=as_fields(options)))


@tournament.command("list")
@with_service
def list_tournaments(service: RemoteService) -> None:
    """Print every tournament as JSON, the newest first."""
    show(service.every("tournaments", "tournaments"))


@tournament.command("show")
@click.argument("tournament_id")
@with_service
def show_tournament(service: RemoteService, tournament_id: str) -> None:
    """Print a tournament and its rounds."""
    show(service.call("GET", "tournaments", tournament_id))


@tournament.command("standings")
@click.argument("tournament_id")
@among_options
@output_option
@with_service
def print_standings(service: RemoteService, tournament_id: str, output: Path | None, **query: Any) -> None:
    """Print the whole standings as CSV, or save a workbook."""
    service.download("tournaments", tournament_id, "standings", query=as_fields(query), output=output)
