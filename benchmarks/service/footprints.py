"""What an address is charged for each thing that it stores, against what Redis then holds."""

import http.client
import json
import time
from collections.abc import Callable
from typing import Any

from klondike.infra.core import tokens

from . import rig
from .games import lines

_METADATA = {f"{number:040}": "\N{PLAYING CARD ACE OF SPADES}" * 200 for number in range(10)}
_DRAW, _RECYCLE, _RESIGN = {"type": "draw"}, {"type": "recycle"}, {"type": "resign"}
_ROUND_THE_STOCK = [_DRAW] * 24 + [_RECYCLE]


class _Player:
    """A guest whose every request has an Idempotency-Key, as the client library's do."""

    def __init__(self, server: rig.Server) -> None:
        self._connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)
        self._token = server.call("POST", "/v1/players", {"name": "A name of ordinary length"})["token"]

    def post(self, path: str, body: Any = None) -> Any:
        headers = {"Authorization": f"Bearer {self._token}", "Idempotency-Key": tokens.new_id()}
        self._connection.request("POST", path, json.dumps(body or {}), headers)
        reply = json.load(response := self._connection.getresponse())
        if response.status >= 400:
            raise RuntimeError(f"A request failed: {reply}")
        return reply

    def play(self, game: Any, actions: int) -> None:
        moves = [*(_ROUND_THE_STOCK * 200)[: actions - 1], _RESIGN]
        size = min(200, actions // 8 + 1)
        for start in range(0, actions, size):
            self.post(f"/v1/games/{game['id']}/moves", {"moves": moves[start : start + size]})


def charged_to_stored(rounds: int) -> None:
    deal = {"variant": "turn-one", "seed": lines()[0].seed}
    with rig.redis_server() as redis, rig.service(redis, rate_limits="matches=9999/1,challenges=9999/1") as service:
        service.call("PUT", "/v1/series/open", {"winnable": False, "variant": "turn-one"}, rig.ADMIN_KEY)
        attempts = f"/v1/challenges/{service.call('GET', '/v1/series/open/today')['id']}/games"

        def match(player: _Player) -> None:
            created = player.post("/v1/matches", {"mode": "race"})
            _Player(service).post(f"/v1/matches/{created['id']}/join", {"invite": created["invite"]})
            player.post(f"/v1/matches/{created['id']}/moves", {"moves": [*_ROUND_THE_STOCK[:8], _RESIGN]})

        ways: dict[str, Callable[[_Player], object]] = {
            "nothing": lambda player: None,
            "a game of 199 actions": lambda player: player.play(player.post("/v1/games", deal), 199),
            "the same with the most metadata": lambda player: player.play(
                player.post("/v1/games", deal | {"metadata": _METADATA}), 199
            ),
            "an attempt of 199 actions": lambda player: player.play(player.post(attempts), 199),
            "an attempt of 1,999 actions": lambda player: player.play(player.post(attempts), 1999),
            "a match with another guest": match,
            "a challenge": lambda player: player.post("/v1/challenges", deal | {"title": "T" * 40}),
            "a group": lambda player: player.post("/v1/groups", {"name": "G" * 40}),
        }
        for name, way in ways.items():
            way(_Player(service))  # The first makes the keys that all share.
            before, count = _totals(redis), 4 * rounds
            for _ in range(count):
                way(_Player(service))
            time.sleep(0.2)
            charged, stored = ((now - then) / count for now, then in zip(_totals(redis), before, strict=True))
            print(f"a new guest and {name}: {charged:,.0f} bytes charged, {stored:,.0f} stored", flush=True)


def _totals(redis: Any) -> tuple[int, int]:
    # Each key also has its places in Redis's tables of keys and of expiry times.
    stored = sum(redis.memory_usage(key, samples=0) + 48 for key in redis.scan_iter(count=1000))
    return int(redis.get("k:limit:stored_bytes:127.0.0.1")), stored
