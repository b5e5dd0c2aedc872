"""Examples for the OpenAPI document."""

import base64
from datetime import date
from typing import Any

from klondike.engine import Action, Deal

from ..challenges.assessor import Assessed
from ..challenges.examples import CHALLENGE
from . import day_views
from .calendar import DAILY
from .plans import Plan

_DATE = date(2030, 1, 31)
PLAN_FILE = base64.b64encode(b"date,title\n2030-02-01,Gentle start\n").decode()
DAY_PLAN = {"title": "First ace", "seed": "bench-2", "goal": {"type": "cards", "count": 1}}


def planned_day() -> dict[str, Any]:
    assessed = Assessed(Deal("bench-2"), "winnable", "easy", 1, [Action.parse("AH>f")])
    setup = DAILY.setup.changed({name: DAY_PLAN[name] for name in ("title", "goal")})
    setup = setup._replace(deal=setup.deal._replace(deal=assessed.deal))
    return day_views.plan_view(DAILY, _DATE, Plan.of(CHALLENGE.id, DAY_PLAN, setup, assessed))


def plan_preview() -> dict[str, Any]:
    changes = ["title: Gentle start", "a new deal, which the server chooses"]
    row = {"line": 2, "date": "2030-02-01", "action": "add", "plan": {"title": "Gentle start"}, "changes": changes}
    return {"rows": [row | {"verdict": None, "par": None}], "faults": []}


def calendar() -> dict[str, Any]:
    return {"today": _DATE.isoformat(), "days": [day_views.calendar_day_view(DAILY, _DATE, _DATE, None, None)]}


def plan_media() -> dict[str, Any]:
    example = "date,title,difficulty,goal,seed\n2030-02-01,Gentle start,easy,,\n2030-02-02,,,,\n"
    return {"text/csv": {"schema": {"type": "string"}, "example": example}}
