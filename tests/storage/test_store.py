from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from threading import Event

import pytest

from klondike.infra.storage.connections import connector
from klondike.infra.storage.store import Store, StoreDown
from klondike.infra.storage.turns import Turns
from tests.support.servers import wait_until


@pytest.fixture
def backend():
    return "redis"


@pytest.fixture
def make_store(redis, deployments, store_settings):
    def make(**changes):
        settings = replace(store_settings, **changes)
        return Store(connector(deployments("redis").url, settings), settings)

    return make


def test_a_late_reply_is_not_taken_for_the_next_one(make_store, redis):
    store = make_store(redis_connections=1, redis_timeout_ms=500)
    with pytest.raises(StoreDown):
        store.read("BLPOP", "later", 0)
    redis.pipeline().rpush("later", "too late").expire("later", 60).execute()
    assert store.read("ECHO", "next") == b"next"


def test_a_connection_that_redis_closed_while_idle_fails_no_command(make_store, redis):
    store = make_store()
    first = store.read("CLIENT", "ID")
    redis.client_kill_filter(_id=first)
    assert store.read("CLIENT", "ID") > first


def test_commands_and_pipelines_share_one_connection_and_a_refusal_does_not_lose_it(make_store):
    store = make_store(redis_connections=1)
    first = store.read("CLIENT", "ID")
    for _ in range(3):
        with pytest.raises(StoreDown):
            store.read("NO-SUCH-COMMAND")
    assert store.read_many([("CLIENT", "ID")]) == [first]
    assert store.read("CLIENT", "ID") == first


def test_many_callers_at_once_each_get_their_own_reply(make_store):
    store, words = make_store(redis_connections=3), [b"%d" % number for number in range(500)]
    with ThreadPoolExecutor(12) as callers:
        assert list(callers.map(lambda word: store.read("ECHO", word), words)) == words


def test_turns_are_handed_out_in_order_and_cannot_be_taken_out_of_it():
    turns, served = Turns(1), []

    def use(number):
        assert turns.take(60)
        served.append(number)
        turns.give_back()

    assert turns.take(0)
    with ThreadPoolExecutor(8) as callers:
        for number in range(8):
            callers.submit(use, number)
            wait_until(lambda count=number + 1: len(turns._waiting) == count)
        assert not turns.take(0.01)
        turns.give_back()
        use("late")
    assert served == [*range(8), "late"]


@pytest.mark.parametrize("backend", ["fakeredis", "cluster"])
def test_a_scan_and_many_reads_reach_every_node(store, redis):
    keys = [f"k:thing:{number}".encode() for number in range(1700)]
    pipeline = redis.pipeline(transaction=False)
    for key in [*keys, b"k:other"]:
        pipeline.set(key, key, ex=60)
    pipeline.execute()
    pages = list(store.scan("k:thing:*"))
    assert len(pages) > 3
    assert {key for page in pages for key in page} == set(keys)
    assert store.read_many([("GET", key) for key in keys]) == keys


def test_a_caller_that_finds_every_connection_busy_is_refused(redis, store_settings):
    holding, done = Event(), Event()

    def connect_slowly():
        holding.set()
        done.wait()
        return redis

    store = Store(connect_slowly, replace(store_settings, redis_connections=1, redis_timeout_ms=50))
    with ThreadPoolExecutor(1) as callers:
        first = callers.submit(store.read, "ECHO", "first")
        holding.wait()
        try:
            with pytest.raises(StoreDown, match="busy"):
                store.read("ECHO", "second")
        finally:
            done.set()
    assert (first.result(), store.read("ECHO", "third")) == (b"first", b"third")
