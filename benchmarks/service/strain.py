"""Moves beside a busy solver or many streams, and the cost of winnable deals and big leaderboards."""

import contextlib
import fcntl
import random
import resource
import socket
import threading
import time
from collections.abc import Iterator, Mapping
from functools import partial

from klondike.features.accounts.stored import PLAYERS, Player
from klondike.features.challenges.plays import PLAYS, Play
from klondike.features.challenges.rows import ROWS, Row
from klondike.features.challenges.stored import CHALLENGES
from klondike.infra.core import tokens
from klondike.results.entrants import Attempt, Entrant, Participation
from klondike.results.entries import Entry
from klondike.results.journal import JOURNALS, Journal

from . import rig
from .games import Dealt, deal, lines
from .load import request, send
from .report import alternate, compare
from .speed import half_load, play

STREAMS = 2000


@contextlib.contextmanager
def saturating(server: rig.Server, record: Mapping[str, object]) -> Iterator[None]:
    """Keep the solvers' queue from emptying, with searches that run for their whole budget."""
    stop = threading.Event()

    def ask(address: str) -> None:
        while not stop.is_set():
            server.call("POST", "/v1/solutions", record, source=address)

    # An address gets one long search at a time.
    askers = [threading.Thread(target=ask, args=[f"127.0.0.{number}"]) for number in range(2, 6)]
    for asker in askers:
        asker.start()
    try:
        yield
    finally:
        stop.set()
        for asker in askers:
            asker.join()


def busy_solver(rounds: int) -> None:
    with rig.redis_server() as redis, rig.service(redis) as service:
        records = ({"variant": "bicycle", "seed": str(number)} for number in range(2000))
        hard = next(one for one in records if service.call("POST", "/v1/solutions", one)["verdict"] == "unknown")

        def saturated() -> float:
            half = half_load(service)
            with saturating(service, hard):
                return play(service, rate=half).p99_ms

        busy, idle = alternate(rounds, saturated, lambda: play(service, rate=half_load(service)).p99_ms)
    compare("p99 at half load with the solvers saturated, to idle", busy, idle, "ms", "at most 2")


def _open_stream(server: rig.Server, game: Dealt) -> socket.socket:
    reader = socket.create_connection(("127.0.0.1", server.port), timeout=30)
    reader.sendall(request("GET", f"/v1/games/{game.id}/stream", token=game.watch_token))
    if not reader.recv(4096).startswith(b"HTTP/1.1 200"):
        raise RuntimeError("A stream was refused.")
    # The load generator's select() needs the descriptors below 1024.
    with reader:
        return socket.socket(fileno=fcntl.fcntl(reader, fcntl.F_DUPFD, 1024))


def idle_streams(rounds: int) -> None:
    """Two like instances take turns, so that the streams stay open long enough for their heartbeats to count."""
    resource.setrlimit(resource.RLIMIT_NOFILE, (2 * STREAMS, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    with contextlib.ExitStack() as stack:
        holding, plain = (stack.enter_context(rig.service(stack.enter_context(rig.redis_server()))) for _ in range(2))
        games = [deal(holding, lines()[0]) for _ in range(STREAMS)]
        before = rig.resident_mib(holding.worker)
        for game in games:
            stack.enter_context(_open_stream(holding, game))
        each_kib = (rig.resident_mib(holding.worker) - before) * 1024 / STREAMS
        with_streams, without = alternate(rounds, lambda: play(holding).rate, lambda: play(plain).rate)
        compare(f"moves beside {STREAMS:,} idle streams, to none", with_streams, without, "a second", "at least 0.9")
        subscribed, connections = len(holding.redis.pubsub_channels("k:game:*")), len(holding.redis.client_list()) - 1
        print(f"    {subscribed:,} games followed, {connections} Redis connections in all, {each_kib:.0f} KiB a stream")


def winnable_deals(rounds: int) -> None:
    each = 40
    with rig.redis_server() as redis, rig.service(redis, pool_size=each * (rounds + 1)) as service:
        for _ in range(600):
            if redis.scard("k:pool:{classic}:medium") >= each * (rounds + 1):
                break
            time.sleep(0.5)

        def cost(body: dict[str, str]) -> float:
            run = send(service, [[request("POST", "/v1/games", body)] * each], connections=1)
            return sorted(run.latencies)[each // 2] * 1000

        pooled, plain = alternate(rounds, partial(cost, {"difficulty": "medium"}), partial(cost, {}))
    compare("a winnable deal from the pool, to any deal", pooled, plain, "ms", "about 1")


def fill_board(server: rig.Server, challenge_id: str, entries: int) -> None:
    """Written straight to Redis in the service's own form: playing them would take an hour."""
    challenge = CHALLENGES.decode(challenge_id, server.redis.get(f"k:challenge:{{{challenge_id}}}"))
    dice, pipeline, now = random.Random(0), server.redis.pipeline(transaction=False), time.time_ns() // 10**6
    for number in range(entries):
        player_id = tokens.new_id()
        entry = Entry(False, dice.randrange(53), now, dice.randrange(10**6), moves=130, variant=challenge.variant)
        attempt, journal = Attempt(tokens.new_id(), player_id, now, entry), Journal(player_id)
        attempt.place, entrant = journal.place_game(entry), Entrant(player_id, [attempt])
        journal.restate(Participation(challenge_id, challenge.judging, [entrant]), now)
        play, row = Play(attempt.game_id, bytes(260), bytes(260)), Row.of(entrant)
        pipeline.set(f"k:journal:{{{player_id}}}", JOURNALS.encode(journal), ex=3600)
        pipeline.hset(f"k:challenge:{{{challenge_id}}}:plays", play.id, PLAYS.encode(play))
        pipeline.set(
            f"k:player:{{{player_id}}}", PLAYERS.encode(Player(player_id, f"Player {number}", now, now)), ex=3600
        )
        pipeline.hset(f"k:challenge:{{{challenge_id}}}:entrants", player_id, ROWS.encode(row))
        pipeline.zadd(f"k:challenge:{{{challenge_id}}}:ranks", {row.member(challenge.judging): 0})
        if number % 1000 == 999:
            pipeline.execute()


def leaderboards(rounds: int) -> None:
    with rig.redis_server() as redis, rig.service(redis) as service:
        token, paths = service.call("POST", "/v1/players", {"name": "Reader"})["token"], []
        for entries in (100_000, 1000):
            challenge_id = service.call("POST", "/v1/challenges", {"seed": lines()[0].seed}, token)["id"]
            before = redis.info()["used_memory"]
            fill_board(service, challenge_id, entries)
            if entries > 1000:
                each = (redis.info()["used_memory"] - before) / entries
                print(f"Redis memory for an entry and its player: {each:.0f} bytes")
            game = service.call("POST", f"/v1/challenges/{challenge_id}/games", token=token)
            moves = [*(action.as_json() for action in lines()[0].actions[:160]), {"type": "resign"}]
            service.call("POST", f"/v1/games/{game['id']}/moves", {"moves": moves}, token)
            paths.append(f"/v1/challenges/{challenge_id}/leaderboard")

        def cost(path: str) -> float:
            return 1000 / send(service, [[request("GET", path, token=token)] * 200], connections=1).rate

        for name, query in (("the top 50", ""), ("one's own rank and neighbours", "?around=me&limit=11")):
            big, small = alternate(rounds, *(partial(cost, path + query) for path in paths))
            compare(f"reading {name} of 100,000 entries, to 1,000", big, small, "ms", "at most 2")
