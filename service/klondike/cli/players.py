"""The organiser's commands for players."""

import click

from .remote import RemoteService, show, with_service


@click.group()
def player() -> None:
    """Rename and ban players."""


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


@player.command("rename")
@click.argument("player_id")
@click.argument("name")
@click.option("--lock/--no-lock", default=True, show_default=True, help="Keep the player from changing it.")
@with_service
def rename_player(service: RemoteService, player_id: str, name: str, lock: bool) -> None:
    """Give a player another name."""
    show(service.call("PATCH", "players", player_id, body={"name": name, "name_locked": lock}))
