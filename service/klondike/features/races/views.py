"""A race's progress as JSON. It names no card, and no move."""

from collections.abc import Mapping, Sequence
from typing import Any

from klondike.infra.core.clock import instant

from ..challenges.race import Racer
from ..challenges.stored import Challenge
from .changes import race_of


def progress_view(challenge: Challenge, players: Sequence[Mapping[str, str] | None], now: int) -> dict[str, Any]:
    race = race_of(challenge)
    return {
        "status": challenge.status(now),
        "voided": challenge.voided,
        "version": challenge.version,
        "seats": race.seats,
        "opens_at": None if race.is_waiting else instant(challenge.opens_at),
        "now": instant(now),
        "final": now >= challenge.public_at,
        "rematch_id": race.rematch_id,
        "racers": [_racer_view(racer, player, now) for racer, player in zip(race.racers, players, strict=True)],
    }


def _racer_view(racer: Racer, player: Mapping[str, str] | None, now: int) -> dict[str, Any]:
    return {
        "player": player,
        "status": racer.status,
        "done": racer.is_done,
        "cards": racer.cards,
        "moves": racer.moves,
        "elapsed_ms": now - racer.started_at if racer.status in ("playing", "stuck") else racer.elapsed_ms,
        "timeline": racer.timeline,
    }
