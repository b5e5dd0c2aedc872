"""The requests that grant something."""

from datetime import date
from typing import Any, NamedTuple

from marshmallow import ValidationError

from klondike.engine.conditions import MAX_UNDO_LIMIT
from klondike.infra.wire import inputs
from klondike.infra.wire.inputs import Input

from ..games.grants import MAX_HINT_LIMIT, Grant
from ..series.requests import date_field

MOST_ATTEMPTS = 100


class GameGrant(Input):
    hints = inputs.whole(0, MAX_HINT_LIMIT, "Added to `hints_left`.")
    undos = inputs.whole(0, MAX_UNDO_LIMIT, "Added to `undos_left`.")

    def build(self, given: dict[str, Any]) -> Grant:
        if not any(given.values()):
            raise ValidationError("Grant at least one hint or one undo.", "hints")
        return Grant(**given)


class MoreAttempts(NamedTuple):
    challenge_id: str
    attempts: int


class Excuse(NamedTuple):
    series: str
    day: date


class PlayerGrant(Input):
    challenge_id = inputs.text("One that has not closed, and is not a race.")
    attempts = inputs.whole(1, MOST_ATTEMPTS, "With `challenge_id`: how many more they may begin. Default: 1.")
    series = inputs.text("In place of `challenge_id`: a series' name.")
    excuse = date_field("With `series`: the day to pass over in their streak, within a year of today.")

    def build(self, given: dict[str, Any]) -> MoreAttempts | Excuse:
        if given.keys() == {"series", "excuse"}:
            return Excuse(given["series"].strip().lower(), given["excuse"])
        if given.keys() - {"attempts"} == {"challenge_id"}:
            return MoreAttempts(given["challenge_id"].strip().lower(), given.get("attempts", 1))
        field = "excuse" if "series" in given else "series" if "excuse" in given else "challenge_id"
        raise ValidationError("Give either challenge_id and attempts, or series and excuse.", field)
