"""Examples for the OpenAPI document."""

from collections.abc import Sequence
from typing import Any

from klondike.engine import Conditions, Deal, log, rules_for
from klondike.engine.actions import DRAW
from klondike.fairplay import timing
from klondike.infra.core.clock import DAY_MS
from klondike.infra.wire.outputs import EXAMPLE_ID
from klondike.results.entrants import Attempt, Entrant
from klondike.results.entries import Entry

from ..games import examples as games
from ..games.views import game_with_tokens
from ..rankings.sheets import Entries, csv_chunks
from . import views
from .leaderboards import Turnout
from .plays import Play
from .setups import Terms
from .stored import Challenge

_OPENS = games.START // DAY_MS * DAY_MS
CHALLENGE = Challenge(
    "daily-2030-01-31", Deal("hello"), rules_for("turn-one"), Terms(rank_suspect=False), "turn-one",
    True, None, None, _OPENS, _OPENS + DAY_MS, _OPENS + 91 * DAY_MS,
    conditions=Conditions(scouting="ranked_lower"), par=104,
)  # fmt: skip
_WIN = Entry(True, 52, games.NOW, 201_400, moves=131)
PLAYER = {"id": EXAMPLE_ID, "name": "Player 1"}


def challenge() -> dict[str, Any]:
    return views.challenge_view(CHALLENGE, Turnout(2, 1, 0), games.NOW)


def attempt() -> dict[str, Any]:
    stored = games.stored(played=False)
    stored.challenge_id = CHALLENGE.id
    stored.deadline, stored.secret_until, stored.hints_allowed = games.START + 3_600_000, CHALLENGE.public_at, False
    return game_with_tokens(stored, games.START)


def _entry() -> dict[str, Any]:
    return {"rank": 1, "player": PLAYER, **views.figures(_WIN)}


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
    drew = Entry(False, 0, games.NOW, 3_600_000, moves=1, time_up=True)
    play = Play(EXAMPLE_ID, log.entry(DRAW), timing.add(b"", 2100, 1))
    return views.record_view(CHALLENGE, drew, play, with_deal=True) | {
        "player": _entry()["player"],
        "times": views.times_view(drew, play),
    }


def csv_media(columns: Sequence[str] = views.COLUMNS, entries: Entries | None = None) -> dict[str, Any]:
    example = b"".join(csv_chunks(columns, [entries or [_entry()]])).decode("utf-8-sig").replace("\r", "")
    return {"text/csv": {"schema": {"type": "string"}, "example": example}}
