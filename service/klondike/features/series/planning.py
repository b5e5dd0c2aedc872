"""The organiser's work on the days of a series that have not opened."""

from datetime import date, timedelta
from typing import Any, NamedTuple

from marshmallow import ValidationError
from msgspec.structs import replace

from klondike.engine import Deal
from klondike.infra.core.clock import DAY_MS
from klondike.infra.core.errors import Missing, Problem, invalid

from ..challenges.reading import Reader
from ..challenges.service import Challenges
from ..challenges.setups import Changes, Setup
from ..games.views import deal_view
from ..rankings.sheets import Sheet
from . import day_views
from .calendar import FURTHEST, Calendar
from .plan_csv.plan_file import MOST_DAYS
from .plan_sheet import plan_sheet
from .plans import DEAL_TERMS, DayPlans, Plan
from .previews import Previews
from .stored import Series

_MONTH = 31


class DayRequest(NamedTuple):
    changes: Changes
    deal: Deal | None
    keep_deal: bool = False

    @property
    def as_given(self) -> Changes:
        return self.changes | deal_view(self.deal) if self.deal else self.changes


class Planner:
    def __init__(
        self, calendar: Calendar, plans: DayPlans, challenges: Challenges, reader: Reader, previews: Previews
    ) -> None:
        self._previews = previews
        self._calendar = calendar
        self._plans = plans
        self._challenges = challenges
        self._reader = reader

    def preview(self, name: str, day: date, request: DayRequest, address: str) -> dict[str, Any]:
        series = self._calendar.named(name)
        return day_views.plan_view(series, day, self._draft(series, day, request, address))

    def plan(self, name: str, day: date, request: DayRequest, address: str) -> dict[str, Any]:
        series = self._calendar.named(name)
        plan = self._draft(series, day, request, address)
        # Two days more allow for a change of time zone.
        if not self._plans.put(plan, series.opens_at(day) + 3 * DAY_MS + self._challenges.life_ms):
            raise _already_open(day)
        return day_views.plan_view(series, day, plan)

    def planned(self, name: str, day: date) -> dict[str, Any]:
        series = self._calendar.named(name)
        if (plan := self._plans.find(series.challenge_id(day))) is None:
            raise Missing("planned day")
        return day_views.plan_view(series, day, plan)

    def clear(self, name: str, day: date) -> None:
        series = self._calendar.named(name)
        self._check_unopened(series, day)
        if not self._plans.clear(series.challenge_id(day)):
            raise _already_open(day)

    def days(self, name: str, first: date | None, count: int) -> dict[str, Any]:
        """Looking opens nothing."""
        series = self._calendar.named(name)
        today = self._calendar.current_date(series)
        dates = [(first or today) + timedelta(ahead) for ahead in range(count)]
        ids = [series.challenge_id(day) for day in dates]
        opened = {one.id: self._reader.for_organiser(one) for one in self._challenges.find_many(ids)}
        days = zip(dates, self._plans.find_many(ids), map(opened.get, ids), strict=True)
        voided = self._calendar.voided_dates(series)
        return {
            "today": today.isoformat(),
            "days": [day_views.calendar_day_view(series, today, *day, voided) for day in days],
        }

    def sheet(self, name: str, first: date | None, count: int | None, file_format: str) -> Sheet:
        """Without a count, it runs for a month or to the last planned day that one file can hold."""
        series = self._calendar.named(name)
        first = first or self._calendar.current_date(series)
        dates = [first + timedelta(ahead) for ahead in range(count or MOST_DAYS)]
        plans = self._plans.find_many([series.challenge_id(day) for day in dates])
        count = count or max([_MONTH, *(place for place, plan in enumerate(plans, start=1) if plan)])
        days = {day: plan.changes if plan else {} for day, plan in zip(dates[:count], plans, strict=False)}
        return plan_sheet(series.id, days, file_format)

    def amended(self, series: Series, day: date, old: Plan | None, request: DayRequest) -> Plan:
        """The plan with its deal and all that it fixed, however the series has changed since. Raises as `setup_for`."""
        self._check_unopened(series, day)
        if old is None or not old.has_deal_for(request.as_given):
            raise invalid({"keep_deal": [f"The day must have a plan with the same {', '.join(DEAL_TERMS)}."]})
        usual = series.setup_on(day)
        rank_by = usual.terms.rank_by if "rank_by" in old.changes else old.rank_by
        others = {name: value for name, value in request.changes.items() if name not in DEAL_TERMS}
        setup = _changed(old.setup(usual), {"rank_by": rank_by, **others})
        return replace(old, changes=request.as_given, rank_by=setup.terms.rank_by, conditions=setup.deal.conditions)

    def setup_for(self, series: Series, day: date, request: DayRequest) -> Setup:
        """Raises unless the day can still be planned, and the request fits its series."""
        self._check_unopened(series, day)
        setup = _changed(series.setup_on(day), request.changes)
        return setup._replace(deal=setup.deal._replace(deal=request.deal, difficulty=None)) if request.deal else setup

    def _draft(self, series: Series, day: date, request: DayRequest, address: str) -> Plan:
        if request.keep_deal:
            return self.amended(series, day, self._plans.find(series.challenge_id(day)), request)
        setup = self.setup_for(series, day, request)
        assessed = self._previews.assess(setup.deal, address)
        return Plan.of(series.challenge_id(day), request.as_given, setup, assessed)

    def _check_unopened(self, series: Series, day: date) -> None:
        today = self._calendar.current_date(series)
        if day < today or self._challenges.find(series.challenge_id(day)):
            raise _already_open(day)
        if day > today + FURTHEST:
            raise invalid({"date": ["A day can be planned at most ten years ahead."]})


def _changed(setup: Setup, changes: Changes) -> Setup:
    try:
        return setup.changed(changes)
    except ValidationError as fault:
        raise invalid({fault.field_name: list(fault.messages)}) from None


def _already_open(day: date) -> Problem:
    return Problem("day_already_open", f"{day} has opened or passed, so its plan cannot change. It can be voided.")
