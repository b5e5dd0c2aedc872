"""Checking a spreadsheet of days against its series, and saying what planning them would change."""

import json
from typing import Any

from klondike.engine import Goal
from klondike.infra.core.errors import Problem
from klondike.infra.wire import inputs

from ..challenges.assessor import Assessed, Assessor
from ..challenges.setups import Changes
from ..games.deal_input import DealRequest
from .calendar import Calendar
from .plan_csv.goal_text import goal_in_words
from .plan_csv.plan_cells import DateOrder
from .plan_csv.plan_file import BadPlan, Fault, PlanRow, read_plan
from .planning import Planner
from .plans import DayPlans, Plan
from .requests import DayPlan

_DAY_PLAN = DayPlan()


class PlanChecker:
    def __init__(self, calendar: Calendar, planner: Planner, plans: DayPlans, assessor: Assessor) -> None:
        self._calendar = calendar
        self._planner = planner
        self._plans = plans
        self._assessor = assessor

    def check(self, name: str, file: bytes, date_order: DateOrder | None, address: str) -> dict[str, Any]:
        """It stores nothing. Where there are no faults, each row's plan is one that the series would take."""
        series = self._calendar.named(name)
        try:
            days = read_plan(file, date_order)
        except BadPlan as bad:
            return _view([], list(bad.faults))

        rows, faults, feasible = [], [], list[DealRequest]()
        for day, old in zip(days, self._plans.find_many([series.challenge_id(day.date) for day in days]), strict=True):
            try:
                request = inputs.load(_DAY_PLAN, day.body)
                # A day that has opened as planned may stay in the file, so one file can serve a whole month.
                if old and old.changes == request.as_given:
                    rows.append(_row(day, "same", [], old.assessed))
                    continue
                deal = self._planner.setup_for(series, day.date, request).deal
                assessed = None if deal in feasible else self._assessor.try_out(deal, address)
                if assessed is None:  # The server is to choose, so other days on the same terms need no search.
                    feasible.append(deal)
                rows.append(_row(day, "replace" if old else "add", _changes(old, request.as_given), assessed))
            except Problem as refusal:
                if refusal.code not in ("invalid_request", "day_already_open"):
                    raise
                faults.append(Fault(day.line, str(refusal.detail)))
        return _view(rows, faults)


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
    changes = [
        f"{name}: {_in_words(new, name)}" + (f" (was {_in_words(before, name)})" if name in before else "")
        for name in before | new
        if (name in before, before.get(name)) != (name in new, new.get(name))
    ]
    return changes if new.keys() & {"seed", "deck"} else [*changes, "a new deal, which the server chooses"]


def _in_words(changes: Changes, name: str) -> str:
    if name not in changes:
        return "as the series"
    value = changes[name]
    if name == "goal":
        return goal_in_words(Goal.from_json(value))
    if name == "deck":
        return " ".join(value[:4]) + " …"
    return "none" if value is None else value if isinstance(value, str) else json.dumps(value)
