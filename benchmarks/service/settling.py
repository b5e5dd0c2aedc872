"""The settler under a flood of time-outs, and reading a board while results are pending."""

import statistics
import time
from functools import partial

from klondike.core import tokens

from . import rig
from .games import lines, service_scripts
from .hosting import signed
from .load import joined, request, send
from .report import alternate, compare
from .speed import half_load

ATTEMPTS, WITHIN_SECONDS = 20_000, 60
# Long enough to take the idle figure between the last entry and the first time-out.
_LIMIT_SECONDS = 100
_IDLE_SECONDS = 15


def mass_time_out(rounds: int) -> None:
    """One run, since it takes three minutes. Moves arrive at half of the idle worker's full load throughout."""
    with rig.redis_server() as redis, rig.service(redis) as service:
        # A series' day, so that each result reaches the standings too.
        service.call("PUT", "/v1/series/flood", {"time_limit_seconds": _LIMIT_SECONDS}, rig.ADMIN_KEY)
        path = f"/v1/challenges/{service.call('GET', '/v1/series/flood/today')['id']}"
        rate = statistics.median(half_load(service) for _ in range(5))
        slices = [service_scripts(service, round(rate * 6)) for _ in range((_IDLE_SECONDS + WITHIN_SECONDS) // 5)]
        entries = [[request("POST", f"{path}/games", token=signed())] for _ in range(ATTEMPTS + 8)]

        began = time.monotonic()
        entering = send(service, entries, rate=ATTEMPTS / WITHIN_SECONDS)
        last_deadline = time.monotonic() + _LIMIT_SECONDS
        idle = joined([send(service, slices.pop(), rate) for _ in range(_IDLE_SECONDS // 5)])
        time.sleep(max(0, began + _LIMIT_SECONDS - time.monotonic()))
        runs = []
        while slices and time.monotonic() < last_deadline - 5:
            runs.append(send(service, slices.pop(), rate))
        busy, entrants = joined(runs), service.call("GET", path)["entrants"]
        while service.call("GET", f"{path}/leaderboard?limit=1")["total"] < entrants:
            time.sleep(0.1)
        late = time.monotonic() - last_deadline
    print(
        f"{entrants:,} attempts that ran out within {entering.seconds:.0f} s: the last was counted {late:.1f} s later"
    )
    print(f"p99 of moves meanwhile, to idle: {busy.p99_ms / idle.p99_ms:.2f}, target at most 2")
    print(f"    {busy.p99_ms:.1f} against {idle.p99_ms:.1f} ms, at {rate:.0f} moves a second for {busy.seconds:.0f} s")


def pending_board(rounds: int) -> None:
    with rig.redis_server() as redis, rig.service(redis) as service:
        paths = []
        for pending in (ATTEMPTS, 0):
            challenge_id = service.call("POST", "/v1/challenges", {"seed": lines()[0].seed}, rig.ADMIN_KEY)["id"]
            for token in (signed() for _ in range(50)):
                game = service.call("POST", f"/v1/challenges/{challenge_id}/games", token=token)
                service.call("POST", f"/v1/games/{game['id']}/moves", {"moves": [{"type": "resign"}]}, token)
            if pending:  # On the board's list but not the settler's, so that they stay pending.
                overdue = {f"{tokens.new_id()} {tokens.new_id()}": 0 for _ in range(pending)}
                redis.zadd(f"k:challenge:{{{challenge_id}}}:open", overdue)
            paths.append(f"/v1/challenges/{challenge_id}/leaderboard")

        def cost(path: str) -> float:
            return 1000 / send(service, [[request("GET", path, token=token)] * 100], connections=1).rate

        crowded, clear = alternate(rounds, *(partial(cost, path) for path in paths))
    compare(f"reading a board with {ATTEMPTS:,} attempts pending, to none", crowded, clear, "ms", "about 1")
