"""Checking a spreadsheet of days against its series, and saying what planning them would change."""

import json
from typing import Any

from klondike.engine import Goal
from klondike.infra.core.errors import Problem
from klondike.infra.wire import inputs

from ..challenges.assessor import Assessed
from ..challenges.setups import Changes
from ..games.deal_input import DealRequest
from .calendar import Calendar
from .plan_csv.goal_text import goal_in_words
from .plan_csv.plan_cells import DateOrder
from .plan_csv.plan_file import BadPlan, Fault, PlanRow, read_plan
from .planning import Planner
from .plans import DayPlans, Plan
from .previews import Previews
from .requests import DayPlan
from .stored import Series

_DAY_PLAN = DayPlan()


class PlanChecker:
    def __init__(self, calendar: Calendar, planner: Planner, plans: DayPlans, previews: Previews) -> None:
        self._calendar = calendar
        self._planner = planner
        self._plans = plans
        self._previews = previews

    def check(self, name: str, file: bytes, date_order: DateOrder | None, address: str) -> dict[str, Any]:
        """It plans nothing. Where there are no faults, each row's plan is one that the series would take."""
        series = self._calendar.named(name)
        try:
            days = read_plan(file, date_order)
        except BadPlan as bad:
            return _view([], list(bad.faults))

        rows, faults, feasible = [], [], list[DealRequest]()
        for day, old in zip(days, self._plans.find_many([series.challenge_id(day.date) for day in days]), strict=True):
            try:
                rows.append(self._check_row(series, day, old, feasible, address))
            except Problem as refusal:
                if refusal.code == "day_already_open":  # It may stay in the file, so one file can serve a whole month.
                    rows.append(_row(day, "skip", ["it has opened or passed, so it stays as it is"], None))
                elif refusal.code == "invalid_request":
                    faults.append(Fault(day.line, str(refusal.detail)))
                else:
                    raise
        return _view(rows, faults)

    def _check_row(
        self, series: Series, day: PlanRow, old: Plan | None, feasible: list[DealRequest], address: str
    ) -> dict[str, Any]:
        """`feasible` gathers the terms on which the server can choose a deal, so that each is searched for once."""
        request = inputs.load(_DAY_PLAN, day.body)
        if not day.body or (old and old.changes == request.as_given):
            return _row(day, "same", [], old.assessed if old else None)
        changes = _changes(old, request.as_given)
        if old and old.has_deal_for(request.as_given):
            kept = self._planner.amended(series, day.date, old, request)
            return _row(day._replace(body=day.body | {"keep_deal": True}), "replace", changes, kept.assessed)
        deal = self._planner.setup_for(series, day.date, request).deal
        assessed = None if deal in feasible else self._previews.try_out(deal, address)
        if assessed is None:
            feasible.append(deal)
            changes.append("a new deal, which the server chooses")
        return _row(day, "replace" if old else "add", changes, assessed)


def _view(rows: list[dict[str, Any]], faults: list[Fault]) -> dict[str, Any]:
    by_line = sorted(faults, key=lambda fault: fault.line)
    return {"rows": rows, "faults": [{"line": line, "message": message} for line, message in by_line]}


def _row(day: PlanRow, action: str, changes: list[str], assessed: Assessed | None) -> dict[str, Any]:
    return {
        "line": day.line,
        "date": day.date.isoformat(),
        "action": action,
        "plan": day.body,
        "changes": changes,
        "verdict": assessed and assessed.verdict,
        "par": assessed and assessed.par,
    }


def _changes(old: Plan | None, new: Changes) -> list[str]:
    before = old.changes if old else {}
    return [
        f"{name}: {_in_words(new, name)}" + (f" (was {_in_words(before, name)})" if name in before else "")
        for name in before | new
        if (name in before, before.get(name)) != (name in new, new.get(name))
    ]


def _in_words(changes: Changes, name: str) -> str:
    if name not in changes:
        return "as the series"
    value = changes[name]
    if name == "goal":
        return goal_in_words(Goal.from_json(value))
    if name == "deck":
        return " ".join(value[:4]) + " …"
    return "none" if value is None else value if isinstance(value, str) else json.dumps(value)
