"""Examples for the OpenAPI document."""

import base64
from collections.abc import Sequence
from datetime import date
from typing import Any

from klondike.engine import Action, Deal, log
from klondike.engine.actions import DRAW
from klondike.fairplay import timing
from klondike.infra.core.clock import DAY_MS
from klondike.infra.wire.outputs import EXAMPLE_ID

from ..games import examples as games
from ..games.views import game_with_tokens
from ..rankings.sheets import Entries, csv_chunks
from ..series import day_views
from ..series.calendar import DAILY
from ..series.plans import Plan
from . import views
from .boards import Turnout
from .dealing import Assessed
from .entrants import Attempt, Entrant, Outcome
from .stored import Challenge

_OPENS, _DATE = games.START // DAY_MS * DAY_MS, date(2030, 1, 31)
CHALLENGE = Challenge(
    "daily-2030-01-31", Deal("hello"), DAILY.rules, DAILY.terms, DAILY.variant,
    True, None, None, _OPENS, _OPENS + DAY_MS, _OPENS + 91 * DAY_MS, conditions=DAILY.conditions, par=104,
)  # fmt: skip
_WIN = Outcome(52, None, 131, 201_400, False, games.NOW, b"", False, won=True)
PLAYER = {"id": EXAMPLE_ID, "name": "Player 1"}
PLAN_FILE = base64.b64encode(b"date,title\n2030-02-01,Gentle start\n").decode()
DAY_PLAN = {"title": "First ace", "seed": "bench-2", "goal": {"type": "cards", "count": 1}}


def challenge() -> dict[str, Any]:
    return views.challenge_view(CHALLENGE, Turnout(2, 1, 0), games.NOW)


def attempt() -> dict[str, Any]:
    stored = games.stored(played=False)
    stored.challenge_id = CHALLENGE.id
    stored.deadline, stored.secret_until, stored.hints_allowed = games.START + 3_600_000, CHALLENGE.public_at, False
    return game_with_tokens(stored, games.START)


def _entry() -> dict[str, Any]:
    return {"rank": 1, "player": PLAYER, **_WIN.figures()}


def _own_entry() -> dict[str, Any]:
    entrant = Entrant(EXAMPLE_ID, [Attempt(EXAMPLE_ID, EXAMPLE_ID, games.START, _WIN)])
    return views.own_entry_view(CHALLENGE, entrant, PLAYER["name"], 1, 1)


def leaderboard() -> dict[str, Any]:
    return {"total": 1, "pending": 0, "final": False, "entries": [_entry()], "has_more": False, "me": _own_entry()}


def my_challenges() -> dict[str, Any]:
    return {"challenges": [challenge() | {"attempts_left": 0, "created": False, "me": _own_entry()}], "has_more": False}


def reviewed_entry() -> dict[str, Any]:
    ruling = {"banned": False, "disqualified": False, "reason": None}
    return _entry() | {"subject": "4711", "attempts_used": 1, **ruling, "signals": []}


def entry_record() -> dict[str, Any]:
    drew = Outcome(0, None, 1, 3_600_000, False, games.NOW, log.entry(DRAW), True, times=timing.add(b"", 2100, 1))
    return views.record_view(CHALLENGE, drew, with_deal=True) | {"times": views.times_view(drew)}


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


def csv_media(columns: Sequence[str] = views.COLUMNS, entries: Entries | None = None) -> dict[str, Any]:
    example = b"".join(csv_chunks(columns, [entries or [_entry()]])).decode("utf-8-sig").replace("\r", "")
    return {"text/csv": {"schema": {"type": "string"}, "example": example}}
