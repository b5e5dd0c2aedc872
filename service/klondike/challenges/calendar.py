"""Series, and the challenge that each makes for a day when it is first asked for."""

import re
import threading
from collections import defaultdict
from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from ..core.clock import TEN_YEARS_MS
from ..core.errors import Missing, Problem, invalid
from ..engine import rules_for
from ..results.values import Day
from ..storage.keyspace import Keyspace
from .service import Challenges
from .stored import CATALOGUE, Catalogue, Challenge, Series, Terms

NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")
MOST_SERIES = 500
DAILY = Series("daily", "turn-one", rules_for("turn-one"), True, None, Terms(rank_suspect=False), "UTC")
_ONE_DAY = timedelta(1)


def _midnight(day: date, timezone: str) -> int:
    return int(datetime.combine(day, time(), ZoneInfo(timezone)).timestamp()) * 1000


def _id(series: Series, day: date) -> str:
    return Day(series.id, day.isoformat()).challenge_id


class Calendar:
    def __init__(self, space: Keyspace, challenges: Challenges) -> None:
        self._challenges = challenges
        self._clock = space.clock
        self._records = space.records(CATALOGUE)
        # One request in a worker deals a new day, while the rest of the midnight crowd waits for it.
        self._dealing: defaultdict[str, threading.Lock] = defaultdict(threading.Lock)

    def all(self) -> dict[str, Series]:
        catalogue = self._records.find("all")
        return catalogue.series if catalogue else {DAILY.id: DAILY}

    def named(self, name: str) -> Series:
        if name not in (series := self.all()):
            raise Missing("series")
        return series[name]

    def put(self, series: Series) -> None:
        if not NAME.fullmatch(series.id):
            raise invalid({"name": ["Must be up to 40 of a-z, 0-9, - and _, and begin with a letter or digit."]})

        def with_it(old: dict[str, Series]) -> dict[str, Series]:
            if series.id not in old and len(old) >= MOST_SERIES:
                raise invalid({"name": [f"There can be at most {MOST_SERIES} series. Reuse a retired one's name."]})
            return {**old, series.id: series}

        self._change(with_it)

    def retire(self, name: str) -> None:
        self.named(name)
        self._change(lambda old: {**old, name: replace(old[name], retired=True)})

    def challenge(self, challenge_id: str) -> Challenge:
        """Any challenge by id, as a person may type it. Today's may be asked for before anyone has opened it."""
        challenge_id = challenge_id.strip().lower()
        if challenge := self._challenges.find(challenge_id):
            return challenge
        day = Day.of(challenge_id)
        if day and (series := self.all().get(day.series)):
            current, opens_at = self._current_day(series)
            if challenge_id == _id(series, current):
                return self._open(series, current, opens_at)
        raise Missing("challenge")

    def today(self, name: str) -> Challenge:
        series = self.named(name)
        return self._open(series, *self._current_day(series))

    def past(self, name: str, before: date | None, days: int) -> list[Challenge]:
        """The newest first. A day on which nobody asked for the challenge has none."""
        series = self.named(name)
        before = before or self._current_day(series)[0]
        return self._challenges.find_many([_id(series, before - timedelta(back)) for back in range(1, days + 1)])

    def closes_at(self, series: Series, day: date) -> int:
        """For a day that has not opened, as the series is now set."""
        opened = self._challenges.find_many([_id(series, day)])
        return opened[0].closes_at if opened else _midnight(day + _ONE_DAY, series.timezone)

    def _current_day(self, series: Series) -> tuple[date, int]:
        """Its date, and when it opens. After a change of time zone, that date may not be the zone's own."""
        now = self._clock()
        local = datetime.fromtimestamp(now // 1000, ZoneInfo(series.timezone)).date()
        dates = {_id(series, day): day for day in (local + timedelta(days) for days in range(-2, 3))}
        begun = [one for one in self._challenges.find_many(list(dates)) if one.opens_at <= now]
        if not begun:
            return local, _midnight(local, series.timezone)
        last = begun[-1]
        if now < last.closes_at:
            return dates[last.id], last.opens_at
        # The next day opens when the last one closes, so that days neither overlap nor leave a gap.
        following = dates[last.id] + _ONE_DAY
        if following >= local:
            return following, last.closes_at
        return local, max(last.closes_at, _midnight(local, series.timezone))

    def _open(self, series: Series, day: date, opens_at: int) -> Challenge:
        challenge_id = _id(series, day)
        if challenge := self._challenges.find(challenge_id):
            return challenge
        if series.retired:
            raise Problem("not_found", "This series is retired, and opens no more days.")
        lock = self._dealing[series.id]
        if not lock.acquire(timeout=180):
            raise Problem("unavailable", "Today's deal is still being chosen.", retry_after=5)
        try:
            if challenge := self._challenges.find(challenge_id):
                return challenge
            self._change(lambda old: old)
            window = opens_at, _midnight(day + _ONE_DAY, series.timezone)
            return self._challenges.create(challenge_id, series.deals, series.terms, window)
        finally:
            lock.release()

    def _change(self, change: Callable[[dict[str, Series]], dict[str, Series]]) -> None:
        """This also renews the catalogue's life, whenever a series changes or opens a day."""
        expires_at = self._clock() + TEN_YEARS_MS
        self._records.create("all", Catalogue("all", {DAILY.id: DAILY}, expires_at))
        self._records.update("all", lambda old: replace(old, series=change(old.series), expires_at=expires_at))
