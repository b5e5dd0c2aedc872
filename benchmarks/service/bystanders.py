"""One player's moves while another caller, or another site, strains the same worker. And an instance at rest."""

import base64
import contextlib
import http.client
import json
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from datetime import date, timedelta
from pathlib import Path
from typing import Any, NamedTuple

from klondike.app import Service
from klondike.features.games.requests import NewGame
from klondike.features.games.wiring import GamesFeature
from klondike.infra.core import tokens
from klondike.infra.core.callers import NOBODY
from klondike.infra.core.clock import system_clock
from klondike.infra.core.settings import Settings
from klondike.infra.solver_pool.winnable import pool_slots
from klondike.infra.storage.connections import connector
from klondike.infra.storage.store import Store

from . import rig
from .games import lines, service_scripts
from .load import send
from .strain import fill_board

MOVES_A_SECOND = 100
_FULL_ROUNDS = 25


class Ask(NamedTuple):
    method: str
    path: str
    body: Any = None
    token: str = ""


def _status(port: int, ask: Ask) -> int:
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", port, timeout=180)) as connection:
        headers = {"Idempotency-Key": tokens.new_id()} | ({"Authorization": f"Bearer {ask.token}"} if ask.token else {})
        connection.request(ask.method, ask.path, ask.body and json.dumps(ask.body), headers)
        (response := connection.getresponse()).read()
        return response.status


def _ask_all(port: int, asks: list[Ask], seconds: float) -> Counter[int]:
    """Each from a thread of its own, once and then again until the time is up."""
    until = time.monotonic() + seconds

    def keep_asking(ask: Ask) -> Counter[int]:
        statuses = Counter([_status(port, ask)])
        while time.monotonic() < until:
            statuses[_status(port, ask)] += 1
        return statuses

    with ThreadPoolExecutor(len(asks)) as threads:
        return sum(threads.map(keep_asking, asks), Counter())


class _Trial(NamedTuple):
    service: rig.Server
    scale: float  # 1 for the full sizes

    @property
    def seconds(self) -> float:
        return max(1, 10 * self.scale)

    def size(self, full: int) -> int:
        return round(full * self.scale)

    def compare(self, name: str, strain: Callable[[], contextlib.AbstractContextManager[object]]) -> None:
        idle, busy = (service_scripts(self.service, round(MOVES_A_SECOND * (self.seconds + 1))) for _ in range(2))
        idle_ms = send(self.service, idle, MOVES_A_SECOND).p99_ms
        with strain():
            busy_ms = send(self.service, busy, MOVES_A_SECOND).p99_ms
        print(f"p99 of moves beside {name}, to idle: {busy_ms / idle_ms:.2f}, target under 3")
        print(f"    {busy_ms:.1f} against {idle_ms:.1f} ms", flush=True)

    def beside(self, name: str, asks: list[Ask], *, once: bool = False) -> None:
        @contextlib.contextmanager
        def asking() -> Iterator[None]:
            # In another process, so that the askers do not hold up the bystander's own client.
            with ProcessPoolExecutor(1) as process:
                statuses = process.submit(_ask_all, self.service.port, asks, 0 if once else self.seconds + 1)
                yield
                answers.update(statuses.result())

        answers = Counter[int]()
        self.compare(name, asking)
        print(f"    their answers: {dict(answers)}", flush=True)

    def add_site(self, name: str, **settings: object) -> str:
        return str(self.service.call("PUT", f"/v1/sites/{name}", settings, rig.ADMIN_KEY)["admin_key"])


def _refusals(trial: _Trial) -> None:
    key = trial.add_site("full", memory_mib=1)
    while _status(trial.service.port, deal := Ask("POST", "/sites/full/v1/games", None, key)) == 201:
        pass
    before = len(trial.service.redis.keys("k:s:*"))
    trial.beside("a caller who is refused for what they have stored", [deal])
    print(f"    keys that the refusals left: {len(trial.service.redis.keys('k:s:*')) - before}")


def _plans(trial: _Trial) -> None:
    days = "".join(f"{date.today() + timedelta(ahead)},Day\n" for ahead in range(2, 4002))
    files = {
        "a padded plan": "date,title" + "," * 16_382 + "\n" + days,
        "a plan of 170,000 bad rows": "date\n" + "x\n" * 170_000,
    }
    for name, text in files.items():
        body = {"file": base64.b64encode(text.encode()).decode()}
        trial.beside(name, [Ask("POST", "/v1/series/daily/plan-previews", body, rig.ADMIN_KEY)])


def _boards(trial: _Trial) -> None:
    service, terms = trial.service, {"seed": lines()[0].seed, "attempts": 10}
    long, wide = (service.call("POST", "/v1/challenges", terms, rig.ADMIN_KEY)["id"] for _ in range(2))
    fill_board(service, wide, 2000)
    for _ in range(trial.size(24)):
        token = service.call("POST", "/v1/players", {"name": "Slow"})["token"]
        for _ in range(max(1, trial.size(10))):
            game = service.call("POST", f"/v1/challenges/{long}/games", token=token)
            for moves in [[{"type": "draw"}, {"type": "undo"}] * 100] * 24 + [[{"type": "resign"}]]:
                service.call("POST", f"/v1/games/{game['id']}/moves", {"moves": moves}, token)
    read = Ask("GET", f"/v1/challenges/{long}/leaderboard")
    trial.beside("128 readers of a board of long attempts", [read] * 128)
    trial.beside("its organiser's entries", [Ask("GET", f"/v1/challenges/{long}/entries", None, rig.ADMIN_KEY)])
    trial.beside("16 readers of 1,000 rows", [Ask("GET", f"/v1/challenges/{wide}/leaderboard?limit=1000")] * 16)


