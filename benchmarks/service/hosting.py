"""Moves as sites really serve them: signed in, behind a balancer, on one of many sites, and on larger stores."""

import contextlib
import json
import tempfile
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from http.server import BaseHTTPRequestHandler, HTTPServer
from itertools import count, cycle, islice
from pathlib import Path
from typing import Any

import jwt
from cryptography.hazmat.primitives.asymmetric import rsa
from jwt.algorithms import RSAAlgorithm

from tests.support.servers import RedisCluster, RedisSentinels

from . import rig
from .games import deal, enough_lines, floor_scripts, lines
from .load import Run, Script, joined, send
from .report import alternate, compare
from .speed import ROUND, play

SITES = 1000
_PLAYERS, _MOVES_EACH = 100, 40
_users = count()


def signed(key: Any = rig.PLAYER_SECRET, algorithm: str = "HS256", **claims: str) -> str:
    """The token of a player who has never been seen."""
    user = f"user-{next(_users)}"
    return jwt.encode({"sub": user, "name": user, "exp": int(time.time()) + 3600, **claims}, key, algorithm)


@contextlib.contextmanager
def _provider(server: rig.Server) -> Iterator[Callable[[], str]]:
    """Publish an RSA key on loopback, have the site trust it, and yield what signs tokens with it."""
    key = rsa.generate_private_key(65537, 2048)
    published = json.dumps({"keys": [RSAAlgorithm.to_jwk(key.public_key(), as_dict=True)]}).encode()

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            self.send_response(200)
            self.end_headers()
            self.wfile.write(published)

        def log_message(self, *_: Any) -> None:
            pass

    with HTTPServer(("127.0.0.1", 0), Handler) as keys:
        threading.Thread(target=keys.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{keys.server_port}"
        issuers = [{"issuer": url, "audience": "cards", "jwks_url": url}]
        server.call("PATCH", "/v1/site", {"issuers": issuers}, rig.ADMIN_KEY)
        time.sleep(2)
        yield partial(signed, key, "RS256", iss=url, aud="cards")
        keys.shutdown()


def _in_turns(servers: Sequence[rig.Server], scripts: Sequence[Script]) -> Run:
    """Each game's next move goes to the next server: the worst that a load balancer can do."""
    steps = zip(*(script[:_MOVES_EACH] for script in scripts if len(script) >= _MOVES_EACH), strict=True)
    return joined([send(server, [[one] for one in step]) for server, step in zip(cycle(servers), steps)])


def signed_in(rounds: int) -> None:
    long_enough = [line for line in lines() if len(line.actions) >= _MOVES_EACH]
    with contextlib.ExitStack() as stack:
        redis = stack.enter_context(rig.redis_server())
        one, other = (stack.enter_context(rig.service(redis, outbound_networks="127.0.0.1")) for _ in range(2))
        floors = [stack.enter_context(rig.floor(redis)) for _ in range(2)]
        signers = {"HS256": signed, "RS256": stack.enter_context(_provider(one)), "a game's token": lambda: None}

        def rate(sign: Callable[[], str | None]) -> float:
            scripts = [deal(one, line, sign()).script(line.actions) for line in islice(cycle(long_enough), _PLAYERS)]
            return _in_turns([other, one], scripts).per_cpu_second

        *ours, bare = alternate(
            rounds,
            *(partial(rate, sign) for sign in signers.values()),
            lambda: _in_turns(floors, floor_scripts(floors[0], 110 * _PLAYERS)).per_cpu_second,
        )
    for name, rates in zip(signers, ours, strict=True):
        compare(
            f"moves with {name} that alternate between two instances, to the floor", rates, bare, "a CPU second", "0.9"
        )


def other_stores(rounds: int) -> None:
    with contextlib.ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        stack.callback((cluster := RedisCluster(folder)).stop)
        stack.callback((watched := RedisSentinels(folder)).stop)
        members = [watched.primary, watched.replica, *watched.sentinels]
        servers = {}
        for name, url, (first, *rest) in [
            ("a Cluster", cluster.url, cluster.nodes),
            ("Sentinels", watched.url, members),
        ]:
            service = stack.enter_context(rig.service(first.client, redis_url=url))
            servers[name] = replace(service, other_redises=[node.client for node in rest])
        single = stack.enter_context(rig.service(stack.enter_context(rig.redis_server())))
        *others, plain = alternate(rounds, *(partial(play, server) for server in (*servers.values(), single)))
    for name, runs in zip(servers, others, strict=True):
        rates = [[run.per_cpu_second for run in its_runs] for its_runs in (runs, plain)]
        compare(f"moves on {name}, to one Redis", rates[0], rates[1], "a CPU second", "none")


def many_sites(rounds: int) -> None:
    """Each game is on another site than the last, and each site has served one before."""
    with rig.redis_server() as redis, rig.service(redis) as service:
        for number in range(SITES):
            service.call("PUT", f"/v1/sites/site-{number}", token=rig.ADMIN_KEY)
        bases = [f"/sites/site-{number}" for number in range(SITES)]
        for base in bases:
            deal(service, lines()[0], base=base)

        def cost(some_bases: Iterator[str]) -> float:
            games = [(deal(service, line, base=next(some_bases)), line) for line in enough_lines(ROUND, 1)]
            return 1e6 / send(service, [game.script(line.actions) for game, line in games]).per_cpu_second

        on_sites, at_root = alternate(rounds, partial(cost, cycle(bases)), partial(cost, cycle([""])))
        compare(f"a move on one of {SITES:,} sites, to one at the root", on_sites, at_root, "µs", "at most 1.05")
        print(f"    the worker holds {rig.resident_mib(service.worker):.0f} MiB")
