"""Challenges and series as the service keeps them."""

from typing import Annotated, Any

from ..games.deal_input import DealRequest
from ..play.forms import StoredDeal, StoredRules
from ..play.secrecy import may_show_deal
from ..results.values import Day
from ..storage.codecs import Codec, Packed, Part, Stored, unchanged
from ..storage.records import Record


class Terms(Part):
    rank_by: str = "time"
    attempts: int = 1
    time_limit_seconds: int = 3600
    hints: bool = False
    guests: bool = True
    rank_suspect: bool = True


class Challenge(Record):
    id: str
    deal: StoredDeal
    rules: StoredRules
    terms: Terms
    variant: str
    winnable: bool
    difficulty: str | None
    chosen_by: str | None  # who gave the seed or deck: a player's id, "organiser", or "erased"
    opens_at: int
    closes_at: int
    expires_at: int
    has_format_1_board: bool = False  # see format_1.py

    @property
    def day(self) -> Day | None:
        return Day.of(self.id)

    @property
    def public_at(self) -> int:
        """When the last attempt must have ended."""
        return self.closes_at + self.terms.time_limit_seconds * 1000

    def deal_is_public(self, now: int) -> bool:
        return may_show_deal(now, in_play=False, secret_until=self.public_at)

    def status(self, now: int) -> str:
        return "scheduled" if now < self.opens_at else "open" if now < self.closes_at else "closed"


def _from_version_1(old: list[Any]) -> list[Any]:
    """Its fourth field was its day, which its id gives."""
    return [*old[:3], *old[4:12], True]


CHALLENGES = Codec("challenge", Challenge, version=2, upgrades={1: _from_version_1})


class Series(Stored):
    id: str  # its name
    variant: str
    rules: StoredRules
    winnable: bool
    difficulty: str | None
    terms: Terms
    timezone: str
    retired: bool = False

    @property
    def deals(self) -> DealRequest:
        return DealRequest(self.variant, self.rules, None, self.winnable, self.difficulty)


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


CATALOGUE = Codec("series", Catalogue, version=2, upgrades={1: unchanged})
