"""Series, and the challenge that each makes for a day when it is first asked for."""

import re
import threading
from collections import defaultdict
from collections.abc import Callable
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from ..core.errors import Missing, Problem, invalid
from ..engine import rules_for
from ..games.deal_input import DealRequest
from ..games.stored import Day
from ..storage.records import Records
from ..storage.store import Store
from .service import Challenges
from .stored import Catalogue, Challenge, Series, Terms

NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")
MOST_SERIES = 500
DAILY = Series("daily", DealRequest("turn-one", rules_for("turn-one"), None, True), Terms(rank_suspect=False), "UTC")
# Every key expires. This one is renewed whenever a series changes or opens a day.
_CATALOGUE_LIFE_MS = 3650 * 86_400_000
_DAY_ID = re.compile(rf"({NAME.pattern})-[0-9]{{4}}-[0-9]{{2}}-[0-9]{{2}}")


def _midnight(day: date, timezone: str) -> int:
    return int(datetime.combine(day, time(), ZoneInfo(timezone)).timestamp()) * 1000


class Calendar:
    def __init__(self, store: Store, challenges: Challenges) -> None:
        self._challenges = challenges
        self._clock = challenges.clock
        self._records = Records(store, self._clock, "series", Catalogue.from_fields)
        # One request in a worker deals a new day, while the rest of the midnight crowd waits for it.
        self._dealing: defaultdict[str, threading.Lock] = defaultdict(threading.Lock)

    def all(self) -> dict[str, Series]:
        catalogue = self._records.find("all")
        return catalogue.series if catalogue else {DAILY.name: DAILY}

    def named(self, name: str) -> Series:
        if name not in (series := self.all()):
            raise Missing("series")
        return series[name]

    def put(self, series: Series) -> None:
        def with_it(old: dict[str, Series]) -> dict[str, Series]:
            if series.name not in old and len(old) >= MOST_SERIES:
                raise invalid({"name": [f"There can be at most {MOST_SERIES} series. Reuse a retired one's name."]})
            return {**old, series.name: series}

        self._change(with_it)

    def retire(self, name: str) -> None:
        self.named(name)
        self._change(lambda old: {**old, name: old[name]._replace(retired=True)})

    def challenge(self, challenge_id: str) -> Challenge:
        """Any challenge by id. Today's may be asked for before anyone has opened it."""
        try:
            return self._challenges.boards.challenges.load(challenge_id)
        except Missing:
            series = (found := _DAY_ID.fullmatch(challenge_id)) and self.all().get(found[1])
            if not series or challenge_id != f"{series.name}-{self._date(series)}":
                raise
            return self._open(series, self._date(series))

    def today(self, name: str) -> Challenge:
        series = self.named(name)
        today = self._date(series)
        # After a change of time zone, the day that is open may have a neighbouring date.
        nearby = self._existing(series, [today + timedelta(days) for days in (-2, -1, 0, 1, 2)])
        return next((one for one in nearby if one.status(self._clock()) == "open"), None) or self._open(series, today)

    def past(self, name: str, before: date | None, days: int) -> list[Challenge]:
        """The newest first. A day on which nobody asked for the challenge has none."""
        series = self.named(name)
        before = before or self._date(series)
        return self._existing(series, [before - timedelta(back) for back in range(1, days + 1)])

    def _existing(self, series: Series, dates: list[date]) -> list[Challenge]:
        found = self._challenges.boards.challenges.find_many([f"{series.name}-{day}" for day in dates])
        return [challenge for challenge in found if challenge]

    def _date(self, series: Series) -> date:
        return datetime.fromtimestamp(self._clock() // 1000, ZoneInfo(series.timezone)).date()

    def _open(self, series: Series, today: date) -> Challenge:
        if series.retired:
            raise Problem("not_found", "This series is retired, and opens no more days.")
        challenge_id, lock = f"{series.name}-{today}", self._dealing[series.name]
        if not lock.acquire(timeout=180):
            raise Problem("unavailable", "Today's deal is still being chosen.", retry_after=5)
        try:
            if challenge := self._challenges.boards.challenges.find(challenge_id):
                return challenge
            self._change(lambda old: old)
            opens_at, closes_at, lapses_at = (_midnight(today + timedelta(days), series.timezone) for days in range(3))
            day = Day(series.name, today.isoformat(), lapses_at)
            return self._challenges.create(challenge_id, series.deals, series.terms, (opens_at, closes_at), day=day)
        finally:
            lock.release()

    def _change(self, change: Callable[[dict[str, Series]], dict[str, Series]]) -> None:
        expires_at = self._clock() + _CATALOGUE_LIFE_MS
        self._records.create("all", Catalogue({DAILY.name: DAILY}, expires_at))
        self._records.update("all", lambda old: (Catalogue(change(old.series), expires_at), None))
