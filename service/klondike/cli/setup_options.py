"""The options that describe a series, a day, a challenge or a round, and their form in a request."""

import json
from collections.abc import Callable
from typing import Any, TypeVar

import click

from klondike.engine import InvalidInput
from klondike.features.series.plan_csv.goal_text import read_goal

F = TypeVar("F", bound=Callable[..., None])
# The word that sends null for each field.
_NULLS = {"difficulty": "any", "move_limit": "none", "hint_limit": "none", "undo_limit": "none", "title": ""}


def json_option(context: click.Context, parameter: click.Parameter, text: str | None) -> Any:
    try:
        return text and json.loads(text)
    except ValueError:
        raise click.BadParameter("""Give JSON, such as '{"draw": 2}'.""") from None


def _goal_option(context: click.Context, parameter: click.Parameter, text: str | None) -> Any:
    try:
        return None if text is None else read_goal(text).as_json()
    except InvalidInput as fault:
        raise click.BadParameter(str(fault)) from None


def _limit_option(context: click.Context, parameter: click.Parameter, text: str | None) -> Any:
    return text if text is None or text.lower() == "none" else click.INT(text, parameter, context)


def _together(*options: Callable[[Any], Any]) -> Callable[[F], F]:
    def decorate(command: F) -> F:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def setup_options(command: F) -> F:
    return _together(
        click.option("--title"),
        click.option("--variant", help="Also resets the rules to the variant's own."),
        click.option("--rules", callback=json_option, help="Changes to the rules, as JSON."),
        click.option("--winnable/--no-winnable", default=None),
        click.option("--difficulty", help="easy, medium, hard or any."),
        click.option(
            "--goal", callback=_goal_option, help="Such as win, '20 cards', 'two sevens', QH or '400 points'."
        ),
        click.option("--move-limit", callback=_limit_option, help="A number, or none."),
        click.option("--scouting", help="allowed, ranked_lower or blocked."),
        click.option("--rank-by", help="time, moves or score."),
        click.option("--attempts", type=int),
        click.option("--time-limit-seconds", type=int),
        click.option("--hints/--no-hints", default=None),
        click.option("--hint-limit", callback=_limit_option, help="A number, which also allows hints, or none."),
        click.option("--undo-limit", callback=_limit_option, help="A number, or none."),
        click.option("--peek/--no-peek", default=None, help="Whether hints in practice may use hidden cards."),
        click.option("--guests/--no-guests", default=None),
        click.option("--rank-suspect/--no-rank-suspect", default=None),
    )(command)


def deal_options(command: F) -> F:
    return _together(
        click.option("--seed", help="Without this or --deck, the server chooses the deal."),
        click.option("--deck", "import", help="52 cards, or another program's deal as text."),
    )(command)


def challenge_options(command: F) -> F:
    window = _together(
        click.option("--opens-at", help="Such as 2030-01-31T18:00:00+01:00. Default: now."),
        click.option("--closes-at", help="Default: a day after it opens."),
    )
    return setup_options(deal_options(window(command)))


def as_fields(options: dict[str, Any]) -> dict[str, Any]:
    """The options that were given."""
    given = {name: value for name, value in options.items() if value is not None}
    if isinstance(given.get("hint_limit"), int):
        given.setdefault("hints", True)  # A command may send the old terms too, and those would say false.
    return {name: None if str(value).lower() == _NULLS.get(name) else value for name, value in given.items()}
