"""How a request describes a deal."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, ClassVar, NamedTuple

from marshmallow import ValidationError

from klondike.engine import VARIANTS, Conditions, Deal, Goal, InvalidInput, Rules
from klondike.engine.bounds import fewest_moves
from klondike.engine.conditions import MAX_MOVE_LIMIT, MAX_UNDO_LIMIT, PLAIN, SCOUTINGS
from klondike.engine.rules import DEFAULT_VARIANT, MAX_PASSES, SCORINGS
from klondike.imports import PROGRAMS, deal_for_number, read_deal
from klondike.infra.core.errors import invalid
from klondike.infra.solver_pool.winnable import DIFFICULTIES
from klondike.infra.wire import inputs
from klondike.infra.wire.inputs import Input, Value, component, read_text

_SAFE_INTEGER = 2**53 - 1
DEAL_FIELDS = ("seed", "deck", "import", "number")
LONGEST_IMPORT = 16_384


class DealRequest(NamedTuple):
    variant: str
    rules: Rules
    deal: Deal | None  # None leaves the choice to the server
    winnable: bool = False
    difficulty: str | None = None
    conditions: Conditions = PLAIN

    @property
    def any_win_will_do(self) -> bool:
        """Whether a line that wins outright is sure to reach the goal too."""
        return self.conditions.goal.type != "score" and self.conditions.move_limit is None

    def check_possible(self, field: str = "move_limit") -> None:
        """Refuse to look for a winnable deal where there is none. One that the request gives is for the solver."""
        limit = self.conditions.move_limit
        if not self.winnable or self.deal or limit is None:
            return
        if limit < (fewest := fewest_moves(self.conditions.goal, self.rules)):
            cause = f"No deal can be won within a move_limit of {limit}: that goal takes at least {fewest} moves."
            raise invalid({field: [f"{cause} Raise the limit, or ease the goal."]})


def _read_seed(value: Any) -> Deal:
    if type(value) in (int, float):
        if not abs(value) <= _SAFE_INTEGER or value % 1:
            raise InvalidInput("A number is a seed only if whole and within ±(2^53 - 1). Send it as a string.")
        value = str(int(value))
    if not isinstance(value, str):
        raise InvalidInput("Must be a string or a whole number.")
    return Deal.from_seed(read_text(value, 4096))


def _read_deck(value: Any) -> Deal:
    if not isinstance(value, list) or len(value) > 104 or not all(isinstance(card, str) for card in value):
        raise InvalidInput('Must be an array of 52 cards, such as ["JS", "QC", …].')
    return Deal.from_deck([read_text(card, 32) for card in value])


def seed_field(description: str) -> Value:
    forms = [
        {"type": "string", "minLength": 1, "maxLength": 128},
        {"type": "integer", "minimum": -_SAFE_INTEGER, "maximum": _SAFE_INTEGER},
    ]
    return Value(_read_seed, {"anyOf": forms}, description)


class RuleOverrides(Input):
    null_is_a_value: ClassVar[tuple[str, ...]] = ("passes",)

    draw = inputs.whole(1, 3, "Cards turned at a time.")
    passes = inputs.whole(1, MAX_PASSES, "Trips through the stock. Here `null` is a value: no limit.")
    reshuffle = inputs.flag("A recycle shuffles the waste. Needs a limit on `passes`.")
    blind_draw = inputs.flag("Only the waste's top card is ever shown.")
    partial_runs = inputs.flag("Part of a run may move between piles.")
    take_back = inputs.flag("A foundation's top card may return to the tableau.")
    thoughtful = inputs.flag("Every card is shown. Not with `blind_draw`.")
    undo = inputs.flag("Moves can be undone.")
    scoring = inputs.choice(SCORINGS, "The scoring system.", named="Scoring")


def overridden(rules: Rules, overrides: dict[str, Any]) -> Rules:
    try:
        return replace(rules, **overrides) if overrides else rules
    except InvalidInput as fault:
        raise ValidationError(str(fault), "rules") from None


class RulesInput(Input):
    variant = inputs.choice(VARIANTS, f"Default: `{DEFAULT_VARIANT}`.", named="VariantName")
    rules = inputs.nested(RuleOverrides, "Changes to the variant's rules.")


def import_field(read: Callable[[str], Any], description: str) -> Value:
    json_schema = {"type": "string", "maxLength": LONGEST_IMPORT}
    return Value(
        lambda value: read(read_text(value, LONGEST_IMPORT)),
        json_schema,
        description,
        data_key="import",
        attribute="import",
    )


def _read_game_number(value: Any) -> str:
    if type(value) is int and abs(value) <= _SAFE_INTEGER:
        return str(value)
    if not isinstance(value, str):
        raise InvalidInput("Must be a string, since JavaScript would round a long number.")
    return read_text(value)


class GameNumber(Input):
    program = inputs.choice(PROGRAMS, "Whose numbering it is.", required=True)
    value = Value(_read_game_number, {"type": "string", "maxLength": 128}, "As that program shows it.", required=True)

    def build(self, given: dict[str, Any]) -> Deal:
        try:
            return deal_for_number(given["program"], given["value"])
        except InvalidInput as fault:
            raise ValidationError({"value": [str(fault)]}) from None


class ChosenDealInput(Input):
    seed = seed_field("The same seed always gives the same deal.")
    deck = Value(
        _read_deck, {"type": "array", "items": component("Card"), "minItems": 52, "maxItems": 52}, "Top card first."
    )
    imported = import_field(
        read_deal, "A deal as text: a PySol board, a Solvitaire deal, a ShootMe string or 52 cards. Kept as a `deck`."
    )
    number = inputs.nested(GameNumber, "Another program's game number. Kept as a `deck`.")


class WinnableInput(Input):
    winnable = inputs.flag("Have the server choose a deal that it has proved winnable. Not with a deal of your own.")
    difficulty = inputs.choice(DIFFICULTIES, "Implies `winnable`.", named="Difficulty")


class ConditionsInput(Input):
    goal = Value(Goal.from_json, component("Goal"), "What wins the game. Default: all 52 cards.")
    move_limit = inputs.whole(
        1, MAX_MOVE_LIMIT, "The game is lost once this many moves are made, undone ones included."
    )
    scouting = inputs.choice(SCOUTINGS, "What undoing a move that showed a card costs.", named="Scouting")
    undo_limit = inputs.whole(0, MAX_UNDO_LIMIT, "How many undos are accepted. Default: any number.")


def read_conditions(given: dict[str, Any], rules: Rules) -> Conditions:
    named = {name: given[name] for name in Conditions._fields if name in given}
    conditions = Conditions(**named) if named else PLAIN
    try:
        conditions.check(rules)
    except InvalidInput as fault:
        raise ValidationError(str(fault), "goal") from None
    return conditions


def deal_request(given: dict[str, Any]) -> DealRequest:
    variant = given.get("variant", DEFAULT_VARIANT)
    rules = overridden(VARIANTS[variant].rules, given.get("rules", {}))
    chosen = [name for name in DEAL_FIELDS if name in given]
    if len(chosen) > 1:
        raise ValidationError(f"Give {chosen[0]} or {chosen[1]}, not both.", chosen[1])
    deal, difficulty = given[chosen[0]] if chosen else None, given.get("difficulty")
    winnable = given.get("winnable", difficulty is not None)
    if difficulty and not winnable:
        raise ValidationError(
            "Only a winnable deal has a difficulty. Leave out winnable, or set it true.", "difficulty"
        )
    if deal and winnable:
        field = "difficulty" if difficulty else "winnable"
        raise ValidationError(f"The server chooses a winnable deal, so leave out {chosen[0]}.", field)
    return DealRequest(variant, rules, deal, winnable, difficulty, read_conditions(given, rules))
