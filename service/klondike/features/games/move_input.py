"""How a request describes actions, alone or as a whole record."""

import contextlib
from collections.abc import Callable, Collection, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from marshmallow import ValidationError

from klondike.engine import Action, Conditions, Deal, InvalidInput, Rules
from klondike.engine.actions import PILE_NAMES, parse_pile
from klondike.engine.cards import parse_card
from klondike.engine.errors import quoted
from klondike.engine.log import MAX_ACTIONS
from klondike.infra.core.slices import in_slices
from klondike.infra.wire import inputs
from klondike.infra.wire.inputs import Input, Value, component, read_text
from klondike.play.batches import Moves

from .deal_input import ChosenDealInput, ConditionsInput, RulesInput, deal_request

MAX_BATCH = 1000
TABLEAU = PILE_NAMES[:7]
PLAIN_TYPES = ("draw", "recycle", "undo", "finish", "resign")
DESTINATIONS = (*TABLEAU, "foundation")
SOURCES = (*TABLEAU, "waste", "foundation")


def _pile(names: Collection[str], **options: Any) -> Value:
    def read(value: Any) -> int:
        text = read_text(value, 32)
        with contextlib.suppress(InvalidInput):
            if PILE_NAMES[pile := parse_pile(text)] in names:
                return pile
        raise InvalidInput(f"{quoted(text)} is not one of {', '.join(names)}.")

    return Value(read, {}, **options)


def action_reader(plain_types: Sequence[str], destinations: Sequence[str]) -> Callable[[Any], Action]:
    class ActionInput(Input):
        type = inputs.choice(("move", *plain_types), "", required=True)
        card = Value(lambda value: parse_card(read_text(value, 32)), {})
        to = _pile(destinations)
        source = _pile(SOURCES, data_key="from")

        def build(self, given: dict[str, Any]) -> Action:
            for name in ("card", "to", "source"):
                if given["type"] != "move" and name in given:
                    raise ValidationError("Only a move takes this field.", "from" if name == "source" else name)
                if given["type"] == "move" and name not in given and name != "source":
                    raise ValidationError("A move needs this field.", name)
            return Action(**given)

    schema = ActionInput()

    # There are only a few thousand valid actions, and the schema costs several times what playing one does.
    @lru_cache(maxsize=8192)
    def validated(*items: tuple[str, Any]) -> Action:
        return schema.load(dict(items))  # type: ignore[no-any-return]

    def read(value: Any) -> Action:
        try:
            return validated(*value.items())
        except (AttributeError, TypeError):  # Not an object of plain values: the schema will say what is wrong.
            return schema.load(value)  # type: ignore[no-any-return]

    return read


def action_list(read: Callable[[Any], Action], name: str, least: int, most: int, description: str) -> Value:
    def read_all(value: Any) -> list[Action]:
        if not isinstance(value, list) or not least <= len(value) <= most:
            raise InvalidInput(f"Must be an array of {least} to {most} actions.")
        actions = []
        try:
            for item in in_slices(value):
                actions.append(read(item))
        except ValidationError as fault:
            raise ValidationError({len(actions): inputs.messages_of(fault)}) from None
        return actions

    json_schema = {"type": "array", "items": component(name), "minItems": least, "maxItems": most}
    return Value(read_all, json_schema, description, required=least > 0)


_read_action = action_reader(PLAIN_TYPES, DESTINATIONS)


class MovesRequest(Input):
    moves = action_list(_read_action, "Action", 1, MAX_BATCH, "Applied in order.")
    version = inputs.whole(0, 2**53 - 1, "The version that the moves were chosen at. If stale, nothing is applied.")

    def load(self, data: Any, **options: Any) -> Any:
        """A sound request needs only its two fields' own checks. The schema, which costs more, words any refusal."""
        if type(data) is dict and data.keys() <= self.fields.keys():
            fields: Any = self.fields
            with contextlib.suppress(InvalidInput, ValidationError):
                version = None if data.get("version") is None else fields["version"].read(data["version"])
                return Moves(fields["moves"].read(data.get("moves")), version)
        return super().load(data, **options)

    def build(self, given: dict[str, Any]) -> Moves:
        return Moves(given["moves"], given.get("version"))


class GameRecord(NamedTuple):
    variant: str
    rules: Rules
    deal: Deal
    actions: Sequence[Action]
    elapsed_ms: int
    time_up: bool
    conditions: Conditions


class RecordRequest(RulesInput, ChosenDealInput, ConditionsInput):
    moves = action_list(_read_action, "Action", 0, MAX_ACTIONS + 1, "Every action from the deal on.")
    elapsed_ms = inputs.whole(0, 10**12, "How long the game took, for timed scoring. Default: 0.")
    time_up = inputs.flag("The game ran out of time after these moves.")
    times = inputs.Value(
        lambda times: None,
        {"type": "array", "items": component("RequestTime")},
        "Ignored. An entry's record has it, for the organiser.",
    )
    player = inputs.Value(lambda player: None, component("PlayerName"), "Ignored. An entry's record has it.")

    def build(self, given: dict[str, Any]) -> Any:
        variant, rules, deal, _, _, conditions = deal_request(given)
        if deal is None:
            advice = "Give seed, deck, import or number. A game's record has its seed or deck once the deal is public."
            raise ValidationError(advice, "seed")
        moves, elapsed_ms = given.get("moves", ()), given.get("elapsed_ms", 0)
        return GameRecord(variant, rules, deal, moves, elapsed_ms, given.get("time_up", False), conditions)


class DeletionQuery(Input):
    when = inputs.choice(["untouched"], "Delete it only if nothing has been played. It then counts nowhere.")


class EventsQuery(Input):
    since = inputs.whole_in_query(0, 10**15, "Leave out the events up to this version. Default: 0.")


class StreamQuery(Input):
    since = inputs.whole_in_query(0, 10**15, "Resume after this version. `Last-Event-ID` takes precedence.")
