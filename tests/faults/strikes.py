"""The table of faults, what each may cost, and the final reckoning."""

import contextlib
import time
from collections.abc import Callable
from typing import Literal, NamedTuple

from . import process_faults, result_faults, store_faults
from .audit import audit
from .client import Broken, Client, Refusal
from .stage import Stage
from .stores import STORES


class Fault(NamedTuple):
    inject: Callable[[Stage], None]
    refuser: Literal["nobody", "service", "proxy"]  # who may answer 503 meanwhile
    stores: tuple[str, ...] = tuple(STORES)


FAULTS = {
    "kill-worker": Fault(process_faults.kill_worker, "proxy"),
    "kill-instance": Fault(process_faults.kill_instance, "proxy"),
    "stop-worker": Fault(process_faults.stop_worker, "nobody"),
    "skew-clock": Fault(process_faults.skew_clock, "nobody"),
    "kill-solver": Fault(process_faults.kill_solver, "nobody"),
    "kill-settler": Fault(result_faults.kill_settler, "proxy"),
    "refuse-notices": Fault(result_faults.refuse_notices, "nobody"),
    "kill-redis": Fault(store_faults.kill_redis, "service", ("redis", "cluster")),
    "cut-replies": Fault(store_faults.cut_replies, "service", ("redis",)),
    "silence-replies": Fault(store_faults.silence_replies, "service", ("redis",)),
    "hang-redis": Fault(store_faults.hang_redis, "service"),
    "flush-scripts": Fault(store_faults.flush_scripts, "nobody"),
    "fill-redis": Fault(store_faults.fill_redis, "service"),
    "evict-keys": Fault(store_faults.evict_keys, "service", ("redis",)),
    "lose-replica": Fault(store_faults.lose_replica, "service", ("redis",)),
    "kill-built-in": Fault(process_faults.kill_built_in, "nobody", ("redis",)),
    "kill-primary": Fault(store_faults.kill_primary, "service", ("sentinel",)),
    "depose-primary": Fault(store_faults.depose_primary, "service", ("sentinel",)),
    "partition-primary": Fault(store_faults.partition_primary, "service", ("sentinel",)),
    "partition-instance": Fault(store_faults.partition_instance, "service", ("redis",)),
    "switch-over": Fault(store_faults.switch_over, "service", ("redis",)),
    "fail-over-cluster": Fault(store_faults.fail_over_cluster, "service", ("replicated-cluster",)),
    "migrate-slots": Fault(store_faults.migrate_slots, "service", ("cluster",)),
    "rolling-restart": Fault(process_faults.rolling_restart, "nobody"),
}


class Strike(NamedTuple):
    refusals: list[Refusal]
    recovery_seconds: float  # from the end of the fault until every player has moved


def strike(stage: Stage, name: str) -> Strike:
    """Inject a fault into healthy play, and wait for the service to recover by itself."""
    fault = FAULTS[name]
    stage.let_everyone_move(3)
    stage.wait_for(
        "an open stream", lambda: any(told.watcher and told.watcher.connected for told in stage.crowd.under_way())
    )
    earlier = len(stage.journal.refusals)
    fault.inject(stage)

    ended = time.monotonic()
    stage.let_everyone_move()
    recovery_seconds = time.monotonic() - ended
    stage.let_everyone_move(3)
    stage.let_streams_catch_up()

    refusals = stage.journal.refusals[earlier:]
    if fault.refuser == "nobody" and refusals:
        raise Broken(f"{name} failed {len(refusals)} requests: {refusals[:5]}")
    if fault.refuser == "service" and any(refusal.by_proxy for refusal in refusals):
        raise Broken(f"During {name}, an instance gave no answer.")
    return Strike(refusals, recovery_seconds)


def reckon(stage: Stage) -> list[str]:
    """End all play, and return every broken promise."""
    stage.crowd.leave()
    stage.let_streams_catch_up()
    games, found = stage.crowd.games(), []
    stage.wait_for_notices(games)
    stage.wait_for("the settler to count every result", lambda: not stage.due_games())
    with contextlib.closing(Client(stage.crowd.port, stage.journal)) as client:
        for site in stage.crowd.sites:
            own, notices = [told for told in games if told.site is site], stage.crowd.receiver.notices[site.name]
            found += audit(client, site, own, notices, streams_may_rewind=bool(stage.store.wait_replicas))
    errors = [line for one in stage.instances for line in one.log.read_text().splitlines() if '"exception"' in line]
    return stage.journal.broken + found + errors
