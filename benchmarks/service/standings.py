"""What a page of large standings costs, and whether exporting a large board makes a worker grow."""

import contextlib
import http.client
import random
import time
from functools import partial

from klondike.features.accounts.stored import PLAYERS, Player
from klondike.features.standings.contests import sort_key
from klondike.infra.core import tokens
from klondike.infra.storage.codecs import MOST_CACHED
from klondike.results.totals import Sum

from . import rig
from .games import lines
from .hosting import signed
from .load import request, send
from .report import alternate, compare
from .strain import fill_board

MANY, FEW = 100_000, 1000


def _fill_standings(server: rig.Server, name: str, players: int) -> None:
    """Written straight to Redis in the service's own form, but for the journals, which no read touches."""
    dice, pipeline, now = random.Random(0), server.redis.pipeline(transaction=False), time.time_ns() // 10**6
    ranking = f"k:standings:{{series-{name}}}:all"
    for number in range(players):
        player = Player(tokens.new_id(), f"Player {number}", now, now)
        place = sort_key(Sum(30, dice.randrange(2), dice.randrange(52), dice.randrange(10**7)))
        pipeline.set(f"k:player:{{{player.id}}}", PLAYERS.encode(player), ex=3600)
        pipeline.zadd(ranking, {place + player.id: 0})
        pipeline.hset(f"{ranking}:places", player.id, place)
        if number % 1000 == 999:
            pipeline.execute()


def pages(rounds: int) -> None:
    with rig.redis_server() as redis, rig.service(redis) as service:
        token, paths = signed(), []
        for players in (MANY, FEW):
            name = f"of-{players}"
            service.call("PUT", f"/v1/series/{name}", {"winnable": False}, rig.ADMIN_KEY)
            _fill_standings(service, name, players)
            today = service.call("GET", f"/v1/series/{name}/today")["id"]
            game = service.call("POST", f"/v1/challenges/{today}/games", token=token)
            service.call("POST", f"/v1/games/{game['id']}/moves", {"moves": [{"type": "resign"}]}, token)
            paths.append(f"/v1/series/{name}/standings?period=all")
            assert service.call("GET", paths[-1])["total"] == players + 1

        def cost(path: str) -> float:
            return 1000 / send(service, [[request("GET", path, token=token)] * 200], connections=1).rate

        for page, query in (("the top 50", ""), ("one's own place and neighbours", "&around=me&limit=11")):
            big, small = alternate(rounds, *(partial(cost, path + query) for path in paths))
            compare(f"reading {page} of standings with {MANY:,} players, to {FEW:,}", big, small, "ms", "at most 2")


def _export(server: rig.Server, challenge_id: str) -> tuple[int, float]:
    """The rows, and the most memory that the worker held while it sent them."""
    rows, worker = -1, server.worker
    most = rig.resident_mib(worker)
    with contextlib.closing(http.client.HTTPConnection("127.0.0.1", server.port, timeout=180)) as connection:
        path = f"/v1/challenges/{challenge_id}/leaderboard?format=csv"
        connection.request("GET", path, headers={"Authorization": f"Bearer {rig.ADMIN_KEY}"})
        reply = connection.getresponse()
        while chunk := reply.read(65_536):
            rows += chunk.count(b"\n")
            most = max(most, rig.resident_mib(worker))
    return rows, most


def export(rounds: int) -> None:
    """One run. The smaller board is large enough to fill the worker's cache of profiles."""
    with rig.redis_server() as redis, rig.service(redis) as service:
        peaks = []
        for entries in (10_000, MANY):
            assert entries > MOST_CACHED
            challenge_id = service.call("POST", "/v1/challenges", {"seed": lines()[0].seed}, rig.ADMIN_KEY)["id"]
            fill_board(service, challenge_id, entries)
            before = rig.cpu_seconds(service.worker)
            rows, peak = _export(service, challenge_id)
            assert rows == entries
            peaks.append(peak)
            print(f"    {rows:,} rows: {peak:.1f} MiB, {rig.cpu_seconds(service.worker) - before:.1f} s of CPU")
    print(f"a worker's peak memory while exporting {MANY:,} entries, to 10,000: {peaks[1] / peaks[0]:.2f}, target 1")
