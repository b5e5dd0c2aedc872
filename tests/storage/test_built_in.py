"""The store for a machine with no Redis, and copying between stores."""

import contextlib
import time
from functools import partial
from pathlib import Path

import pytest
from click.testing import CliRunner

from klondike.cli import main
from klondike.infra.storage.built_in import BuiltIn
from klondike.infra.storage.connections import connector
from klondike.infra.storage.store import Script, Store, StoreFull
from klondike.server.embedded import CannotStart, built_in_store, embedded_redis
from klondike.server.serve import private_folder
from tests.conftest import SETTINGS
from tests.support.servers import need, wait_until

LATER = 4_000_000_000_123


@pytest.fixture
def path(tmp_path):
    return tmp_path / "store.sqlite"


def write_every_kind(client):
    client.set("k:string", b"\0\xff")
    client.set("k:deleted", 1)
    client.hset("k:hash", mapping={"a": 1, "b": 2, "c": ""})
    client.sadd("k:set", "a", "b")
    client.rpush("k:list", *range(12))
    client.zadd("k:zset", {str(number): number + 0.1 for number in range(1200)})
    client.pfadd("k:count", "a", "b", "c")
    for number in (8, 9, 10):
        client.xadd("k:stream", {"v": b"\xff%d" % number}, id=f"{number}-0")
    changes = "UNLINK k:deleted, HDEL k:hash a, HINCRBY k:hash b 5, SREM k:set a, LPOP k:list, ZADD k:zset -0.5 7"
    for change in changes.split(", "):
        client.eval("redis.call(unpack(ARGV))", 0, *change.split())
    for key in list(client.scan_iter()):
        client.pexpireat(key, LATER)
    client.xdel("k:stream", "8-0")


def check_every_kind(client):
    assert {client.pexpiretime(key) for key in client.scan_iter()} == {LATER}
    assert (client.get("k:string"), client.exists("k:deleted")) == (b"\0\xff", 0)
    assert (client.hgetall("k:hash"), client.smembers("k:set")) == ({b"b": b"7", b"c": b""}, {b"b"})
    assert client.lrange("k:list", 0, -1) == [b"%d" % number for number in range(1, 12)]
    assert client.zrange("k:zset", 0, 1, withscores=True) == [(b"7", -0.5), (b"0", 0.1)]
    assert (client.zcard("k:zset"), client.pfcount("k:count")) == (1200, 3)
    assert client.xrange("k:stream") == [(b"9-0", {b"v": b"\xff9"}), (b"10-0", {b"v": b"\xff10"})]


def test_every_kind_of_key_is_kept(path):
    with contextlib.closing(BuiltIn(path)) as first:
        write_every_kind(first.client())
    with contextlib.closing(BuiltIn(path)) as second:
        check_every_kind(second.client())


def test_the_files_do_not_grow_with_changes_or_with_keys_that_have_expired(path, monkeypatch):
    now = [time.time()]
    monkeypatch.setattr(time, "time", lambda: now[0])
    with contextlib.closing(BuiltIn(path)) as built_in:
        client = built_in.client()
        for number in range(150):
            client.set(f"k:{number}", bytes(100_000), ex=1)
            now[0] += 1
        assert sum(file.stat().st_size for file in path.parent.iterdir()) < 6_000_000


def test_a_write_that_the_disk_refuses_is_named_and_taken_back_whole(path):
    with contextlib.closing(BuiltIn(path)) as built_in:
        store = Store(built_in.client, SETTINGS)
        script = Script.of("redis.call('SADD', KEYS[1], #ARGV[1]) redis.call('SET', KEYS[2], ARGV[1])")
        store.run(script, ["k:set", "k:string"], "a")
        built_in._file._database.execute("PRAGMA max_page_count = 1")
        with pytest.raises(StoreFull, match="disk is full"):
            store.run(script, ["k:set", "k:string"], bytes(100_000))
        assert store.read_many([("SMEMBERS", "k:set"), ("GET", "k:string")]) == [{b"1"}, b"a"]


@pytest.mark.parametrize("cut_at", ["moving", "appendonlydir"])
def test_a_move_to_redis_that_is_cut_short_is_finished_at_the_next_start(path, monkeypatch, cut_at):
    with contextlib.closing(BuiltIn(path)) as built_in:
        write_every_kind(built_in.client())
    rename = Path.rename
    with private_folder() as run_dir:
        start = partial(embedded_redis, need("redis-server"), path.parent, run_dir)
        with monkeypatch.context() as patch:
            patch.setattr(Path, "rename", lambda old, new: 1 / 0 if old.name == cut_at else rename(old, new))
            with pytest.raises(ZeroDivisionError), start():
                pass
        with start() as url, connector(url, SETTINGS)() as client:
            wait_until(client.dbsize)
            check_every_kind(client)
        assert {file.name for file in path.parent.iterdir()} == {"appendonlydir", "lock", "redis.log"}
        path.touch()
        with pytest.raises(CannotStart, match="two stores"), start():
            pass


def test_a_damaged_file_stops_the_start_and_is_left_alone(path):
    path.write_bytes(b"damaged" * 1000)
    with pytest.raises(CannotStart, match="Cannot open"), built_in_store(path.parent):
        pass
    assert path.read_bytes() == b"damaged" * 1000


def test_everything_is_copied_from_store_to_store(path, deployments):
    def copy(*arguments):
        ran = CliRunner().invoke(main, ["copy", *map(str, arguments)], catch_exceptions=False)
        return ran.output.strip()

    with contextlib.closing(BuiltIn(path)) as built_in:
        write_every_kind(built_in.client())
    cluster, single = deployments("cluster").url, deployments("redis").url
    assert copy(path.parent, cluster, "--replace") == "Copied 7 keys."
    assert copy(cluster, path.parent / "other") == "Copied 7 keys."
    assert copy(path.parent / "other", single, "--replace") == "Copied 7 keys."
    assert "already holds" in copy(cluster, single)
    assert "the same store" in copy(single, f"{single}/0", "--replace")
    assert "neither" in copy(path.parent / "missing", single, "--replace")
    for url in (cluster, single):
        with connector(url, SETTINGS)() as client:
            check_every_kind(client)
