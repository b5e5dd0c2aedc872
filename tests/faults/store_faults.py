"""Faults in Redis. Each returns once it has struck play and Redis may serve again."""

import contextlib
import random
import signal
from typing import Literal

from redis.crc import key_slot

from tests.support.servers import RedisServer

from .client import Broken, Client
from .stage import Stage
from .stores import Cluster, ReplicatedCluster, Sentinels, Single, command, has_replica, is_primary


def kill_redis(stage: Stage) -> None:
    server = _busy_primary(stage)
    with stage.until_moves_are_refused():
        server.stop()
    server.start()


def hang_redis(stage: Stage) -> None:
    """When it wakes, Redis runs the commits that were given up on."""
    server = _busy_primary(stage)
    with stage.until_moves_are_refused():
        server.process.send_signal(signal.SIGSTOP)
    server.process.send_signal(signal.SIGCONT)


def fill_redis(stage: Stage) -> None:
    """Games can still be read meanwhile."""
    client = _busy_primary(stage).client
    limit, errors = client.info("memory")["maxmemory"], _errors(stage, "OOM")
    with stage.until_moves_are_refused():
        client.config_set("maxmemory", 1)
        stage.wait_for("Redis to refuse a write", lambda: _errors(stage, "OOM") > errors)
    with contextlib.closing(Client(stage.crowd.port, stage.journal)) as reader:
        reader.get("/readyz")
        for told in stage.crowd.under_way():
            reader.get(told.path, told.token)
    client.config_set("maxmemory", limit)


def evict_keys(stage: Stage) -> None:
    """Redis is told to make room by dropping keys. The service must stop writing to it."""
    client = _busy_primary(stage).client
    with stage.until_moves_are_refused():
        client.config_set("maxmemory-policy", "volatile-lru")
    client.config_set("maxmemory-policy", "noeviction")


def lose_replica(stage: Stage) -> None:
    """Under default settings: a replica is awaited once it is there, and play goes on after it hangs."""
    store = stage.store
    assert isinstance(store, Single)

    def waits() -> int:
        return int(store.server.client.info("commandstats").get("cmdstat_wait", {}).get("calls", 0))

    replica, before = store.add_server(), waits()
    command(replica, "REPLICAOF", "127.0.0.1", store.server.port)
    stage.wait_for("writes to wait for the replica", lambda: waits() > before + 100)
    with stage.until_moves_are_refused():
        replica.process.send_signal(signal.SIGSTOP)
    stage.let_everyone_move(3)
    if not has_replica(store.server):
        raise Broken("Play stood still until Redis itself gave the replica up.")
    replica.stop()


def flush_scripts(stage: Stage) -> None:
    errors = _errors(stage, "NOSCRIPT")
    for server in stage.store.primaries():
        server.client.script_flush()
    stage.wait_for("a script to be missed", lambda: _errors(stage, "NOSCRIPT") > errors)


def cut_replies(stage: Stage) -> None:
    _lose_replies(stage, "cut", 40)


def silence_replies(stage: Stage) -> None:
    _lose_replies(stage, "silence", 8)


def kill_primary(stage: Stage) -> None:
    store = stage.store
    assert isinstance(store, Sentinels)
    [old] = store.primaries()
    with stage.until_moves_are_refused():
        old.stop()
    store.notice_death(old)
    old.start()
    store.reunite()


def depose_primary(stage: Stage) -> None:
    """The old primary lives on, and takes writes until the Sentinels demote it."""
    store = stage.store
    assert isinstance(store, Sentinels)
    with stage.until_moves_are_refused():
        store.fail_over()
    store.reunite()


def partition_primary(stage: Stage) -> None:
    """Cut off from its replica and the Sentinels, it goes on taking writes while they choose another."""
    store = stage.store
    assert isinstance(store, Sentinels)
    [old] = store.primaries()
    with store.cut_off(old), stage.until_moves_are_refused():
        store.notice_death(old)
        if not is_primary(old):
            raise Broken("The partition never had two primaries.")
    store.reunite()


