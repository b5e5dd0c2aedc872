"""What is added up, over which periods, and how long each sum is kept."""

from calendar import monthrange
from collections.abc import Iterable, Mapping
from datetime import date, timedelta
from typing import NamedTuple, TypeVar

from klondike.infra.core.clock import DAY_MS
from klondike.results.entrants import series_contest, tournament_contest
from klondike.results.journal import EARLIER_DAYS

T = TypeVar("T")
KINDS = ("week", "month", "all")
ALL = "all"
# A series' results outlive its last month, which may end this long after they were last written.
MONTH_MS = 35 * DAY_MS


class Period(NamedTuple):
    name: str
    first: date | None = None
    last: date | None = None

    @classmethod
    def around(cls, kind: str, day: date) -> "Period":
        if kind == "week":
            year, week, weekday = day.isocalendar()
            return cls(f"{year}-W{week:02}", day - timedelta(weekday - 1), day + timedelta(7 - weekday))
        if kind == "month":
            return cls(f"{day:%Y-%m}", day.replace(day=1), day.replace(day=monthrange(day.year, day.month)[1]))
        return cls(ALL)

    def among(self, rounds: Mapping[str, T]) -> Iterable[T]:
        """What those of the rounds that lie in this period came to."""
        if self.first is None:
            return rounds.values()
        first, last = str(self.first), str(self.last)
        return [figures for name, figures in rounds.items() if first <= name <= last]


class Contest(NamedTuple):
    """A series, whose rounds are named by their dates, or a tournament, whose rounds are named by their ids."""

    id: str
    kinds: tuple[str, ...]
    expires_at: int
    life_ms: int = 0  # of a week or a month, from its end

    @classmethod
    def of_series(cls, name: str, now: int, life_ms: int) -> "Contest":
        return cls(series_contest(name), KINDS, now + life_ms + MONTH_MS, life_ms)

    @classmethod
    def of_tournament(cls, tournament_id: str, expires_at: int) -> "Contest":
        return cls(tournament_contest(tournament_id), (ALL,), expires_at)

    def periods_of(self, round_name: str) -> list[Period]:
        """The shortest first."""
        if self.kinds == (ALL,) or round_name == EARLIER_DAYS:
            return [Period(ALL)]
        return [Period.around(kind, date.fromisoformat(round_name)) for kind in self.kinds]

    def expiry_of(self, period: Period) -> int:
        if period.last is None:
            return self.expires_at
        return ((period.last - date(1970, 1, 1)).days + 1) * DAY_MS + self.life_ms
