"""The settler under a flood of time-outs, and reading a board while results are pending."""

import statistics
import threading
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from klondike.app import Service
from klondike.features.challenges import routes as challenge_routes
from klondike.features.sites import routes as site_routes
from klondike.infra.core import tokens
from klondike.infra.core.clock import system_clock
from klondike.infra.core.settings import Settings
from klondike.infra.storage.connections import connector
from klondike.infra.storage.store import Store

from . import rig
from .games import lines, service_scripts
from .hosting import signed
from .load import joined, request, send
from .report import alternate, compare
from .speed import half_load

ATTEMPTS, WITHIN_SECONDS = 20_000, 60
_SLICE_SECONDS, _IDLE_SLICES = 5, 3


def _begin_attempts(redis_port: int, challenge_id: str) -> None:
    """Through the service's own use cases, on a clock that spreads their starts over one minute from now."""
    settings, now = Settings(rate_limits={}, redis_timeout_ms=30_000), [first_start_ms := system_clock()]
    store = Store(connector(f"redis://127.0.0.1:{redis_port}", settings), settings)
    site = Service(settings, store, Path(), threading.Event(), lambda: now[0]).directory.find(None)
    context, accounts = site.contexts[challenge_routes.routes], site.contexts[site_routes.routes].accounts
    challenge = context.challenges.named(challenge_id)
    for number in range(ATTEMPTS):
        now[0] = first_start_ms + number * WITHIN_SECONDS * 1000 // ATTEMPTS
        context.attempts.enter(tokens.new_id(), challenge, accounts.create_guest("Player")[0], "127.0.0.1")


def mass_time_out(rounds: int) -> None:
    """One run of four minutes, on two workers. Moves arrive at half of one worker's full load."""
    with rig.redis_server() as redis, rig.service(redis, workers=2) as service:
        with rig.service(redis) as single:
            rate = statistics.median(half_load(single) for _ in range(3))
        # A series' day, so that each result reaches the standings too.
        limit_seconds = round(45 + 40_000 / rate)  # time to set up, which goes with the machine's speed
        service.call("PUT", "/v1/series/flood", {"time_limit_seconds": limit_seconds}, rig.ADMIN_KEY)
        challenge_id = service.call("GET", "/v1/series/flood/today")["id"]
        first_deadline = time.time() + limit_seconds
        with ProcessPoolExecutor(1) as other_core:
            beginning = other_core.submit(_begin_attempts, redis.get_connection_kwargs()["port"], challenge_id)
            count = _IDLE_SLICES + WITHIN_SECONDS // _SLICE_SECONDS
            slices = [service_scripts(service, round(rate * (_SLICE_SECONDS + 1))) for _ in range(count)]
            beginning.result()
        idle = joined([send(service, slices.pop(), rate) for _ in range(_IDLE_SLICES)])
        if time.time() > first_deadline:
            raise TimeoutError("Setting up took until after the first time-out.")

        time.sleep(first_deadline - time.time())
        last_deadline, runs = first_deadline + WITHIN_SECONDS, []
        while slices and time.time() < last_deadline:
            runs.append(send(service, slices.pop(), rate))
        while service.call("GET", f"/v1/challenges/{challenge_id}/leaderboard?limit=1")["total"] < ATTEMPTS:
            time.sleep(0.1)
        late, busy = time.time() - last_deadline, joined(runs)
    print(f"{ATTEMPTS:,} attempts ran out within {WITHIN_SECONDS} s. All were counted {late:.1f} s later, target 30")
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
