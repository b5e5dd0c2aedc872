"""Notices, endpoints and deliveries as JSON. That of a game or a match holds no card, seed or token."""

from collections.abc import Sequence
from typing import Any

import orjson

from klondike.infra.core.clock import instant
from klondike.results.values import GameResult, MatchResult

from ..accounts.stored import Player
from ..games.views import conditions_view
from .endpoints import Endpoint
from .notices import NoticePage
from .outbox import Delivery, EndpointHealth


def _player_view(player: Player | None) -> dict[str, Any] | None:
    if player is None:
        return None
    return {"id": player.id, "name": player.name, "subject": player.subject, "issuer": player.issuer}


def game_data(result: GameResult, player: Player | None) -> dict[str, Any]:
    game = {
        "id": result.id,
        "player": _player_view(player),
        "created_by": result.created_by,
        "dealt_by": result.dealt_by,
        "known_deal": result.known_deal,
        "metadata": dict(result.metadata),
        "challenge_id": result.challenge_id,
        "ranked": result.ranked,
        "variant": result.variant,
        "rules": result.rules.as_json(),
        **conditions_view(result.conditions),
        "status": "won" if result.won else "lost",
        "end_reason": result.end_reason,
        "cards": result.cards,
        "score": result.score,
        "moves": result.moves,
        "undos": result.undos,
        "scouted": result.scouted,
        "hints": result.hints,
        "hints_allowed": result.hints_allowed,
        "peeked": result.peeked,
        "suspect": result.too_fast,
        "elapsed_ms": result.elapsed_ms,
        "created_at": instant(result.created_at),
        "ended_at": instant(result.ended_at),
    }
    return {"game": game}


def match_data(result: MatchResult, players: Sequence[Player | None]) -> dict[str, Any]:
    seats = zip(players, result.cards, strict=True)
    match = {
        "id": result.id,
        "created_by": result.created_by,
        "metadata": dict(result.metadata),
        "mode": result.mode,
        "rules": result.rules.as_json(),
        "seats": [{"player": _player_view(player), "cards": cards} for player, cards in seats],
        "winner": result.winner,
        "end_reason": result.end_reason,
        "created_at": instant(result.created_at),
        "ended_at": instant(result.ended_at),
    }
    return {"match": match}


def erasure_data(player: Player) -> dict[str, Any]:
    """The id alone, since this notice outlives everything else about them."""
    return {"player": {"id": player.id}}


def results_view(page: NoticePage) -> dict[str, Any]:
    notices = [orjson.loads(body) for body in page.bodies]
    return {"results": notices, "next": str(page.next), "has_more": page.more, "gap": page.gap}


def endpoint_view(endpoint: Endpoint, health: EndpointHealth, now: int) -> dict[str, Any]:
    overlap_ends_at = max((old.until for old in endpoint.old_secrets if now < old.until), default=None)
    return {
        "id": endpoint.id,
        "url": endpoint.url,
        "events": endpoint.events,
        "enabled": not endpoint.turned_off_by,
        "status": "off" if endpoint.turned_off_by else "failing" if health.failing_since else "ok",
        "turned_off_by": endpoint.turned_off_by,
        "failing_since": _instant_or_null(health.failing_since),
        "last_error": health.last_error,
        "last_delivered_at": _instant_or_null(health.last_delivered_at),
        "pending": health.pending,
        "failed": health.failed,
        "old_secret_expires_at": _instant_or_null(overlap_ends_at),
        "created_at": instant(endpoint.created_at),
    }


def delivery_view(delivery: Delivery) -> dict[str, Any]:
    return {
        "id": delivery.id,
        "status": delivery.status,
        "next_attempt_at": _instant_or_null(delivery.due_at),
        "attempt_count": delivery.progress.attempt_count,
        "attempts": [
            {"at": instant(one.at), "duration_ms": one.duration_ms, "status_code": one.status, "error": one.error}
            for one in delivery.progress.attempts
        ],
        "notice": orjson.loads(delivery.body),
    }


def deliveries_view(deliveries: Sequence[Delivery], cursor: int | None) -> dict[str, Any]:
    return {
        "deliveries": [delivery_view(delivery) for delivery in deliveries],
        "next": None if cursor is None else str(cursor),
        "has_more": cursor is not None,
    }


def _instant_or_null(ms: int | None) -> str | None:
    return None if ms is None else instant(ms)
