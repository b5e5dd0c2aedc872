"""Streaks: a series' dates won in a row."""

from datetime import timedelta

from ..core.clock import Clock
from ..players.stats import SeriesDays
from .calendar import Calendar

_ONE_DAY = timedelta(1)


class Streaks:
    def __init__(self, calendar: Calendar, clock: Clock) -> None:
        self._calendar = calendar
        self._clock = clock

    def of(self, name: str, days: SeriesDays) -> tuple[int, int]:
        """The current streak and the longest. One lasts until the next day closes, and any attempt at it has ended."""
        run = longest = 0
        for day in sorted(days.won):
            run = run + 1 if day - _ONE_DAY in days.won else 1
            longest = max(longest, run)
        if not run or (series := self._calendar.all().get(name)) is None:
            return 0, longest
        next_day = max(days.won) + _ONE_DAY
        lapses_at = max(self._calendar.closes_at(series, next_day), days.playing.get(next_day, 0))
        return run if self._clock() < lapses_at else 0, longest
