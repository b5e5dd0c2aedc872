"""A series' planned days and its calendar as JSON. These show deals, so they are for the organiser alone."""

from collections.abc import Collection
from datetime import date
from typing import Any

from klondike.infra.core.clock import instant

from ..challenges.views import setup_view
from ..games.views import deal_view
from .plans import Plan
from .stored import Series


def _summary(series: Series, day: date, plan: Plan) -> dict[str, Any]:
    return {
        "id": plan.id,
        "series": series.id,
        "date": day.isoformat(),
        "opens_at": instant(series.opens_at(day)),
        **setup_view(plan.setup(series.setup_on(day))),
        **deal_view(plan.deal),
        "dealt_by": "creator" if plan.is_chosen else "server",
        "verdict": plan.verdict,
        "difficulty": plan.difficulty,
        "par": plan.par,
        "given": plan.changes,
    }


def plan_view(series: Series, day: date, plan: Plan) -> dict[str, Any]:
    solution = [action.as_json() for action in plan.solution] if plan.verdict == "winnable" else None
    return _summary(series, day, plan) | {"solution": solution}


def calendar_day_view(
    series: Series,
    today: date,
    day: date,
    plan: Plan | None,
    challenge: dict[str, Any] | None,
    voided: Collection[str] = (),
) -> dict[str, Any]:
    usual, summary = setup_view(series.setup_on(day)), plan and _summary(series, day, plan)
    return {
        "date": day.isoformat(),
        "state": "opened" if challenge else "past" if day < today else "planned" if plan else "unplanned",
        "voided": day.isoformat() in voided,
        "title": (challenge or summary or usual)["title"],
        "usual": usual,
        "plan": summary,
        "challenge": challenge,
    }
