"""The requests that deal games."""

from typing import Any, NamedTuple

from marshmallow import ValidationError

from klondike.infra.wire import inputs
from klondike.infra.wire.inputs import Input, Value, read_text

from .deal_input import ChosenDealInput, ConditionsInput, DealRequest, RulesInput, WinnableInput, deal_request
from .grants import MAX_HINT_LIMIT

MOST_DEALS = 50


class PlayerReference(Input):
    id = inputs.text("A player who exists, guest or not.")
    subject = Value(lambda value: read_text(value, 1000), {"type": "string"}, "In place of `id`: their token's `sub`.")
    issuer = inputs.text("With `subject`: its `iss`. Leave it out for tokens signed with the site's player secret.")
    name = inputs.text("With `subject`: their name, if they have not signed in before.")

    def build(self, given: dict[str, Any]) -> dict[str, Any]:
        if ("id" in given and len(given) > 1) or not (given.get("id") or given.get("subject")):
            raise ValidationError("Give id alone, or subject with any issuer and name.")
        return given


def metadata_field() -> Value:
    return inputs.text_map(10, 40, 200, "Up to 10 strings of your own. They come back with the result.")


class GameRequest(NamedTuple):
    deal: DealRequest
    hints: bool
    time_limit_seconds: int | None
    metadata: dict[str, str] | None
    player: dict[str, str] | None
    hint_limit: int | None
    peek: bool


class NewGame(RulesInput, ChosenDealInput, WinnableInput, ConditionsInput):
    hints = inputs.flag("Allow hints. Default: true.")
    hint_limit = inputs.whole(0, MAX_HINT_LIMIT, "How many hints are given. Default: any number.")
    peek = inputs.flag("Allow hints that use the hidden cards. Default: true.")
    time_limit_seconds = inputs.whole(1, 7 * 86_400, "From the deal on. The game then cannot be paused.")
    metadata = metadata_field()
    player = inputs.nested(PlayerReference, "With the organiser's key: whose game it is.")

    def build(self, given: dict[str, Any]) -> GameRequest:
        return GameRequest(
            deal_request(given),
            given.get("hints", True),
            given.get("time_limit_seconds"),
            given.get("metadata") or None,
            given.get("player"),
            given.get("hint_limit"),
            given.get("peek", True),
        )


class DealPackRequest(RulesInput, WinnableInput, ConditionsInput):
    count = inputs.whole(1, MOST_DEALS, "Default: 1.")

    def build(self, given: dict[str, Any]) -> tuple[DealRequest, int]:
        return deal_request(given), given.get("count", 1)
