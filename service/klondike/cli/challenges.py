"""The organiser's commands for challenges and their entries."""

from pathlib import Path
from typing import Any

import click

from .remote import RemoteService, output_option, show, with_service
from .setup_options import F, as_fields, challenge_options


def among_options(command: F) -> F:
    command = click.option("--players", help="Rank only these ids, with commas between them.")(command)
    return click.option("--group", help="Rank only the members of the group with this id.")(command)


@click.group()
def challenge() -> None:
    """List, create and void challenges, and print their boards."""


@challenge.command("list")
@click.option("--series", help="Only its days.")
@click.option("--status", type=click.Choice(["scheduled", "open", "closed", "waiting"]))
@click.option("--ladder", help="Only its races.")
@with_service
def list_challenges(service: RemoteService, **query: Any) -> None:
    """Print the challenges as JSON, the latest to open first."""
    show(service.every("challenges", "challenges", query=as_fields(query)))


@challenge.command("create")
@challenge_options
@click.option("--seats", type=int, help="Make it a race, for this many.")
@click.option("--start", type=click.Choice(["anytime", "together"]))
@click.option("--player", "player_ids", multiple=True, help="The id of a player who may enter. Repeat it for each.")
@with_service
def create_challenge(service: RemoteService, player_ids: tuple[str, ...], **options: Any) -> None:
    """Create a one-off challenge, or a race."""
    players = [{"id": player_id} for player_id in player_ids] or None
    show(service.call("POST", "challenges", body=as_fields({**options, "players": players})))


@challenge.command("start")
@click.argument("challenge_id")
@with_service
def start_race(service: RemoteService, challenge_id: str) -> None:
    """Start a race that is waiting."""
    show(service.call("POST", "challenges", challenge_id, "start"))


@challenge.command("void")
@click.argument("challenge_id")
@click.confirmation_option("--yes", "-y", prompt="It will admit nobody and count in no standings, for good. Void it?")
@with_service
def void_challenge(service: RemoteService, challenge_id: str) -> None:
    """Void a challenge, or any day of a series, such as daily-2031-05-14."""
    service.call("DELETE", "challenges", challenge_id)


@challenge.command("board")
@click.argument("challenge_id")
@among_options
@output_option
@with_service
def print_board(service: RemoteService, challenge_id: str, output: Path | None, **query: Any) -> None:
    """Print the whole leaderboard as CSV, or save a workbook."""
    service.download("challenges", challenge_id, "leaderboard", query=as_fields(query), output=output)


@click.group()
def entry() -> None:
    """Look into players' entries in a challenge, and rule on them."""


@entry.command("list")
@click.argument("challenge_id")
@click.option("--show", "which", type=click.Choice(["all", "ranked", "unranked", "flagged"]), default="all")
@with_service
def list_entries(service: RemoteService, challenge_id: str, which: str) -> None:
    """Print the entries as JSON, with their signals."""
    show(service.every("entries", "challenges", challenge_id, "entries", query={"show": which}))


@entry.command("record")
@click.argument("challenge_id")
@click.argument("player_id")
@with_service
def print_record(service: RemoteService, challenge_id: str, player_id: str) -> None:
    """Print an entry's moves, and when they came."""
    show(service.call("GET", "challenges", challenge_id, "entries", player_id, "record"))


def _add_ruling(name: str, disqualified: bool, summary: str) -> None:
    @entry.command(name, help=summary)
    @click.argument("challenge_id")
    @click.argument("player_id")
    @click.option("--reason", help="The player sees it.")
    @with_service
    def rule(service: RemoteService, challenge_id: str, player_id: str, reason: str | None) -> None:
        ruling = as_fields({"disqualified": disqualified, "reason": reason})
        service.call("PATCH", "challenges", challenge_id, "entries", player_id, body=ruling)


_add_ruling("disqualify", True, "Take an entry off its leaderboard.")
_add_ruling("reinstate", False, "Rank an entry that was disqualified, or left off as suspect.")
