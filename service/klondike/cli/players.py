"""The organiser's commands for players."""

import click

from .remote import RemoteService, show, with_service


@click.group()
def player() -> None:
    """Rename and ban players."""


def _add_ban(name: str, banned: bool, summary: str) -> None:
    @player.command(name, help=summary)
    @click.argument("player_id")
    @with_service
    def ban(service: RemoteService, player_id: str) -> None:
        show(service.call("PATCH", "players", player_id, body={"banned": banned}))


_add_ban("ban", True, "Take a player off every leaderboard, and keep them out of challenges.")
_add_ban("unban", False, "Lift a ban.")


@player.command("rename")
@click.argument("player_id")
@click.argument("name")
@click.option("--lock/--no-lock", default=True, show_default=True, help="Keep the player from changing it.")
@with_service
def rename_player(service: RemoteService, player_id: str, name: str, lock: bool) -> None:
    """Give a player another name."""
    show(service.call("PATCH", "players", player_id, body={"name": name, "name_locked": lock}))
