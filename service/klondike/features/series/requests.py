"""How requests describe series and their days."""

import base64
import re
from datetime import date
from functools import cache
from typing import Any, ClassVar
from zoneinfo import available_timezones

from marshmallow import ValidationError

from klondike.engine import InvalidInput
from klondike.engine.errors import quoted
from klondike.infra.core.errors import invalid
from klondike.infra.wire import inputs
from klondike.infra.wire.inputs import Input, Value

from ..challenges.requests import SetupInput
from ..challenges.setups import ORGANISERS_TERMS, Changes, Setup
from ..games.deal_input import DEAL_FIELDS, ChosenDealInput, deal_request
from .planning import DayRequest


def _as_changes(given: dict[str, Any]) -> Changes:
    given = {name: value for name, value in given.items() if (name, value) != ("rules", {})}
    return given | {"goal": given["goal"].as_json()} if "goal" in given else given


class DayChanges(SetupInput):
    """What is left out follows the series. Here `null` is a value for `difficulty`, `title` and the limits on play."""

    null_is_a_value: ClassVar[tuple[str, ...]] = ("difficulty", "move_limit", "hint_limit", "undo_limit", "title")

    def build(self, given: dict[str, Any]) -> Any:
        return _as_changes(given)


class DayPlan(DayChanges, ChosenDealInput):
    """What is left out follows the series and its weekday. Without a deal, the server chooses one now."""

    winnable = inputs.flag("Prove the goal within reach, and refuse a deal where it is not.")
    keep_deal = inputs.flag(
        "Keep the present plan's deal, rules, goal and par, and change only the rest. "
        "Send whatever chose them as it is in that plan's `given`."
    )

    def build(self, given: dict[str, Any]) -> DayRequest:
        keep_deal = given.pop("keep_deal", False)
        chosen = {name: given.pop(name) for name in DEAL_FIELDS if name in given}
        if chosen and given.get("difficulty"):
            raise ValidationError("A difficulty has the server choose the deal, so leave it out.", "difficulty")
        return DayRequest(_as_changes(given), deal_request(chosen).deal, keep_deal)


def _read_file(value: Any) -> bytes:
    try:
        return base64.b64decode("".join(value.split()), validate=True)
    except (AttributeError, ValueError):
        raise InvalidInput("Must be the file's bytes in base64.") from None


class PlanUpload(Input):
    file = Value(
        _read_file, {"type": "string", "contentEncoding": "base64"}, "A workbook or a CSV, in base64.", required=True
    )
    dates = inputs.choice(
        ["day-first", "month-first"], "How to read 03/04/2031. Default: as the file's other dates show."
    )


class Weekdays(Input):
    monday = inputs.nested(DayChanges, "")
    tuesday = inputs.nested(DayChanges, "")
    wednesday = inputs.nested(DayChanges, "")
    thursday = inputs.nested(DayChanges, "")
    friday = inputs.nested(DayChanges, "")
    saturday = inputs.nested(DayChanges, "")
    sunday = inputs.nested(DayChanges, "")


@cache
def _zones() -> dict[str, str]:
    return {name.lower(): name for name in available_timezones() - {"localtime", "Factory"}}


def _read_zone(value: Any) -> str:
    zone = _zones().get(inputs.read_text(value).strip().lower().replace(" ", "_"))
    if zone is None:
        raise InvalidInput(f"{quoted(value)} is not an IANA time zone, such as Europe/Paris or UTC.")
    return zone


def _read_time(value: Any) -> str:
    found = re.fullmatch(r"([01]?[0-9]|2[0-3]):([0-5][0-9])(:00)?", inputs.read_text(value).strip())
    if not found:
        raise InvalidInput("Must be a time on the 24-hour clock, such as 06:00.")
    return f"{found[1]:0>2}:{found[2]}"


class SeriesRequest(SetupInput):
    winnable = inputs.flag("Deal only what is proved winnable. Default: true.")
    timezone = Value(_read_zone, {"type": "string"}, "The IANA zone of its dates and `opens_time`. Default: `UTC`.")
    opens_time = Value(_read_time, {"type": "string"}, "When each day begins, such as `06:00`. Default: `00:00`.")
    weekdays = inputs.nested(Weekdays, "How the days of the week depart from the rest.")

    def build(self, given: dict[str, Any]) -> dict[str, Any]:
        given = {"winnable": True, **given}
        usual = Setup.of(given, ORGANISERS_TERMS)
        for weekday, changes in given.get("weekdays", {}).items():
            try:
                usual.changed(changes)
            except ValidationError as fault:
                raise ValidationError({"weekdays": {weekday: inputs.messages_of(fault)}}) from None
        return given


def read_date(value: Any) -> date:
    try:
        day = date.fromisoformat(value.strip())
    except ValueError:
        raise InvalidInput("Must be a date such as 2030-01-31.") from None
    # Far enough from the calendar's ends for any sum of days.
    return min(max(day, date(1970, 1, 1)), date(9000, 1, 1))


def date_field(description: str, **options: Any) -> Value:
    return Value(read_date, {"type": "string", "format": "date"}, description, **options)


def date_in_path(text: str) -> date:
    try:
        return read_date(text)
    except InvalidInput as fault:
        raise invalid({"date": [str(fault)]}) from None


class PastQuery(Input):
    before = date_field("Default: today, in the series' time zone.")
    days = inputs.whole_in_query(1, 100, "How many days to look back. Default: 30.")


class CalendarQuery(Input):
    first = date_field("Default: today, in the series' time zone.", data_key="from")
    days = inputs.whole_in_query(
        1, 100, "How many days. Default: 31, or for a file up to 400, to the last one planned."
    )
    format = inputs.choice(["json", "csv", "xlsx"], "Default: `json`.")
