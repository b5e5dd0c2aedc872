"""Races and ladders: the cost of entering, a crowd that enters at once, and how soon a rival's progress arrives."""

import http.client
import itertools
import statistics
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

import jwt

from . import rig
from .report import alternate, compare, show

_OPEN_RACES, _AT_A_TURN, _CROWD, _MOVES = 10_000, 20, 200, 200
_numbers = itertools.count()


def _new_player(service: rig.Server) -> str:
    token = jwt.encode({"sub": f"racer-{next(_numbers)}", "exp": 2**33}, rig.PLAYER_SECRET)
    service.call("GET", "/v1/players/me", token=token)
    return token


def _enter(service: rig.Server, token: str, source: str = "127.0.0.1") -> Any:
    return service.call("POST", "/v1/ladders/club/games", token=token, source=source)


def _cpu_ms_each(service: rig.Server, path: str, source: str) -> float:
    tokens, pids = [_new_player(service) for _ in range(_AT_A_TURN)], [service.worker, *service.store_pids]
    before = sum(map(rig.cpu_seconds, pids))
    for token in tokens:
        assert "token" in service.call("POST", path, token=token, source=source)
    return (sum(map(rig.cpu_seconds, pids)) - before) * 1000 / _AT_A_TURN


def entering(rounds: int) -> None:
    with rig.redis_server() as redis, rig.service(redis) as service:
        service.call("PUT", "/v1/ladders/club", {"winnable": False, "time_limit_seconds": 86_400}, rig.ADMIN_KEY)
        # Entries from one address are never paired, so each of these opens a race.
        for _ in range(_OPEN_RACES):
            _enter(service, _new_player(service))
        joins, deals = alternate(
            rounds,
            partial(_cpu_ms_each, service, "/v1/ladders/club/games", "127.0.0.2"),
            partial(_cpu_ms_each, service, "/v1/games", "127.0.0.2"),
        )
        compare(f"entering among {_OPEN_RACES:,} open races, to a player's plain deal", joins, deals, "ms of CPU", "2")

        tokens = [_new_player(service) for _ in range(_CROWD)]
        with ThreadPoolExecutor(_CROWD) as pool:
            games = list(pool.map(partial(_enter, service), tokens, (f"127.0.1.{n + 1}" for n in range(_CROWD))))
        races = {game["challenge_id"] for game in games if "token" in game}
        sizes = Counter(len(service.call("GET", f"/v1/challenges/{one}/progress")["racers"]) for one in races)
        print(f"{_CROWD} at once: {sum('token' in game for game in games)} got a game. Races by racers: {dict(sizes)}")


def progress(rounds: int) -> None:
    with rig.redis_server() as redis, rig.service(redis) as one, rig.service(redis) as other:
        show("a rival's progress on another instance, p99", [_p99_ms(one, other) for _ in range(rounds)], "ms")


def _p99_ms(one: rig.Server, other: rig.Server) -> float:
    """From just before a move is sent to one instance, until a stream on the other has told of it."""
    path = f"/v1/challenges/{one.call('POST', '/v1/challenges', {'seats': 2}, rig.ADMIN_KEY)['id']}"
    game, delays = one.call("POST", f"{path}/games", token=_new_player(one)), []
    connection = http.client.HTTPConnection("127.0.0.1", other.port, timeout=30)
    connection.request("GET", f"{path}/stream")
    messages = (line for line in connection.getresponse() if line.startswith(b"data:"))
    next(messages)
    for number in range(_MOVES):
        began = time.perf_counter()
        one.call(
            "POST",
            f"/v1/games/{game['id']}/moves",
            {"moves": [{"type": "undo" if number % 2 else "draw"}]},
            game["token"],
        )
        next(messages)
        delays.append((time.perf_counter() - began) * 1000)
        time.sleep(0.02)
    connection.close()
    return statistics.quantiles(delays, n=100)[98]
