"""Streaks: a series' dates won in a row. A voided day is passed over, as if the calendar did not have it."""

from datetime import date, timedelta

from klondike.infra.core.clock import TEN_YEARS_MS, Clock
from klondike.infra.storage.keyspace import Keyspace
from klondike.results.values import Day

from ..players.stats import SeriesDays
from ..series.calendar import Calendar

_ONE_DAY = timedelta(1)


class VoidedDays:
    """Kept apart from the challenges, which streaks outlive."""

    def __init__(self, space: Keyspace) -> None:
        self._space = space

    def add(self, day: Day) -> None:
        key = self._key(day.series)
        self._space.writes().add("SADD", key, day.date).keep(TEN_YEARS_MS, key).apply()

    def of(self, name: str) -> set[date]:
        return {date.fromisoformat(day.decode()) for day in self._space.store.read("SMEMBERS", self._key(name))}

    def _key(self, name: str) -> str:
        return self._space.keys.of("series", name, "voided")


class Streaks:
    def __init__(self, calendar: Calendar, voided_days: VoidedDays, clock: Clock) -> None:
        self._calendar = calendar
        self._voided_days = voided_days
        self._clock = clock

    def of(self, name: str, days: SeriesDays) -> tuple[int, int]:
        """The current streak and the longest. One lasts until the next day closes, and any attempt at it has ended."""
        voided = self._voided_days.of(name)
        run, longest, next_day = 0, 0, None
        for day in sorted(days.won - voided):
            run = run + 1 if day == next_day else 1
            longest = max(longest, run)
            next_day = day + _ONE_DAY
            while next_day in voided:
                next_day += _ONE_DAY
        if next_day is None or (series := self._calendar.all().get(name)) is None:
            return 0, longest
        lapses_at = max(self._calendar.closes_at(series, next_day), days.playing.get(next_day, 0))
        return run if self._clock() < lapses_at else 0, longest
