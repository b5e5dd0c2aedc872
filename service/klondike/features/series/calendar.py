"""Series, and the challenge that each makes for a day when it is first asked for."""

import re
import threading
from collections import defaultdict
from collections.abc import Callable
from datetime import date, datetime, timedelta
from functools import partial
from typing import Any
from zoneinfo import ZoneInfo

from msgspec.structs import replace

from klondike.engine import rules_for
from klondike.infra.core.clock import DAY_MS, TEN_YEARS_MS
from klondike.infra.core.errors import Missing, Problem, invalid
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.turns import Turns
from klondike.results.entrants import series_contest
from klondike.results.entries import Day

from ..challenges.assessor import Assessed
from ..challenges.service import Challenges
from ..challenges.setups import ORGANISERS_TERMS, Setup
from ..challenges.stored import Challenge
from ..challenges.voiding import VoidedRounds
from .plans import DayPlans
from .stored import CATALOGUE, DAILY_CONDITIONS, Catalogue, Series

NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,39}")
MOST_SERIES = 500
DAILY = Series(
    "daily",
    "turn-one",
    rules_for("turn-one"),
    True,
    None,
    ORGANISERS_TERMS,
    "UTC",
    conditions=DAILY_CONDITIONS,
)
_ONE_DAY = timedelta(1)
_AT_ONCE, _WAIT_SECONDS = 2, 1
FURTHEST = timedelta(3650)  # from today, for a day that is planned or voided


