"""A Cluster that grows, and one with a node that hangs."""

import signal
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest
from redis.crc import key_slot

from klondike.infra.storage.announcements import Announcements
from klondike.infra.storage.checks import examine
from klondike.infra.storage.store import Store
from tests.conftest import SETTINGS
from tests.support.servers import RedisCluster, wait_until


@pytest.fixture
def backend():
    return "cluster"


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    running = RedisCluster(tmp_path_factory.mktemp("cluster"))
    yield running
    running.stop()


@pytest.fixture(scope="module")
def deployments(cluster):
    return lambda kind: cluster


def holder(cluster, store, key):
    return next(node for node in cluster.nodes if store.node_of(key).endswith(f":{node.port}"))


def command(node, *words):
    return node.client.execute_command("CLUSTER", *words)


def test_a_move_is_announced_on_its_own_node_alone(api, store, cluster):
    game = api.deal()
    key = f"k:game:{{{game.created['id']}}}"
    with Announcements(store, threading.Event(), 30).listening(key) as wake:
        assert wake.wait(60)
        wake.clear()
        game.play("d")
        assert wake.wait(60)
        assert [node for node in cluster.nodes if node.client.pubsub_shardchannels()] == [holder(cluster, store, key)]
    assert not any(b"publish" in command(node, "INFO") for node in cluster.nodes)


def test_a_hung_node_holds_up_only_its_own_keys(redis, cluster):
    store = Store(lambda: redis, replace(SETTINGS, redis_connections=2))
    stuck, *others = store.probe_keys().values()
    hung = holder(cluster, store, stuck)
    with ThreadPoolExecutor(6) as pool:
        hung.process.send_signal(signal.SIGSTOP)
        try:
            waiting = [pool.submit(store.read, "GET", stuck) for _ in range(3)]
            waiting += [pool.submit(store.read_many, [("GET", others[0]), ("GET", stuck)]) for _ in range(3)]
            wait_until(lambda: len(store._turns[store.node_of(stuck)]._waiting) == 4)
            assert [store.read("GET", key) for key in others] == [None, None]
            assert not any(call.done() for call in waiting)
        finally:
            hung.process.send_signal(signal.SIGCONT)


def test_the_doctor_looks_at_every_primary(cluster):
    odd = cluster.nodes[1]
    odd.client.config_set("maxmemory-policy", "allkeys-lru")
    errors = [(one.check, one.node) for one in examine(cluster.url, SETTINGS) if one.level == "error"]
    odd.client.config_set("maxmemory-policy", "noeviction")
    assert errors == [("eviction", f"127.0.0.1:{odd.port}")]
    assert "redis+cluster://" in examine(odd.url, SETTINGS)[0].detail


def test_play_goes_on_while_a_slot_moves_to_a_node_that_has_none_yet(api, store, cluster):
    game = api.deal()
    key = f"k:game:{{{game.created['id']}}}"
    slot, source, target = key_slot(key.encode()), holder(cluster, store, key), cluster.add_node()
    cluster.wait_until_whole()
    with Announcements(store, threading.Event(), 30).listening(key) as wake:
        command(target, "SETSLOT", slot, "IMPORTING", command(source, "MYID"))
        command(source, "SETSLOT", slot, "MIGRATING", command(target, "MYID"))
        for moving in command(source, "GETKEYSINSLOT", slot, 10):
            source.client.execute_command("MIGRATE", "127.0.0.1", target.port, moving, 0, 60_000)
        assert game.play("d")["game"]["version"] == game.get()["version"] == 1
        assert store.read_many([("EXISTS", key)]) == [1]

        for node in reversed(cluster.nodes):
            command(node, "SETSLOT", slot, "NODE", command(target, "MYID"))
        wait_until(lambda: target.client.pubsub_shardchannels() == [key.encode()])
        wake.clear()
        assert game.play("d")["game"]["version"] == 2
        assert wake.wait(60)
