"""Matches as JSON."""

from collections.abc import Mapping, Sequence
from typing import Any

from klondike.engine.double_history import seat_actions
from klondike.infra.core.clock import instant

from .stored import StoredMatch


def _seed(stored: StoredMatch, caller: int | None) -> str | None:
    return stored.match.seed if stored.deal_is_shown_to(caller) else None


def match_view(
    stored: StoredMatch,
    caller: int | None,
    players: Sequence[Mapping[str, str] | None] = (None, None),
    seen_from: int | None = None,
) -> dict[str, Any]:
    """A spectator may take a seat's point of view: legal moves follow from the face-up cards alone."""
    view = stored.match.view(seen_from if caller is None else caller)
    for seat, seat_view in enumerate(view["seats"]):
        deadline = stored.deadline(seat)
        seat_view |= {"deadline": deadline and instant(deadline), "player": players[seat]}
    return {
        "id": stored.id,
        "seed": _seed(stored, caller),
        **view,
        "idle_seconds": stored.idle_seconds,
        "created_by": stored.created_by,
        "metadata": stored.metadata or {},
        "rematch_id": stored.rematch_id,
        "created_at": instant(stored.created_at),
        "join_by": instant(stored.join_by),
        "expires_at": instant(stored.expires_at),
    }


def tokens_view(stored: StoredMatch, seat: int) -> dict[str, Any]:
    """Seat 0 is shown the invite too."""
    invite = {} if seat else {"invite": stored.invite}
    return {"token": stored.seats[seat].token, "watch_token": stored.watch_token, **invite}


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
