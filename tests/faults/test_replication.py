"""What a failover costs with and without KLONDIKE_WAIT_REPLICAS, as docs/operating.md promises."""

import contextlib
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from klondike.infra.storage import replication
from klondike.infra.storage.connections import connector
from tests.conftest import SETTINGS
from tests.faults.stores import Sentinels, has_replica
from tests.support.servers import wait_until


@pytest.fixture
def sentinels(tmp_path):
    running = Sentinels(tmp_path)
    yield running
    running.stop()


@pytest.fixture
def store_settings():
    return replace(SETTINGS, wait_replicas=0)


@pytest.fixture
def redis(sentinels, store_settings):
    with connector(sentinels.url, store_settings)() as client:
        yield client


def replicated_game(api, sentinels):
    game = wait_until(lambda: api.post("/v1/games").status == 201 and api.deal())
    wait_until(lambda: sentinels.replica.client.exists(f"k:game:{{{game.created['id']}}}"))
    return game


def cut_off_the_replica(sentinels):
    sentinels.replica.client.config_set("masterauth", "keeps-it-from-reconnecting")
    sentinels.replica.client.config_set("masteruser", "nobody")
    sentinels.primary.client.client_kill_filter(_type="replica")


def answered(send):
    return wait_until(lambda: (reply := send()).status != 503 and reply)


def test_without_waiting_a_failover_can_take_back_a_move_and_version_reveals_it(api, sentinels):
    game = replicated_game(api, sentinels)
    cut_off_the_replica(sentinels)
    assert game.play("d", version=0)["game"]["version"] == 1
    sentinels.fail_over()
    sentinels.primary.stop()
    reply = answered(lambda: game.play("d", version=1))
    assert (reply.problem, reply["game"]["version"]) == ((409, "version_conflict"), 0)
    assert game.play("d", version=0).status == 200


@pytest.mark.parametrize("store_settings", [replace(SETTINGS, wait_replicas=1, redis_timeout_ms=900)], ids=["wait"])
def test_with_waiting_neither_a_move_nor_its_repeat_is_acknowledged_before_a_replica_has_it(api, sentinels):
    game = replicated_game(api, sentinels)
    cut_off_the_replica(sentinels)
    for _ in range(2):
        assert game.play("d", key="mine").problem == (503, "unavailable")
    sentinels.replica.client.config_set("masteruser", "", "masterauth", "")
    assert answered(lambda: game.play("d", key="mine"))["game"]["version"] == 1
    key = f"k:game:{{{game.created['id']}}}"
    assert sentinels.replica.client.get(key) == sentinels.primary.client.get(key)


@pytest.mark.parametrize("store_settings", [replace(SETTINGS, redis_timeout_ms=900)], ids=["default"])
def test_by_default_a_replica_is_awaited_until_it_is_gone_and_again_once_it_is_back(api, sentinels, monkeypatch):
    monkeypatch.setattr(replication, "_LOOK_SECONDS", 0)
    game = replicated_game(api, sentinels)
    for version in (1, 2):
        monkeypatch.setattr(replication, "_GRACE_SECONDS", 600)
        wait_until(lambda: has_replica(sentinels.primary))
        sentinels.primary.client.config_resetstat()
        wait_until(lambda: api.get("/readyz") and "cmdstat_wait" in sentinels.primary.client.info("commandstats"))
        cut_off_the_replica(sentinels)
        assert game.play("d", key=f"move {version}").problem == (503, "unavailable")
        monkeypatch.setattr(replication, "_GRACE_SECONDS", 0)
        assert game.play("d", key=f"move {version}")["game"]["version"] == version
        sentinels.replica.client.config_set("masteruser", "", "masterauth", "")


def test_a_worker_leaves_a_deposed_primary_that_nobody_demotes(api, redis, sentinels):
    game = replicated_game(api, sentinels)
    subscriber = redis.pubsub()
    subscriber.subscribe("news")
    assert redis.info("server")["tcp_port"] == sentinels.primary.port
    # As when the Sentinels cannot reach it, but the service can.
    sentinels.primary.client.execute_command("ACL", "SETUSER", "default", "-slaveof", "-replicaof", "-client|kill")
    sentinels.fail_over()

    wait_until(lambda: redis.info("server")["tcp_port"] == sentinels.replica.port, 20)
    assert sentinels.primary.client.info("replication")["role"] == "master"
    assert answered(lambda: game.play("d", key="mine")).status == 200
    with pytest.raises(Exception, match="another primary"):
        subscriber.subscribe("more news")


def test_no_sentinel_is_forgotten_when_two_callers_pass_over_a_dead_one(redis, sentinels, monkeypatch):
    manager = redis.connection_pool.sentinel_manager
    second = manager.sentinels[1]
    ask, together = second.sentinel_masters, threading.Barrier(2)

    def ask_together():
        with contextlib.suppress(threading.BrokenBarrierError):
            together.wait(5)
        together.abort()
        return ask()

    monkeypatch.setattr(second, "sentinel_masters", ask_together)
    sentinels.sentinels[0].stop()
    with ThreadPoolExecutor(2) as pool:
        assert set(pool.map(manager.discover_master, ["cards"] * 2)) == {("127.0.0.1", sentinels.primary.port)}
    assert len(set(map(id, manager.sentinels))) == 3
