"""How a request asks for a page of a ranking."""

from typing import Any

from marshmallow import ValidationError

from klondike.engine import InvalidInput
from klondike.engine.errors import quoted
from klondike.infra.core.tokens import ID_PATTERN
from klondike.infra.wire import inputs
from klondike.infra.wire.inputs import Input, Value

from ..groups.service import MOST_PLAYERS


def _read_ids(value: Any) -> list[str]:
    ids = sorted(set(value.lower().replace(",", " ").split()))
    if not 1 <= len(ids) <= MOST_PLAYERS:
        raise InvalidInput(f"Give 1 to {MOST_PLAYERS} ids, with commas between them.")
    if wrong := next((one for one in ids if not ID_PATTERN.fullmatch(one)), None):
        raise InvalidInput(f"{quoted(wrong)} is not a player's id.")
    return ids


class RankingQuery(Input):
    limit = inputs.whole_in_query(1, 1000, "Default: 50. For a file it is 1000, or every row for the organiser.")
    offset = inputs.whole_in_query(0, 10**9, "How many places to skip.")
    around = inputs.choice(["me"], "Centre the page on the caller, if they are ranked.")
    format = inputs.choice(["json", "csv", "xlsx"], "Default: `json`.")
    group = inputs.text("A group's id: rank its members among themselves.")
    players = Value(_read_ids, {"type": "string"}, f"Up to {MOST_PLAYERS} ids with commas between: rank only them.")

    def build(self, given: dict[str, Any]) -> dict[str, Any]:
        if "group" in given and "players" in given:
            raise ValidationError("Give group or players, not both.", "players")
        return given
