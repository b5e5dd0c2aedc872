"""What a move costs, against the floor and as a game or the store grows."""

from collections.abc import Callable
from functools import partial

from klondike.engine.actions import DRAW, RECYCLE, UNDO

from . import rig
from .games import deal, floor_scripts, lines, service_scripts
from .load import Run, Script, send
from .report import alternate, compare, show

ROUND = 2000
Scripts = Callable[[rig.Server, int], list[Script]]


def play(server: rig.Server, requests: int = ROUND, rate: float | None = None) -> Run:
    return send(server, service_scripts(server, requests), rate)


def half_load(server: rig.Server, scripts: Scripts = service_scripts) -> float:
    """Take it anew for each round: a shared machine's speed drifts by more than half."""
    return send(server, scripts(server, ROUND // 2)).rate / 2


def against_the_floor(rounds: int) -> None:
    with rig.redis_server() as redis, rig.service(redis) as service, rig.floor(redis) as floor:
        ours, bare, batches = alternate(
            rounds,
            lambda: play(service),
            lambda: send(floor, floor_scripts(floor, ROUND)),
            lambda: send(service, service_scripts(service, 600, batch=50)),
        )
        rates, floor_rates = [run.per_cpu_second for run in ours], [run.per_cpu_second for run in bare]
        compare("single moves, to the floor", rates, floor_rates, "a CPU second", "at least 1.2")
        compare(
            "moves in batches of 50, to the floor",
            [50 * run.per_cpu_second for run in batches],
            floor_rates,
            "a CPU second",
            "at least 25",
        )
        for name, runs in (("a move", ours), ("the floor", bare), ("a batch of 50", batches)):
            show(f"worker CPU for {name}", [run.worker_cpu * 1e6 for run in runs], "µs")
            show(f"Redis CPU for {name}", [run.redis_cpu * 1e6 for run in runs], "µs")


def durable(rounds: int) -> None:
    with (
        rig.redis_server("--appendonly", "yes", "--appendfsync", "always") as syncing,
        rig.redis_server() as plain,
        rig.service(syncing) as safe,
        rig.service(plain) as fast,
    ):
        synced, unsynced = alternate(rounds, lambda: play(safe), lambda: play(fast))
    rates = [[run.rate for run in runs] for runs in (synced, unsynced)]
    compare("moves with appendfsync always, to no persistence", rates[0], rates[1], "a second", "none")
    show("Redis CPU for a move with appendfsync always", [run.redis_cpu * 1e6 for run in synced], "µs")


def latency(rounds: int) -> None:
    with rig.redis_server() as redis, rig.service(redis) as service, rig.floor(redis) as floor:
        ours, bare = alternate(
            rounds,
            lambda: play(service, rate=half_load(service)).p99_ms,
            lambda: send(floor, floor_scripts(floor, ROUND), half_load(floor, floor_scripts)).p99_ms,
        )
        compare("p99, each at half of its full load, to the floor", ours, bare, "ms", "at most 1.5")


def long_games(rounds: int) -> None:
    line = next(line for line in lines() if line.variant == "turn-one")

    def cost(server: rig.Server, actions: int) -> tuple[float, float]:
        """Ten draws and ten undos on each of many games that stand at that many moves."""
        lap = [DRAW] * 24 + [RECYCLE]
        games = [deal(server, line) for _ in range(120)]
        send(server, [game.script((lap * 80)[:actions], batch=min(actions, 1000)) for game in games])
        start = actions if actions % 25 else actions + 20
        if start > actions:  # Play on to the same place in the stock.
            send(server, [game.script(lap[:20], batch=20, version=actions) for game in games])
        next_moves = (lap * 2)[20:30]
        moved = send(server, [game.script(next_moves, version=start) for game in games])
        undone = send(server, [game.script([UNDO] * 10, version=start + 10) for game in games])
        return 1e6 / moved.rate, 1e6 / undone.rate

    with rig.redis_server() as redis, rig.service(redis) as service:
        late, early = alternate(rounds, partial(cost, service, 2000), partial(cost, service, 20))
    for index, (name, target) in enumerate([("a move", "at most 1.2"), ("an undo", "at most 2")]):
        compare(
            f"{name} at action 2,000, to action 20",
            [one[index] for one in late],
            [one[index] for one in early],
            "µs",
            target,
        )


_FILL = """
local game = redis.call('GET', ARGV[1])
for number = tonumber(ARGV[2]), tonumber(ARGV[3]) do
  redis.call('SET', string.format('k:game:{%016d}', number), game, 'EX', 86400)
end
"""


def many_games(rounds: int) -> None:
    with (
        rig.redis_server() as big,
        rig.redis_server() as small,
        rig.service(big) as crowded,
        rig.service(small) as quiet,
    ):
        for server, count in ((crowded, 1_000_000), (quiet, 1000)):
            game = deal(server, lines()[0])
            send(server, [game.script(lines()[0].actions[:100])])
            for first in range(0, count, 1000):
                server.redis.eval(_FILL, 0, f"k:game:{{{game.id}}}", first, first + 999)
        full, empty = alternate(rounds, lambda: play(crowded).rate, lambda: play(quiet).rate)
    compare("moves with 1,000,000 games stored, to 1,000", full, empty, "a second", "at least 0.95")