def partition_instance(stage: Stage) -> None:
    """One instance cannot reach Redis. Its commits arrive late, after their retries have gone through the other."""
    assert isinstance(stage.store, Single)
    relay = random.choice(stage.store.relays)
    with stage.until_moves_are_refused(len(stage.crowd.bots) // 2):
        relay.passable.clear()
    relay.passable.set()


def switch_over(stage: Stage) -> None:
    """As a host does for maintenance: FAILOVER, and a little later the name moves. The old server stays connected."""
    store = stage.store
    assert isinstance(store, Single)
    old, new = store.server, store.add_server()
    command(new, "REPLICAOF", "127.0.0.1", old.port)
    stage.wait_for("the replica", lambda: has_replica(old))
    with stage.until_moves_are_refused():
        command(old, "FAILOVER")
        stage.wait_for("the old primary to refuse a write", lambda: _errors(stage, "READONLY"))
    stage.wait_for("the new primary", lambda: is_primary(new))
    store.server = new
    for relay in store.relays:
        relay.redis_port = new.port
    stage.let_everyone_move(3)
    old.stop()


def fail_over_cluster(stage: Stage) -> None:
    """A primary dies, the others elect its replica, and it returns as that one's replica."""
    store = stage.store
    assert isinstance(store, ReplicatedCluster)
    old = _busy_primary(stage)
    others = [node for node in store.nodes if node is not old]
    with store.suspicious(*others), stage.until_moves_are_refused():
        old.stop()
        stage.wait_for("an election", lambda: sum(map(is_primary, others)) == 3)
    old.start()
    store.reunite()


def migrate_slots(stage: Stage) -> None:
    """Move a board, a player and games in play, a key at a time."""
    assert isinstance(stage.store, Cluster)
    asked, deferred = _errors(stage, "ASK"), _errors(stage, "TRYAGAIN")

    def migrate_some() -> bool:
        _migrate(
            stage, random.choice([one for site in stage.crowd.sites for one in site.challenges]), until_refused=True
        )
        for told in random.sample(stage.crowd.under_way(), 4):
            _migrate(stage, told.id)
            if player := told.state.get("player"):
                _migrate(stage, player["id"])
        return _errors(stage, "ASK") > asked and _errors(stage, "TRYAGAIN") > deferred

    stage.wait_for("requests to meet a slot half moved", migrate_some)


def _migrate(stage: Stage, hash_tag: str, *, until_refused: bool = False) -> None:
    nodes, slot = stage.store.primaries(), key_slot(hash_tag.encode())
    ranges = command(nodes[0], "CLUSTER", "SLOTS")
    port = next(owner[1] for first, last, owner, *_ in ranges if first <= slot <= last)
    source, target, third = sorted(nodes, key=lambda node: (node.port != port, random.random()))
    source_id, target_id = (command(node, "CLUSTER", "MYID") for node in (source, target))

    command(target, "CLUSTER", "SETSLOT", slot, "IMPORTING", source_id)
    command(source, "CLUSTER", "SETSLOT", slot, "MIGRATING", target_id)
    refusals = len(stage.journal.refusals)
    while keys := command(source, "CLUSTER", "GETKEYSINSLOT", slot, 1):
        command(source, "MIGRATE", "127.0.0.1", target.port, keys[0], 0, 60_000)
        if until_refused:
            _let_play_go_on(stage, refusals, 150)
    _let_play_go_on(stage, refusals, 20)
    for node in (target, source, third):
        command(node, "CLUSTER", "SETSLOT", slot, "NODE", target_id)


def _let_play_go_on(stage: Stage, refusals: int, moves: int) -> None:
    """Or until a request is refused. Not every key that has moved is one that a request needs."""
    goal = stage.crowd.moves() + moves
    stage.wait_for("play to go on", lambda: stage.crowd.moves() > goal or len(stage.journal.refusals) > refusals)


def _lose_replies(stage: Stage, loss: Literal["cut", "silence"], commits: int) -> None:
    assert isinstance(stage.store, Single)
    relays = stage.store.relays
    goal = sum(relay.commits_lost for relay in relays) + commits
    for relay in relays:
        relay.loss = loss
    stage.wait_for("commits to lose their replies", lambda: sum(relay.commits_lost for relay in relays) >= goal)
    for relay in relays:
        relay.loss = None


def _busy_primary(stage: Stage) -> RedisServer:
    """The one that holds the most games in play."""
    keys = [f"k:game:{{{told.id}}}" for told in stage.crowd.under_way()]

    # Another site's game has another key, but the same slot. A node that does not hold a slot answers with an error.
    def held(server: RedisServer) -> int:
        pipeline = server.client.pipeline(transaction=False)
        for key in keys:
            pipeline.exists(key)
        return sum(isinstance(reply, int) for reply in pipeline.execute(raise_on_error=False))

    return max(stage.store.primaries(), key=held)


def _errors(stage: Stage, kind: str) -> int:
    counts = [server.client.info("errorstats").get(f"errorstat_{kind}") for server in stage.store.primaries()]
    return sum(count["count"] for count in counts if count)
