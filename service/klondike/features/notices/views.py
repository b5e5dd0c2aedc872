"""Notices, endpoints and deliveries as JSON."""

from collections.abc import Iterable, Sequence
from typing import Any

import orjson

from klondike.infra.core.clock import instant
from klondike.results.entries import Result
from klondike.results.journal import Journal

from ..accounts.stored import Player
from .endpoints import Endpoint
from .log import NoticePage
from .notice import EVENT_TYPES
from .outbox import Delivery, EndpointHealth


def player_view(player: Player) -> dict[str, Any]:
    return {"id": player.id, "name": player.name, "subject": player.subject, "issuer": player.issuer}


def erasure_data(player_id: str) -> dict[str, Any]:
    """The id alone, since this notice outlives everything else about them."""
    return {"player": {"id": player_id}}


def counting_view(result: Result) -> dict[str, Any]:
    """What a game or a match adds to its players' stats."""
    entry = result.seats[0].entry
    if result.kind == "match":
        return {"counts": entry.counts}
    return {"counts_as": {"variant": entry.variant, "won": entry.won, "score": entry.score} if entry.counts else None}


def entered_by(journal: Journal, guest_id: str) -> list[str]:
    """The challenges at which a guest brought an attempt."""
    entered = journal.participations.value.values()
    return [one.challenge_id for one in entered if any(attempt.owner == guest_id for attempt in one.attempts)]


def attempts_view(journal: Journal, challenge_ids: Iterable[str]) -> list[dict[str, Any]]:
    """Which of the player's attempts at each challenge count in their stats."""

    def view(challenge_id: str) -> dict[str, Any]:
        entered = journal.participation(challenge_id)
        counted = entered.entrants[0].standing(entered.judging) if entered else []
        return {
            "challenge_id": challenge_id,
            "counted_game_ids": [attempt.game_id for attempt in counted],
            "disqualified": bool(entered and entered.entrants[0].disqualified),
        }

    return list(map(view, challenge_ids))


def results_view(page: NoticePage) -> dict[str, Any]:
    notices = [orjson.loads(body) for body in page.bodies]
    return {"results": notices, "next": str(page.next), "has_more": page.more, "gap": page.gap}


def endpoint_view(endpoint: Endpoint, health: EndpointHealth, now: int) -> dict[str, Any]:
    overlap_ends_at = max((old.until for old in endpoint.old_secrets if now < old.until), default=None)
    return {
        "id": endpoint.id,
        "url": endpoint.url,
        "events": endpoint.events or EVENT_TYPES,
        "all_events": not endpoint.events,
        "header_names": sorted(endpoint.headers),
        "enabled": not endpoint.turned_off_by,
        "status": "off" if endpoint.turned_off_by else "failing" if health.failing_since else "ok",
        "turned_off_by": endpoint.turned_off_by,
        "failing_since": _instant_or_null(health.failing_since),
        "last_error": health.last_error,
        "last_delivered_at": _instant_or_null(health.last_delivered_at),
        "pending": health.pending,
        "retrying": health.retrying,
        "failed": health.failed,
        "lost": health.lost,
        "last_lost_at": _instant_or_null(health.last_lost_at),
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