def _impossible_deals(trial: _Trial) -> None:
    trial.beside("requests for an impossible deal", [Ask("POST", "/v1/deals", {"winnable": True, "move_limit": 1})])


def _series(trial: _Trial) -> None:
    key, names = trial.add_site("many"), [f"series-{number}" for number in range(trial.size(499))]
    for name in names:
        trial.service.call("PUT", f"/sites/many/v1/series/{name}", {"winnable": False}, key)
    asks = [Ask("GET", f"/sites/many/v1/series/{name}/today") for name in names]
    trial.beside(f"{len(names)} series that open at once", asks, once=True)


def _time_outs(trial: _Trial) -> None:
    service, count, settings = trial.service, trial.size(10_000), Settings(rate_limits={}, redis_timeout_ms=30_000)
    trial.add_site("flood")
    url = f"redis://127.0.0.1:{service.redis.get_connection_kwargs()['port']}"
    # The games are dealt on a clock that stands still, so that all run out together.
    ends_at = system_clock() + round(8 * count + 3000 * trial.seconds) + 5000
    dealing = Service(
        settings, Store(connector(url, settings), settings), Path(), threading.Event(), lambda: ends_at - 1000
    )
    request = NewGame().load({"time_limit_seconds": 1})
    for site, games in (("flood", count), (None, 1)):
        dealer = dealing.directory.find(site).wiring.get(GamesFeature).dealer
        for _ in range(games):
            dealer.new_game(last_id := tokens.new_id(), request, NOBODY, "127.0.0.1")
    counted_at: list[int] = []

    def await_result() -> None:
        while any(service.redis.zscore(f"k:due:{{{shard}}}", f" game {last_id}") for shard in range(8)):
            time.sleep(0.05)
        counted_at.append(system_clock())

    @contextlib.contextmanager
    def flood() -> Iterator[None]:
        if system_clock() > ends_at:
            raise TimeoutError("Setting up took until after the time-outs.")
        time.sleep((ends_at - system_clock()) / 1000)
        (watcher := threading.Thread(target=await_result, daemon=True)).start()
        yield
        watcher.join(120)

    trial.compare(f"{count:,} time-outs on another site", flood)
    print(f"    the bystander's own time-out was counted after {counted_at[0] - ends_at:,} ms")
    _await_settler(service)


def _deletion(trial: _Trial) -> None:
    service, count = trial.service, trial.size(200_000)
    trial.add_site("large")
    before = set(service.redis.keys("k:s:*"))
    game_id = service.call("POST", "/sites/large/v1/games")["id"]
    (key,) = (one.decode() for one in set(service.redis.keys("k:s:*:game:*")) - before)
    pipeline, record = service.redis.pipeline(transaction=False), service.redis.get(key)
    for _ in range(count):
        pipeline.set(key.replace(game_id, tokens.new_id()), record, ex=3600)
    pipeline.execute()
    took: list[float] = []

    @contextlib.contextmanager
    def deleting() -> Iterator[None]:
        began = time.perf_counter()
        _status(service.port, Ask("DELETE", "/v1/sites/large", None, rig.ADMIN_KEY))
        took.append(time.perf_counter() - began)
        yield

    trial.compare(f"the deletion of a site of {count:,} keys", deleting)
    _await_settler(service)
    left = len(service.redis.keys(key.replace(game_id, "*")))
    print(f"    the request took {took[0] * 1000:.0f} ms, and the sweep left {left} keys")


def _await_settler(service: rig.Server) -> None:
    while any(service.redis.zcount(f"k:due:{{{shard}}}", "-inf", system_clock() + 11_000) for shard in range(8)):
        time.sleep(0.2)


def beside_each_strain(rounds: int) -> None:
    """One worker. Fewer rounds than the default make each strain smaller and shorter."""
    with rig.redis_server() as redis, rig.service(redis) as service:
        trial = _Trial(service, min(1, rounds / _FULL_ROUNDS))
        for case in (_refusals, _plans, _boards, _impossible_deals, _series, _time_outs, _deletion):
            case(trial)


def commands_at_rest(rounds: int) -> None:
    """Four workers, with full pools and a game that waits for its deadline."""
    with rig.redis_server() as redis, contextlib.ExitStack() as stack:
        for pool, level in pool_slots():
            redis.sadd(f"k:pool:{{{pool}}}:{level}", "never-dealt")
        service = stack.enter_context(rig.service(redis, pool_size=1, workers=4))
        service.call("POST", "/v1/games", {"time_limit_seconds": 86_400})
        time.sleep(10)
        redis.config_resetstat()
        time.sleep(seconds := 12 * rounds)
        calls = {name.removeprefix("cmdstat_"): one["calls"] for name, one in redis.info("commandstats").items()}
    del calls["config|resetstat"]
    print(f"commands from four idle workers, over {seconds} s: {sum(calls.values()) / seconds:.2f} a second", end=", ")
    print(f"target under 2\n    {calls}")