class Calendar:
    def __init__(self, space: Keyspace, challenges: Challenges, plans: DayPlans, voided: VoidedRounds) -> None:
        self._voided = voided
        self._challenges = challenges
        self._plans = plans
        self._clock = space.clock
        self._records = space.records(CATALOGUE)
        # One request in a worker deals a new day, while the rest of the midnight crowd waits for it.
        self._dealing: defaultdict[str, threading.Lock] = defaultdict(threading.Lock)
        # When hundreds of series open together they wait here, and not for the connections that moves need.
        self._in_turn = partial(Turns(_AT_ONCE).preferably, _WAIT_SECONDS)

    def all(self) -> dict[str, Series]:
        catalogue = self._records.find("all")
        return catalogue.series if catalogue else {DAILY.id: DAILY}

    def named(self, name: str) -> Series:
        if name not in (series := self.all()):
            raise Missing("series")
        return series[name]

    def put(self, name: str, given: dict[str, Any], address: str) -> Series:
        """`given` is a checked `SeriesRequest`."""
        series = _series_of(name, given)
        if not NAME.fullmatch(series.id):
            raise invalid({"name": ["Must be up to 40 of a-z, 0-9, - and _, and begin with a letter or digit."]})

        self._try_goals(series, address)

        def with_it(old: dict[str, Series]) -> dict[str, Series]:
            if series.id not in old and len(old) >= MOST_SERIES:
                raise invalid({"name": [f"There can be at most {MOST_SERIES} series. Reuse a retired one's name."]})
            return {**old, series.id: series}

        self._change(with_it)
        return series

    def retire(self, name: str) -> None:
        self.named(name)
        self._change(lambda old: {**old, name: replace(old[name], retired=True)})

    def has_day(self, challenge_id: str) -> bool:
        day = Day.of(challenge_id)
        if day is None or (series := self.all().get(day.series)) is None:
            return False
        try:
            return abs(date.fromisoformat(day.date) - self.current_date(series)) <= FURTHEST
        except ValueError:
            return False

    def open_if_today(self, challenge_id: str) -> Challenge:
        if day := Day.of(challenge_id):
            with self._in_turn():
                series = self.all().get(day.series)
                current = series and self._current_day(series)
            if series and current and challenge_id == series.challenge_id(current[0]):
                return self._open(series, *current)
        raise Missing("challenge")

    def today(self, name: str) -> Challenge:
        with self._in_turn():
            series = self.named(name)
            current = self._current_day(series)
        return self._open(series, *current)

    def past(self, name: str, before: date | None, days: int) -> list[Challenge]:
        """The newest first. A day on which nobody asked for the challenge has none."""
        series = self.named(name)
        before = before or self.current_date(series)
        return self._challenges.find_many(
            [series.challenge_id(before - timedelta(back)) for back in range(1, days + 1)]
        )

    def voided_dates(self, series: Series) -> set[str]:
        return self._voided.of(series_contest(series.id))

    def current_date(self, series: Series) -> date:
        return self._current_day(series)[0]

    def closes_at(self, series: Series, day: date) -> int:
        """For a day that has not opened, as the series is now set."""
        opened = self._challenges.find_many([series.challenge_id(day)])
        return opened[0].closes_at if opened else series.opens_at(day + _ONE_DAY)

    def _try_goals(self, series: Series, address: str) -> None:
        """Refuse a goal for which no deal can be found, which would otherwise fail each morning."""
        old = self.all().get(series.id)
        tried = list(old.deals_by_field().values()) if old else []
        for field, deal in series.deals_by_field().items():
            if deal not in tried:
                self._challenges.assessor.try_out(deal, address, field)
                tried.append(deal)

    def _current_day(self, series: Series) -> tuple[date, int]:
        """Its date, and when it opens. After a change of zone or time, that date may not be the zone's own."""
        now = self._clock()
        local = datetime.fromtimestamp(now // 1000, ZoneInfo(series.timezone)).date()
        if now < series.opens_at(local):
            local -= _ONE_DAY
        dates = {series.challenge_id(day): day for day in (local + timedelta(days) for days in range(-2, 3))}
        begun = [one for one in self._challenges.find_many(list(dates)) if one.opens_at <= now]
        if not begun:
            return local, series.opens_at(local)
        last = begun[-1]
        if now < last.closes_at:
            return dates[last.id], last.opens_at
        # The next day opens when the last one closes, so that days neither overlap nor leave a gap.
        following = dates[last.id] + _ONE_DAY
        if following >= local:
            return following, last.closes_at
        return local, max(last.closes_at, series.opens_at(local))

    def _open(self, series: Series, day: date, opens_at: int) -> Challenge:
        challenge_id = series.challenge_id(day)
        if challenge := self._challenges.find(challenge_id):
            return challenge
        if series.retired:
            raise Problem("not_found", "This series is retired, and opens no more days.")
        lock = self._dealing[series.id]
        if not lock.acquire(timeout=180):
            raise Problem("unavailable", "Today's deal is still being chosen.", retry_after=5)
        try:
            with self._in_turn():
                if challenge := self._challenges.find(challenge_id):
                    return challenge
                self._renew()
            return self._deal(series, day, opens_at)
        finally:
            lock.release()

    def _deal(self, series: Series, day: date, opens_at: int) -> Challenge:
        challenge_id, setup = series.challenge_id(day), series.setup_on(day)
        plan = self._plans.take(challenge_id, even_if_none=False)
        dealt = plan.assessed if plan else self._challenges.assessor.to_play(setup.deal, None)
        with self._in_turn():
            # The day may have been planned while the solver searched.
            if plan := plan or self._plans.take(challenge_id, even_if_none=True):
                setup, dealt = plan.setup(setup), plan.assessed
            return self._store(series, day, opens_at, setup, dealt)

    def _store(self, series: Series, day: date, opens_at: int, setup: Setup, dealt: Assessed) -> Challenge:
        challenge_id = series.challenge_id(day)
        window = opens_at, series.opens_at(day + _ONE_DAY)
        draft = self._challenges.draft(challenge_id, setup, dealt, window)
        opened = self._challenges.store(replace(draft, voided=day.isoformat() in self.voided_dates(series)))
        # It may have been voided meanwhile, by someone who found no challenge yet.
        if not opened.voided and day.isoformat() in self.voided_dates(series):
            return self._challenges.records.update(challenge_id, lambda old: replace(old, voided=True))
        return opened

    def _renew(self) -> None:
        """At most once a day, or series that open together would fight over the one record."""
        expires_at = self._clock() + TEN_YEARS_MS

        def renewed(old: Catalogue) -> Catalogue:
            return old if old.expires_at > expires_at - DAY_MS else replace(old, expires_at=expires_at)

        if (known := self._records.cached("all")) is None:
            self._records.create("all", Catalogue("all", {DAILY.id: DAILY}, expires_at))
        if known is None or renewed(known) is not known:
            self._records.update("all", renewed)

    def _change(self, change: Callable[[dict[str, Series]], dict[str, Series]]) -> None:
        """This also renews the catalogue's life."""
        expires_at = self._clock() + TEN_YEARS_MS
        self._records.create("all", Catalogue("all", {DAILY.id: DAILY}, expires_at))
        self._records.update("all", lambda old: replace(old, series=change(old.series), expires_at=expires_at))


def _series_of(name: str, given: dict[str, Any]) -> Series:
    if name == DAILY.id:
        given = {"scouting": DAILY.conditions.scouting, **given}
    deal, terms, title = Setup.of(given, ORGANISERS_TERMS)
    return Series(
        id=name,
        variant=deal.variant,
        rules=deal.rules,
        winnable=deal.winnable,
        difficulty=deal.difficulty,
        terms=terms,
        timezone=given.get("timezone", "UTC"),
        conditions=deal.conditions,
        title=title,
        opens_time=given.get("opens_time", "00:00"),
        weekdays=given.get("weekdays", {}),
    )
