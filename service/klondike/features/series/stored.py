"""Series as the service keeps them."""

from datetime import date, datetime, time
from typing import Annotated, Any
from zoneinfo import ZoneInfo

from klondike.engine import Conditions
from klondike.engine.conditions import PLAIN
from klondike.infra.storage.codecs import Codec, Packed, Stored
from klondike.infra.storage.records import Record
from klondike.play.codecs import StoredConditions, StoredRules, pack_conditions
from klondike.results.entries import Day

from ..challenges.setups import WEEKDAYS, Changes, Setup, Terms
from ..games.deal_input import DealRequest

DAILY_CONDITIONS = Conditions(scouting="ranked_lower")


class Series(Stored):
    id: str  # its name
    variant: str
    rules: StoredRules
    winnable: bool
    difficulty: str | None
    terms: Terms
    timezone: str
    retired: bool = False
    conditions: StoredConditions = PLAIN
    title: str | None = None
    opens_time: str = "00:00"
    weekdays: dict[str, Changes] = {}  # noqa: RUF012  # msgspec copies an empty default.

    @property
    def setup(self) -> Setup:
        deal = DealRequest(self.variant, self.rules, None, self.winnable, self.difficulty, self.conditions)
        return Setup(deal, self.terms, self.title)

    def setup_on(self, day: date) -> Setup:
        changes = self.weekdays.get(WEEKDAYS[day.weekday()])
        return self.setup.changed(changes) if changes else self.setup

    def deals_by_field(self) -> dict[str, DealRequest]:
        """What its days ask for, each under the field of a request that sets its goal."""
        usual = {"goal": self.setup.deal} if len(self.weekdays) < len(WEEKDAYS) else {}
        return usual | {f"weekdays.{day}.goal": self.setup.changed(one).deal for day, one in self.weekdays.items()}

    def challenge_id(self, day: date) -> str:
        return Day(self.id, day.isoformat()).challenge_id

    def opens_at(self, day: date) -> int:
        opening = datetime.combine(day, time.fromisoformat(self.opens_time), ZoneInfo(self.timezone))
        return int(opening.timestamp()) * 1000


_SERIES = Codec("series", Series)
_BY_NAME = Packed(
    list[list[Any]],
    lambda series: [[name, *_SERIES.fields_of(one)] for name, one in series.items()],
    lambda rows: {name: _SERIES.from_fields(name, fields) for name, *fields in rows},
)


class Catalogue(Record):
    """Every series, in one record, so that listing them needs no index."""

    id: str
    series: Annotated[dict[str, Series], _BY_NAME]
    expires_at: int


def _with_dailys_conditions(old: list[Any]) -> list[Any]:
    rows, *rest = old
    return [[[*row, pack_conditions(DAILY_CONDITIONS)] if row[0] == "daily" else row for row in rows], *rest]


CATALOGUE = Codec("series", Catalogue, version=2, upgrades={1: _with_dailys_conditions})
