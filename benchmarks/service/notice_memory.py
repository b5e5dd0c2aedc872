"""What a game's notice takes in Redis, by what Redis frees when the notices' keys are deleted."""

import random
import threading
import uuid
from collections.abc import Callable
from pathlib import Path
from typing import Any

from klondike.app import create_app
from klondike.features.notices.attempts import DeliveryAttempt
from klondike.features.notices.wiring import NoticesFeature
from klondike.infra.core import tokens
from klondike.infra.core.clock import instant, system_clock
from klondike.infra.core.settings import Settings
from klondike.infra.storage.connections import connector
from klondike.infra.storage.store import Store

from . import rig

_NOTICES = 1500


def in_redis(rounds: int) -> None:
    with rig.redis_server() as redis:
        for name, subject_of, issuer, has_webhook in [
            ("a short subject", "user-{}".format, None, False),
            ("a UUID and an issuer", lambda number: str(uuid.uuid4()), "https://login.example.com/", False),
            ("a short subject, delivered to one webhook", "user-{}".format, None, True),
        ]:
            redis.config_resetstat()
            _publish(redis, subject_of, issuer, has_webhook)
            script_us = redis.info("commandstats")["cmdstat_evalsha"]["usec"] / _NOTICES
            keys = list(redis.scan_iter("k:notices:*", count=1000))
            before, _, after = redis.pipeline().info("memory").delete(*keys).info("memory").execute()
            each = (before["used_memory"] - after["used_memory"]) / _NOTICES
            print(f"Redis memory for a game's notice, with {name}: {each:.0f} bytes")
            print(f"    its scripts: {script_us:.0f} µs", flush=True)


def _publish(redis: Any, subject_of: Callable[[int], str], issuer: str | None, has_webhook: bool) -> None:
    """Variations on one real notice, each for another player. No game here needs a solver."""
    settings = Settings(admin_key=rig.ADMIN_KEY, log_level="warning")
    url = f"redis://127.0.0.1:{redis.get_connection_kwargs()['port']}"
    app = create_app(settings, Store(connector(url, settings), settings), Path(), stopping=threading.Event())
    webhooks, real = app.extensions["klondike"].directory.find(None).wiring.get(NoticesFeature).webhooks, _real(app)
    outbox = webhooks.outbox(webhooks.add(tokens.new_id(), "https://shop.example/").id) if has_webhook else None
    for number in range(_NOTICES):
        player = {"id": tokens.new_id(), "name": f"Player {number}", "subject": subject_of(number), "issuer": issuer}
        game = _varied(real, number) | {"player": player}
        webhooks.publish("game.ended", game["id"], {"game": game})
    while outbox and (notice_ids := outbox.lease(200).notice_ids):
        for notice_id in notice_ids:
            outbox.record(notice_id, DeliveryAttempt(system_clock(), 41, 204, None), scheduled=True)


def _real(app: Any) -> dict[str, Any]:
    def call(method: str, path: str, body: Any, token: str) -> Any:
        return app.test_client().open(path, method=method, json=body, headers={"Authorization": f"Bearer {token}"}).json

    token = call("POST", "/v1/players", {"name": "Guest"}, "")["token"]
    game = call("POST", "/v1/games", {}, token)
    call("POST", f"/v1/games/{game['id']}/moves", {"moves": [{"type": "draw"}, {"type": "resign"}]}, token)
    return dict(call("GET", "/v1/results", None, rig.ADMIN_KEY)["results"][-1]["data"]["game"])


def _varied(game: dict[str, Any], number: int) -> dict[str, Any]:
    """A third are won, and a third are attempts at a daily challenge."""
    now, elapsed_ms = system_clock(), random.randrange(60_000, 600_000)
    figures = {"cards": random.randrange(40), "moves": random.randrange(30, 160), "undos": random.randrange(5)}
    times = {"elapsed_ms": elapsed_ms, "created_at": instant(now - elapsed_ms), "ended_at": instant(now)}
    won = {"status": "won", "end_reason": "won", "cards": 52, "counts_as": game["counts_as"] | {"won": True}}
    daily = {"challenge_id": f"daily-{instant(now)[:10]}", "ranked": True, "scouting": "ranked_lower"}
    kinds: list[dict[str, Any]] = [won, daily | {"hints_allowed": False}, {}]
    return game | {"id": tokens.new_id()} | figures | times | kinds[number % 3]
