"""Notices, endpoints and deliveries as JSON."""

from collections.abc import Sequence
from typing import Any

import orjson

from klondike.infra.core.clock import instant

from ..accounts.stored import Player
from .endpoints import Endpoint
from .notices import NoticePage
from .outbox import Delivery, EndpointHealth


def player_view(player: Player) -> dict[str, Any]:
    return {"id": player.id, "name": player.name, "subject": player.subject, "issuer": player.issuer}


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
