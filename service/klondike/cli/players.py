"""The organiser's commands for players."""

import itertools
from typing import Any, TextIO

import click

from klondike.features.players.erasures import MOST_AT_ONCE, WORD

from .remote import RemoteService, show, with_service
from .setup_options import as_fields


@click.group()
def player() -> None:
    """Rename, disqualify, ban, export and erase players."""


@player.command("ban")
@click.argument("player_id")
@click.option("--reason", help="Only the organiser sees it.")
@with_service
def ban_player(service: RemoteService, player_id: str, reason: str | None) -> None:
    """Take a player off every leaderboard, and keep them out of challenges."""
    show(service.call("PATCH", "players", player_id, body={"banned": True, "reason": reason}))


@player.command("unban")
@click.argument("player_id")
@with_service
def unban_player(service: RemoteService, player_id: str) -> None:
    """Lift a ban."""
    show(service.call("PATCH", "players", player_id, body={"banned": False}))


@player.command("entries")
@click.argument("player_id")
@with_service
def list_entries(service: RemoteService, player_id: str) -> None:
    """Print a player's entries as JSON, the latest first."""
    show(service.every("entries", "players", player_id, "entries"))


def _add_ruling(name: str, disqualified: bool, summary: str) -> None:
    @player.command(name, help=summary)
    @click.argument("player_id")
    @click.option("--tournament", help="Only its rounds, the later ones too.")
    @click.option("--series", help="Only its days, the later ones too.")
    @click.option("--reason", help="The player sees it.")
    @with_service
    def rule(service: RemoteService, player_id: str, **options: Any) -> None:
        ruling = as_fields({"disqualified": disqualified, **options})
        service.call("PATCH", "players", player_id, "entries", body=ruling, patient=True)


_add_ruling("disqualify", True, "Disqualify all of a player's entries.")
_add_ruling("reinstate", False, "Reinstate all of a player's entries that are disqualified.")


@player.command("rename")
@click.argument("player_id")
@click.argument("name")
@click.option("--lock/--no-lock", default=True, show_default=True, help="Keep the player from changing it.")
@with_service
def rename_player(service: RemoteService, player_id: str, name: str, lock: bool) -> None:
    """Give a player another name."""
    show(service.call("PATCH", "players", player_id, body={"name": name, "name_locked": lock}))


@player.command("export")
@click.argument("player_id")
@with_service
def export_player(service: RemoteService, player_id: str) -> None:
    """Print everything that is kept about a player."""
    show(service.call("GET", "players", player_id, "export"))


@player.command("erase")
@click.argument("player_id")
@with_service
def erase_player(service: RemoteService, player_id: str) -> None:
    """Erase a player for good."""
    service.call("DELETE", "players", player_id)


@player.command("erasures")
@with_service
def list_erasures(service: RemoteService) -> None:
    """Print every site's erasures, one to a line, for `erase-again`. They name nobody."""
    for word in dict.fromkeys(service.every("erasures", "erasures")):
        click.echo(word)


@player.command("erase-again")
@click.argument("files", nargs=-1, required=True, type=click.File(errors="replace"))
@with_service
def erase_again(service: RemoteService, files: tuple[TextIO, ...]) -> None:
    """After restoring a backup, erase the players whom it has brought back.

    FILES are the service's logs, or what `erasures` printed. Give - for standard input.
    """
    words = sorted({found[0] for line in itertools.chain(*files) for found in WORD.finditer(line)})
    batches = (words[start : start + MOST_AT_ONCE] for start in range(0, len(words), MOST_AT_ONCE))
    erased = sum(service.call("POST", "erasures", body={"erasures": one}, patient=True)["erased"] for one in batches)
    show({"erasures": len(words), "erased": erased})
