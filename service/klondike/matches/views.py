"""Matches as JSON."""

from typing import Any

from ..core.clock import instant
from ..engine.double_history import seat_actions
from .stored import StoredMatch


def _seed(stored: StoredMatch, caller: int | None) -> str | None:
    """It gives away both decks, so a spectator gets it only at the end."""
    return stored.match.seed if stored.match.is_over or (stored.chosen and caller is not None) else None


def match_view(stored: StoredMatch, caller: int | None, seen_from: int | None = None) -> dict[str, Any]:
    """A spectator may take a seat's point of view: legal moves follow from the face-up cards alone."""
    view = stored.match.view(seen_from if caller is None else caller)
    for seat, seat_view in enumerate(view["seats"]):
        deadline = stored.deadline(seat)
        seat_view["deadline"] = deadline and instant(deadline)
    return {
        "id": stored.id,
        "seed": _seed(stored, caller),
        **view,
        "idle_seconds": stored.idle_seconds,
        "created_at": instant(stored.created_at),
        "join_by": instant(stored.join_by),
        "expires_at": instant(stored.expires_at),
    }


def seated_view(stored: StoredMatch, seat: int) -> dict[str, Any]:
    return {**match_view(stored, seat), "token": stored.chairs[seat].token, "watch_token": stored.watch_token}


def created_view(stored: StoredMatch) -> dict[str, Any]:
    return {**seated_view(stored, 0), "invite": stored.invite}


def record_view(stored: StoredMatch, caller: int | None) -> dict[str, Any]:
    match, seed = stored.match, _seed(stored, caller)
    return {
        "mode": match.mode,
        "rules": match.rules.as_json(),
        **({} if seed is None else {"seed": seed}),
        "moves": [{"seat": seat, **action.as_json()} for seat, action in seat_actions(match)],
        "winner": match.winner,
        "end_reason": match.end_reason,
    }
