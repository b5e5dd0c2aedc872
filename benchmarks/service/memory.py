"""What a game takes in Redis, and whether a worker grows."""

from itertools import cycle, islice

from klondike.infra.storage.codecs import MOST_CACHED
from klondike.play.receipts import KEPT

from . import rig
from .games import deal, lines, service_scripts
from .load import send
from .report import show

_GAMES = 2000


def in_redis(rounds: int) -> None:
    """By Redis's own count of all that it has allocated, so keys, expiries and rounding are in it."""
    long_enough = [line for line in lines() if len(line.actions) > 100]
    with rig.redis_server() as redis, rig.service(redis) as service:
        send(service, service_scripts(service, 1000))
        redis.flushall()
        before, scripts = redis.info()["used_memory"], []
        for number in range(_GAMES):
            line = long_enough[number % len(long_enough)]
            game = deal(service, line)
            scripts.append([*game.script(line.actions[:92], batch=92), *game.script(line.actions[92:100], version=92)])
        send(service, scripts)
        each = (redis.info()["used_memory"] - before) / _GAMES
        print(f"Redis memory for a game of 100 moves with 8 receipts: {each:.0f} bytes, target at most 1,024")
        show("    its value alone", [redis.strlen(key) for key in redis.scan_iter("k:game:*", count=1000)], "bytes")


def in_a_worker(rounds: int) -> None:
    with rig.redis_server() as redis, rig.service(redis) as service:
        # A played game is larger than a new one, so fill the cache with the games that will replace them.
        for line in islice(cycle(lines()), MOST_CACHED):
            game, most = deal(service, line), len(line.actions) - KEPT
            start, end = game.script(line.actions[:most], batch=most), game.script(line.actions[most:], version=most)
            send(service, [[*start, *end]], connections=1)
        sizes = []
        for _ in range(10):
            send(service, service_scripts(service, 20_000))
            sizes.append(rig.resident_mib(service.worker))
    print(f"a worker after 200,000 moves, to after 20,000: {sizes[-1] / sizes[0]:.2f}, with its cache full throughout")
    print(f"    MiB after each 20,000: {', '.join(f'{size:.1f}' for size in sizes)}")
