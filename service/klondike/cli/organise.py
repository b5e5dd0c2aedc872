"""The organiser's commands for series, entries and players."""

import json
from typing import Any

import click

from .remote import Service, show, with_service

_SERIES_FIELDS = (
    "variant", "rules", "winnable", "difficulty", "timezone", "rank_by", "attempts", "time_limit_seconds", "hints",
    "guests", "rank_suspect",
)  # fmt: skip


def _json_option(context: click.Context, parameter: click.Parameter, text: str | None) -> Any:
    try:
        return text and json.loads(text)
    except ValueError:
        raise click.BadParameter("""Give JSON, such as '{"draw": 2}'.""") from None


@click.group()
def series() -> None:
    """List, change and retire series of daily challenges."""


@series.command("list")
@with_service
def list_series(service: Service) -> None:
    """Print every series as JSON."""
    show(service.call("GET", "series")["series"])


@series.command("set")
@click.argument("name")
@click.option("--variant", help="Also resets the rules to the variant's own.")
@click.option("--rules", callback=_json_option, help="Changes to the rules, as JSON.")
@click.option("--timezone", help="An IANA zone, such as Europe/Paris.")
@click.option("--winnable/--no-winnable", default=None)
@click.option("--difficulty", help="easy, medium, hard or any.")
@click.option("--rank-by", help="time, moves or score.")
@click.option("--attempts", type=int)
@click.option("--time-limit-seconds", type=int)
@click.option("--hints/--no-hints", default=None)
@click.option("--guests/--no-guests", default=None)
@click.option("--rank-suspect/--no-rank-suspect", default=None)
@with_service
def set_series(service: Service, name: str, **options: Any) -> None:
    """Create or revive a series, or change what you name and keep the rest."""
    old = service.call("GET", "series", name, missing_ok=True) or {}
    given = {field: value for field, value in options.items() if value is not None}
    body = {field: old.get(field) for field in _SERIES_FIELDS} | given
    if "variant" in given:
        body["rules"] = given.get("rules")
    elif isinstance(given.get("rules"), dict):
        body["rules"] = old.get("rules", {}) | given["rules"]
    if given.get("difficulty", "").lower() == "any" or (given.get("winnable") is False and "difficulty" not in given):
        body["difficulty"] = None
    show(service.call("PUT", "series", name, body=body))


@series.command("retire")
@click.argument("name")
@with_service
def retire_series(service: Service, name: str) -> None:
    """Open no more days of a series."""
    service.call("DELETE", "series", name)


@click.group()
def entry() -> None:
    """Rule on a player's entry in a challenge."""


@click.group()
def player() -> None:
    """Rename and ban players."""


def _add_ruling(name: str, disqualified: bool, summary: str) -> None:
    @entry.command(name, help=summary)
    @click.argument("challenge_id")
    @click.argument("player_id")
    @with_service
    def rule(service: Service, challenge_id: str, player_id: str) -> None:
        service.call("PATCH", "challenges", challenge_id, "entries", player_id, body={"disqualified": disqualified})


def _add_ban(name: str, banned: bool, summary: str) -> None:
    @player.command(name, help=summary)
    @click.argument("player_id")
    @with_service
    def ban(service: Service, player_id: str) -> None:
        show(service.call("PATCH", "players", player_id, body={"banned": banned}))


_add_ruling("disqualify", True, "Take an entry off its leaderboard.")
_add_ruling("reinstate", False, "Put a disqualified entry back.")
_add_ban("ban", True, "Take a player off every leaderboard, and keep them out of challenges.")
_add_ban("unban", False, "Lift a ban.")


@player.command("rename")
@click.argument("player_id")
@click.argument("name")
@click.option("--lock/--no-lock", default=True, show_default=True, help="Keep the player from changing it.")
@with_service
def rename_player(service: Service, player_id: str, name: str, lock: bool) -> None:
    """Give a player another name."""
    show(service.call("PATCH", "players", player_id, body={"name": name, "name_locked": lock}))
