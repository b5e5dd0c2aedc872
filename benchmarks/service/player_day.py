"""What a returning player's day adds to Redis: one daily and two other games, signed in, in keyed requests."""

import random
import threading
import uuid
from collections import Counter
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import jwt

from klondike.app import create_app
from klondike.engine.actions import RESIGN
from klondike.features.games.stored import GAMES
from klondike.infra.core.clock import DAY_MS, system_clock
from klondike.infra.core.settings import Settings
from klondike.infra.storage.connections import connector
from klondike.infra.storage.store import Store

from . import rig
from .games import greedy

# Past 128 members, Redis keeps a ranking as it does a large one.
_PLAYERS, _DAYS, _BATCH = 130, 2, 12
# A key's places in Redis's tables of keys and of expiry times, which MEMORY USAGE leaves out.
_IN_TABLES = 48
_PERIODS = 3  # a week, a month and all time
_ROWS_A_DAY = 1 / 7 + 12 / 365
_KINDS = {"game": "games", "challenge": "the entry", "player": "profile and lists", "index": "profile and lists"}


class _Site:
    def __init__(self, redis: Any) -> None:
        settings = Settings(admin_key=rig.ADMIN_KEY, player_secret=rig.PLAYER_SECRET, rate_limits={}, log_level="error")
        store = Store(connector(f"redis://127.0.0.1:{redis.get_connection_kwargs()['port']}", settings), settings)
        # A Monday early in a month, so that no day begins a period.
        self.now, self.actions, self._redis = (system_clock() // DAY_MS + 1) * DAY_MS, list[int](), redis
        while (day := datetime.fromtimestamp(self.now / 1000, UTC)).weekday() or day.day > 20:
            self.now += DAY_MS
        self._app = create_app(settings, store, Path(), clock=lambda: self.now, stopping=threading.Event())
        self.call("PUT", "/v1/series/daily", rig.ADMIN_KEY, {"variant": "turn-one", "winnable": False})

    def call(self, method: str, path: str, token: str, body: Any = None) -> Any:
        headers = {"Authorization": f"Bearer {token}", "Idempotency-Key": str(uuid.uuid4())}
        reply = self._app.test_client().open(path, method=method, json=body, headers=headers)
        if reply.status_code >= 400:
            raise RuntimeError(f"A request failed: {reply.text}")
        return reply.json

    def day(self, tokens: list[str], *, in_full: bool) -> None:
        begun, daily = self.now, self.call("GET", "/v1/series/daily/today", tokens[0])["id"]
        for token in tokens:
            for path, body in [(f"/v1/challenges/{daily}/games", {}), *[("/v1/games", {"variant": "turn-one"})] * 2]:
                self._play(self.call("POST", path, token, body)["id"], token, in_full=in_full)
        self.now = begun + DAY_MS

    def _play(self, game_id: str, token: str, *, in_full: bool) -> None:
        seed = GAMES.decode(game_id, self._redis.get(f"k:game:{{{game_id}}}")).game.deal.seed
        actions = [*greedy("turn-one", str(seed)).actions[: None if in_full else 1], RESIGN]
        self.actions += [len(actions)] * in_full
        for start in range(0, len(actions), _BATCH):
            self.now += random.randrange(8000, 16_000)
            body = {"moves": [action.as_json() for action in actions[start : start + _BATCH]], "version": start}
            if self.call("POST", f"/v1/games/{game_id}/moves", token, body)["game"]["end_reason"]:
                return


def _bytes_by_kind(redis: Any) -> Counter[str]:
    sizes = Counter[str]()
    for key in redis.scan_iter(count=1000):
        kind = key.decode().split(":")[1]
        sizes[_KINDS.get(kind, kind)] += redis.memory_usage(key, samples=0) + _IN_TABLES
    return sizes


def in_redis(rounds: int) -> None:
    """A first day makes the players. The days after it are measured."""
    claims = [{"sub": str(uuid.uuid4()), "name": f"Player {number}", "exp": 2**33} for number in range(_PLAYERS)]
    tokens = [jwt.encode(one, rig.PLAYER_SECRET) for one in claims]
    with rig.redis_server() as redis:
        site = _Site(redis)
        site.day(tokens, in_full=False)
        first = _bytes_by_kind(redis)
        for _ in range(_DAYS):
            site.day(tokens, in_full=True)
        added = {kind: (size - first[kind]) / _PLAYERS / _DAYS for kind, size in _bytes_by_kind(redis).items()}
    row = first["standings"] / _PLAYERS / _PERIODS
    added["standings"] += row * _ROWS_A_DAY
    mean = sum(site.actions) / len(site.actions)
    print(f"a returning player's day, in games of {mean:.0f} actions: {sum(added.values()):,.0f} bytes, target 4,000")
    for kind, size in sorted(added.items(), key=lambda pair: -pair[1]):
        print(f"    {kind}: {size:,.0f}, after {first[kind] / _PLAYERS:,.0f} on the first day")
    print(f"    a row of standings: {row:,.0f}")
