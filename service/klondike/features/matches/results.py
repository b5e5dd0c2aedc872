"""What a match that has ended came to: an entry for each seat, and how a notice describes it."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from klondike.infra.core.clock import instant
from klondike.results.entries import Entry, Result, SeatResult

from .stored import StoredMatch


def match_result(stored: StoredMatch) -> Result:
    match, ended_at = stored.match, stored.ended_at or stored.created_at

    def entry(seat: int) -> Entry:
        counts = match.began and not stored.known_deal
        return Entry(won=match.winner == seat, cards=match.seats[seat].cards, ended_at=ended_at, counts=counts)

    return Result(
        kind="match",
        id=stored.id,
        seats=tuple(SeatResult(seat.player_id, entry(number)) for number, seat in enumerate(stored.seats)),
        created_at=stored.created_at,
        ended_at=ended_at,
        end_reason=str(match.end_reason),
        by_organiser=stored.created_by == "organiser",
        was_played=match.began,
        describe=partial(_describe, stored, ended_at),
    )


def _describe(stored: StoredMatch, ended_at: int, players: Sequence[Mapping[str, Any] | None]) -> dict[str, Any]:
    """It holds no card, seed or token."""
    match = stored.match
    return {
        "id": stored.id,
        "created_by": stored.created_by,
        "metadata": stored.metadata or {},
        "mode": match.mode,
        "rules": match.rules.as_json(),
        "seats": [{"player": player, "cards": hand.cards} for player, hand in zip(players, match.seats, strict=True)],
        "winner": match.winner,
        "end_reason": str(match.end_reason),
        "created_at": instant(stored.created_at),
        "ended_at": instant(ended_at),
    }
