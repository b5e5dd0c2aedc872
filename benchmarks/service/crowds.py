"""Hints beside long searches, and a whole office on the daily."""

import statistics
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count

from . import rig
from .report import alternate, compare
from .strain import saturating

OFFICE = 2000
_HINTS_A_ROUND = 300
_LONG_SEARCH = {"variant": "bicycle", "seed": "bench-5", "shortest": True, "budget_ms": 10_000}


def hints_beside_searches(rounds: int) -> None:
    seeds = (f"hinted-{number}" for number in count())
    with rig.redis_server() as redis, rig.service(redis) as service:

        def p99_ms() -> float:
            times: list[float] = []
            while len(times) < _HINTS_A_ROUND:
                times += _follow_hints(service, next(seeds))
            return 1000 * statistics.quantiles(times, n=100)[98]

        def while_searching() -> float:
            with saturating(service, _LONG_SEARCH):
                time.sleep(1)
                return p99_ms()

        busy, idle = alternate(rounds, while_searching, p99_ms)
    compare("p99 of a fair hint with every long slot busy, to idle", busy, idle, "ms", "under 250 ms")


def _follow_hints(service: rig.Server, seed: str) -> list[float]:
    """How many seconds each hint of a game took."""
    game, times = service.call("POST", "/v1/games", {"seed": seed}), []
    path, token = f"/v1/games/{game['id']}", game["token"]
    while game["status"] == "playing":
        began = time.perf_counter()
        move = service.call("POST", f"{path}/hints", token=token)["move"]
        times.append(time.perf_counter() - began)
        if move is None:
            break
        game = service.call("POST", f"{path}/moves", {"moves": [move]}, token)["game"]
    return times


def office(_rounds: int) -> None:
    """Under the default limits, each becomes a guest, enters, moves, resumes, resigns and reads the board."""
    with rig.redis_server() as redis, rig.service(redis, rate_limits="") as service:
        daily = f"/v1/challenges/{service.call('GET', '/v1/series/daily/today')['id']}"

        def play(number: int) -> bool:
            try:
                token = service.call("POST", "/v1/players", {"name": f"Player {number}"})["token"]
                for action in ("draw", "resign"):
                    game = service.call("POST", f"{daily}/games", token=token)
                    service.call("POST", f"/v1/games/{game['id']}/moves", {"moves": [{"type": action}]}, token)["game"]
                return "entries" in service.call("GET", f"{daily}/leaderboard", token=token)
            except KeyError:  # The answer was a refusal.
                return False

        began = time.perf_counter()
        with ThreadPoolExecutor(8) as desks:
            finished = sum(desks.map(play, range(OFFICE)))
        seconds = time.perf_counter() - began
    print(f"players at one address who were never refused: {finished:,} of {OFFICE:,}, in {seconds:.0f} s")
