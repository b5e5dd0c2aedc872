"""How requests describe challenges and series."""

from datetime import date
from functools import cache
from typing import Any, NamedTuple
from zoneinfo import available_timezones

from marshmallow import ValidationError

from ..core.clock import DAY_MS
from ..core.errors import invalid
from ..engine import InvalidInput
from ..engine.errors import quoted
from ..games.deal_input import ChosenDealInput, DealRequest, RulesInput, WinnableInput, deal_request
from ..wire import inputs
from ..wire.inputs import Input, Value
from .stored import Terms

RANKINGS = ("time", "moves", "score")


class TermsInput(Input):
    rank_by = inputs.choice(RANKINGS, "By `time` and `moves`, more cards come first. Default: `time`.")
    attempts = inputs.whole(1, 100, "For each player, whose best is ranked. Default: 1.")
    time_limit_seconds = inputs.whole(1, 7 * 86_400, "For each attempt. Default: 3600.")
    hints = inputs.flag("Allow fair hints. Default: false.")
    guests = inputs.flag("Admit guests. Default: true.")
    rank_suspect = inputs.flag("Rank wins of under 150 ms a move. Default: true, but false for the series `daily`.")


def _terms(given: dict[str, Any], deal: DealRequest) -> dict[str, Any]:
    if given.get("rank_by") == "score" and deal.rules.scoring == "none":
        raise ValidationError("Ranking by score needs a variant, or rules, with a scoring system.", "rank_by")
    return {name: given[name] for name in Terms.__struct_fields__ if name in given}


class ChallengeRequest(NamedTuple):
    deal: DealRequest
    terms: Terms
    opens_at: int | None
    closes_at: int | None

    def window(self, now: int) -> tuple[int, int]:
        opens_at = self.opens_at or now
        closes_at = self.closes_at or opens_at + DAY_MS
        if closes_at <= opens_at:
            raise invalid({"closes_at": ["Must be after opens_at, which is now unless given."]})
        if closes_at > now + 366 * DAY_MS:
            raise invalid({"closes_at" if self.closes_at else "opens_at": ["A challenge must close within a year."]})
        return opens_at, closes_at


class NewChallenge(RulesInput, ChosenDealInput, WinnableInput, TermsInput):
    opens_at = inputs.moment("Default: now.")
    closes_at = inputs.moment("No attempt begins from then on. Default: a day after `opens_at`.")

    def build(self, given: dict[str, Any]) -> ChallengeRequest:
        deal = deal_request(given)
        return ChallengeRequest(deal, Terms(**_terms(given, deal)), given.get("opens_at"), given.get("closes_at"))


@cache
def _zones() -> dict[str, str]:
    return {name.lower(): name for name in available_timezones() - {"localtime", "Factory"}}


def _read_zone(value: Any) -> str:
    zone = _zones().get(inputs.read_text(value).strip().lower().replace(" ", "_"))
    if zone is None:
        raise InvalidInput(f"{quoted(value)} is not an IANA time zone, such as Europe/Paris or UTC.")
    return zone


class SeriesRequest(RulesInput, WinnableInput, TermsInput):
    winnable = inputs.flag("Deal only what is proved winnable. Default: true.")
    timezone = Value(_read_zone, {"type": "string"}, "The IANA zone whose midnight begins each day. Default: `UTC`.")

    def build(self, given: dict[str, Any]) -> tuple[DealRequest, dict[str, Any], str]:
        deal = deal_request({"winnable": True, **given})
        return deal, _terms(given, deal), given.get("timezone", "UTC")


class EntryRequest(Input):
    practice = inputs.flag("Play the deal unranked, once it is public.")


class Ruling(Input):
    disqualified = inputs.flag("False reinstates the entry.", required=True)


class BoardQuery(Input):
    limit = inputs.whole_in_query(1, 1000, "Default: 50, or 1000 for CSV.")
    offset = inputs.whole_in_query(0, 10**9, "How many places to skip.")
    around = inputs.choice(["me"], "Centre the page on the caller, if they are ranked.")
    format = inputs.choice(["json", "csv"], "Default: `json`.")


def _read_date(value: Any) -> date:
    try:
        day = date.fromisoformat(value.strip())
    except ValueError:
        raise InvalidInput("Must be a date such as 2030-01-31.") from None
    return max(day, date(1970, 1, 1))


class PastQuery(Input):
    before = Value(_read_date, {"type": "string", "format": "date"}, "Default: today, in the series' time zone.")
    days = inputs.whole_in_query(1, 100, "How many days to look back. Default: 30.")
