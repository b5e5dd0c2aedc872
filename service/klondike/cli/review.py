"""The command that reviews a game's record."""

import json
from collections.abc import Iterator
from typing import Any, BinaryIO

import click

from klondike.engine import Action, Game

_BARS = "▁▂▃▄▅▆▇█"
_PLOT_WIDTH = 72


@click.command()
@click.argument("record", type=click.File("rb"))
@click.option("--json", "as_json", is_flag=True, help="Print what POST /v1/reviews answers.")
def review(record: BinaryIO, as_json: bool) -> None:
    """Review a game: its chances, mistakes, accuracy and luck.

    RECORD is a file with the game's record, as GET /v1/games/{id}/record gives it; - is standard input.
    """
    game = _replayed(record.read())

    from klondike.solver import exact, review

    exact.warm_up()
    found = review.review(game).as_json()
    click.echo(json.dumps(found) if as_json else "\n".join(_in_words(found)))


def _replayed(text: bytes) -> Game:
    from klondike.features.games.move_input import RecordRequest
    from klondike.features.games.replays import replay_record
    from klondike.infra.core.errors import Problem
    from klondike.infra.wire.inputs import load

    try:
        given = json.loads(text)
    except ValueError as fault:
        raise click.UsageError(f"The record is not JSON: {fault}") from None
    try:
        return replay_record(load(RecordRequest(), given))[0]
    except Problem as problem:
        raise click.UsageError(problem.detail or problem.code) from None


def _in_words(review: dict[str, Any]) -> Iterator[str]:
    def amount(share: float, sign: str = "") -> str:
        return f"{52 * share:{sign}.1f} cards" if review["measure"] == "cards" else f"{share:{sign}.0%}"

    chances = [step["chance"] for step in review["steps"]]
    width = min(len(chances), _PLOT_WIDTH)
    shown = [chances[column * (len(chances) - 1) // max(1, width - 1)] for column in range(width)]
    plot = "".join([_BARS[round(chance * (len(_BARS) - 1))] for chance in shown])
    yield f"Chance    {amount(chances[0])} {plot} {amount(chances[-1])}"
    yield f"Accuracy  {review['accuracy']:.0f}"
    yield f"Luck      {amount(review['luck'], '+')}"
    yield _hindsight(review)
    for mistake in review["mistakes"]:
        yield (
            f"Action {mistake['version']}: {mistake['grade']}. {_as_text(mistake['move'])} gave away "
            f"{amount(mistake['loss'])}. Better was {_as_text(mistake['better'])} ({mistake['reason']})."
        )


def _hindsight(review: dict[str, Any]) -> str:
    if review["winnable"] is None:
        return "It was not proved whether the deal could be won."
    if not review["winnable"]:
        return "The deal could not be won, even with every card known."
    if review["lost_at"] is None:
        return "The deal could be won."
    return f"The deal could be won until action {review['lost_at']}{', which was only bad luck' * review['unlucky']}."


def _as_text(action: dict[str, str]) -> str:
    return str(Action.parse(f"{action['card']}>{action['to']}")) if action["type"] == "move" else action["type"]
