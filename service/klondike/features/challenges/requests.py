"""How requests describe challenges, series and days, and ask for boards."""

import base64
import re
from datetime import date
from functools import cache
from typing import Any, ClassVar, NamedTuple
from zoneinfo import available_timezones

from marshmallow import ValidationError

from klondike.engine import InvalidInput
from klondike.engine.errors import quoted
from klondike.infra.core.clock import DAY_MS
from klondike.infra.core.errors import invalid
from klondike.infra.core.tokens import ID_PATTERN
from klondike.infra.wire import inputs
from klondike.infra.wire.inputs import Input, Value
from klondike.infra.wire.paging import PageQuery

from ..accounts.names import read_line
from ..games.deal_input import DEAL_FIELDS, ChosenDealInput, ConditionsInput, RulesInput, WinnableInput, deal_request
from ..series.planning import DayRequest
from . import moderation
from .setups import Changes, Setup, Terms

RANKINGS = ("time", "moves", "score")
STATUSES = ("scheduled", "open", "closed")
MOST_PLAYERS = 200


def line_field(longest: int, description: str, **options: Any) -> Value:
    json_schema = {"type": "string", "minLength": 1, "maxLength": longest}
    return Value(lambda value: read_line(value, longest), json_schema, description, **options)


class SetupInput(RulesInput, WinnableInput, ConditionsInput):
    title = line_field(100, "For players to see.")
    rank_by = inputs.choice(
        RANKINGS, "By `time` and `moves`, the goal and then more cards come first. Default: `time`."
    )
    attempts = inputs.whole(1, 100, "For each player, whose best is ranked. Default: 1.")
    time_limit_seconds = inputs.whole(1, 7 * 86_400, "For each attempt. Default: 3600.")
    hints = inputs.flag("Allow fair hints. Default: false.")
    guests = inputs.flag("Admit guests. Default: true.")
    rank_suspect = inputs.flag("Rank wins of under 150 ms a move. Default: true, but false for the series `daily`.")


class ChallengeRequest(NamedTuple):
    setup: Setup
    opens_at: int | None
    closes_at: int | None

    def window(self, now: int, path: str = "") -> tuple[int, int]:
        """`path` is where in the body this request lies, for a refusal to name."""
        opens_at = self.opens_at or now
        closes_at = self.closes_at or opens_at + DAY_MS
        if closes_at <= opens_at:
            raise invalid({f"{path}closes_at": ["Must be after opens_at, which is now unless given."]})
        if closes_at > now + 366 * DAY_MS:
            field = "closes_at" if self.closes_at else "opens_at"
            raise invalid({f"{path}{field}": ["A challenge must close within a year."]})
        return opens_at, closes_at


class NewChallenge(SetupInput, ChosenDealInput):
    opens_at = inputs.moment("Default: now.")
    closes_at = inputs.moment("No attempt begins from then on. Default: a day after `opens_at`.")

    def build(self, given: dict[str, Any]) -> ChallengeRequest:
        return ChallengeRequest(Setup.of(given, Terms()), given.get("opens_at"), given.get("closes_at"))


def _as_changes(given: dict[str, Any]) -> Changes:
    return given | {"goal": given["goal"].as_json()} if "goal" in given else given


class DayChanges(SetupInput):
    """What is left out follows the series. Here `null` is a value for `difficulty`, `move_limit` and `title`."""

    null_is_a_value: ClassVar[tuple[str, ...]] = ("difficulty", "move_limit", "title")

    def build(self, given: dict[str, Any]) -> Any:
        return _as_changes(given)


class DayPlan(DayChanges, ChosenDealInput):
    """What is left out follows the series and its weekday. Without a deal, the server chooses one now."""

    winnable = inputs.flag("Prove the goal within reach, and refuse a deal where it is not.")

    def build(self, given: dict[str, Any]) -> DayRequest:
        chosen = {name: given.pop(name) for name in DEAL_FIELDS if name in given}
        if chosen and given.get("difficulty"):
            raise ValidationError("A difficulty has the server choose the deal, so leave it out.", "difficulty")
        return DayRequest(_as_changes(given), deal_request(chosen).deal)


def _read_file(value: Any) -> bytes:
    try:
        return base64.b64decode("".join(value.split()), validate=True)
    except (AttributeError, ValueError):
        raise InvalidInput("Must be the file's bytes in base64.") from None


class PlanUpload(Input):
    file = Value(_read_file, {"type": "string", "contentEncoding": "base64"}, "A CSV, in base64.", required=True)
    dates = inputs.choice(["day-first", "month-first"], "How to read 03/04/2031. Without this, such a date is a fault.")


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
        usual = Setup.of(given, Terms())
        for weekday, changes in given.get("weekdays", {}).items():
            try:
                usual.changed(changes)
            except ValidationError as fault:
                raise ValidationError({"weekdays": {weekday: inputs.messages_of(fault)}}) from None
        return given


class EntryRequest(Input):
    practice = inputs.flag("Play the deal unranked, once it is public.")


class Ruling(Input):
    disqualified = inputs.flag("False reinstates the entry, and ranks it even if it is suspect.", required=True)
    reason = line_field(500, "The player sees it. It replaces any earlier one.")


def _read_ids(value: Any) -> list[str]:
    ids = sorted(set(value.lower().replace(",", " ").split()))
    if not 1 <= len(ids) <= MOST_PLAYERS:
        raise InvalidInput(f"Give 1 to {MOST_PLAYERS} ids, with commas between them.")
    if wrong := next((one for one in ids if not ID_PATTERN.fullmatch(one)), None):
        raise InvalidInput(f"{quoted(wrong)} is not a player's id.")
    return ids


class BoardQuery(Input):
    limit = inputs.whole_in_query(1, 1000, "Default: 50. For CSV it is 1000, or every row for the organiser.")
    offset = inputs.whole_in_query(0, 10**9, "How many places to skip.")
    around = inputs.choice(["me"], "Centre the page on the caller, if they are ranked.")
    format = inputs.choice(["json", "csv"], "Default: `json`.")
    group = inputs.text("A group's id: rank its members among themselves.")
    players = Value(_read_ids, {"type": "string"}, f"Up to {MOST_PLAYERS} ids with commas between: rank only them.")

    def build(self, given: dict[str, Any]) -> dict[str, Any]:
        if "group" in given and "players" in given:
            raise ValidationError("Give group or players, not both.", "players")
        return given


class EntriesQuery(PageQuery):
    limit = inputs.whole_in_query(1, 100, f"Default: {moderation.DEFAULT_LIMIT}.")
    show = inputs.choice(moderation.SHOWN, "`flagged` is wins that are suspect or have a signal. Default: `all`.")


class ChallengesQuery(PageQuery):
    series = Value(lambda text: inputs.read_text(text).strip().lower(), {"type": "string"}, "Only its days.")
    status = inputs.choice(STATUSES, "Default: any.")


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
    days = inputs.whole_in_query(1, 100, "How many days. Default: 31.")
