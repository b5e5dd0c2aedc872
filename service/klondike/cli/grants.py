"""The organiser's commands for grants."""

import click

from .remote import RemoteService, show, with_service


@click.group()
def grant() -> None:
    """Give hints, undos, another attempt or an excused day."""


@grant.command("game")
@click.argument("game_id")
@click.option("--hints", type=int, default=0)
@click.option("--undos", type=int, default=0)
@with_service
def grant_to_game(service: RemoteService, game_id: str, hints: int, undos: int) -> None:
    """Add to a game's hints or undos, and print what it has left."""
    game = service.call("POST", "games", game_id, "grants", body={"hints": hints, "undos": undos})
    show({name: game[name] for name in ("id", "hints_left", "undos_left")})


@grant.command("attempt")
@click.argument("player_id")
@click.argument("challenge_id")
@click.option("--attempts", type=int, default=1, show_default=True)
@with_service
def grant_attempt(service: RemoteService, player_id: str, challenge_id: str, attempts: int) -> None:
    """Give a player another attempt at a challenge."""
    show(
        service.call("POST", "players", player_id, "grants", body={"challenge_id": challenge_id, "attempts": attempts})
    )


@grant.command("excuse")
@click.argument("player_id")
@click.argument("series")
@click.argument("date")
@with_service
def excuse_day(service: RemoteService, player_id: str, series: str, date: str) -> None:
    """Keep a day from breaking a player's streak."""
    show(service.call("POST", "players", player_id, "grants", body={"series": series, "excuse": date}))
