"""Examples for the OpenAPI document."""

from typing import Any

from ..core.clock import DAY_MS
from ..engine import Deal
from ..games import examples as games
from ..games.views import game_with_tokens
from ..wire.outputs import EXAMPLE_ID
from . import views
from .boards import Placed, Turnout
from .calendar import DAILY
from .entrants import Outcome
from .stored import Challenge

_OPENS = games.START // DAY_MS * DAY_MS
CHALLENGE = Challenge(
    "daily-2030-01-31", Deal("hello"), DAILY.rules, DAILY.terms, DAILY.variant,
    True, None, None, _OPENS, _OPENS + DAY_MS, _OPENS + 91 * DAY_MS,
)  # fmt: skip
_PLACED = Placed(1, EXAMPLE_ID, Outcome(52, None, 131, 201_400, False, games.NOW, b"", False, won=True))


def challenge() -> dict[str, Any]:
    return views.challenge_view(CHALLENGE, Turnout(2, 1, 1, 0), games.NOW)


def attempt() -> dict[str, Any]:
    stored = games.stored(played=False)
    stored.challenge_id = CHALLENGE.id
    stored.deadline, stored.secret_until, stored.hints_allowed = games.START + 3_600_000, CHALLENGE.public_at, False
    return game_with_tokens(stored, games.START)


def leaderboard() -> dict[str, Any]:
    me = views.own_entry_view(CHALLENGE, _PLACED, "Player 1", 1)
    return {"total": 1, "pending": 0, "final": False, "entries": [views.entry_view(_PLACED, "Player 1")], "me": me}


def csv_media() -> dict[str, Any]:
    example = views.as_csv(leaderboard()["entries"]).decode("utf-8-sig").replace("\r", "")
    return {"text/csv": {"schema": {"type": "string"}, "example": example}}
