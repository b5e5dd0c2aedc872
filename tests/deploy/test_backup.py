"""Backup and restore, by the steps in docs/operating.md."""

import subprocess

import pytest

from klondike.infra.storage.connections import connector
from klondike.server import embedded
from klondike.server.serve import private_folder
from tests.deploy.proxy import DEPLOY
from tests.faults.stores import persist
from tests.support.api import Api
from tests.support.people import board, challenge, enter, guest, me, names
from tests.support.servers import Instance, RedisServer, need


@pytest.fixture
def server(tmp_path):
    running = RedisServer(tmp_path)
    persist(running)
    yield running
    running.stop()


@pytest.fixture
def backend():
    return "redis"


@pytest.fixture
def redis(server, store_settings):
    with connector(server.url, store_settings)() as client:
        yield client


def back_up(server):
    return subprocess.run(
        [need("redis-cli"), "-p", str(server.port), "--rdb", "-"], capture_output=True, check=True
    ).stdout


def restore(folder, snapshot):
    return subprocess.run(["sh", DEPLOY / "restore.sh", folder], input=snapshot, capture_output=True)


@pytest.mark.parametrize("stopped", [True, False], ids=["Redis stopped", "Redis told to leave its files alone"])
def test_a_restore_brings_back_games_players_and_boards_under_a_running_service(api, redis, server, stopped):
    game, token, challenge_id = api.deal(), guest(api, "Ann"), challenge(api)
    game.play("d")
    enter(api, challenge_id, token).play("resign")
    snapshot = back_up(server)
    game.play("d d")
    later = api.deal()

    if stopped:
        server.stop()
    else:
        server.client.config_set("appendonly", "no")
    assert restore(server.folder, snapshot).returncode == 0
    if not stopped:
        server.client.shutdown(nosave=True)
        server.process.wait()
    server.start()
    assert game.play("d")["game"]["version"] == 2
    assert later.get().status == 404
    assert (names(board(api, challenge_id)), me(api, token)["stats"]["played"]) == (["Ann"], 1)
    assert all(redis.pttl(key) > 0 for key in redis.scan_iter())

    server.stop()
    server.start()
    assert game.get()["version"] == 2


SPOILED = {
    "empty": lambda whole: b"",
    "cut": lambda whole: whole[:-60],
    "cut in its end mark": lambda whole: whole[:-20],
    # A checksum of zeros is not checked.
    "of a later format": lambda whole: b"REDIS0079" + whole[9:-48] + bytes(8),
}


@pytest.mark.parametrize("spoil", SPOILED.values(), ids=SPOILED)
def test_a_snapshot_that_the_server_would_not_load_changes_nothing(api, server, spoil):
    game = api.deal()
    snapshot = back_up(server)
    server.stop()
    before = sorted(server.folder.rglob("*"))
    refused = restore(server.folder, spoil(snapshot))
    assert (refused.returncode, b"Nothing was changed" in refused.stderr) == (1, True)
    assert sorted(server.folder.rglob("*")) == before
    server.start()
    assert game.get().status == 200


def test_a_snapshot_restores_into_the_embedded_store(api, server, tmp_path):
    game = api.deal()
    (tmp_path / "data").mkdir()
    subprocess.run([need("redis-cli"), "-p", str(server.port), "--rdb", tmp_path / "backup.rdb"], check=True)
    assert restore(tmp_path / "data", (tmp_path / "backup.rdb").read_bytes()).returncode == 0
    with Instance(tmp_path, redis_timeout_ms=30_000) as instance:
        assert game.through(Api(instance.url)).get()["version"] == 0


@pytest.mark.parametrize("sound_writes", [0, 500_000], ids=["at once", "after it has begun to answer"])
def test_an_embedded_store_that_cannot_load_stops_the_start(tmp_path, monkeypatch, sound_writes):
    monkeypatch.setattr(embedded, "_START_SECONDS", 1)
    (files := tmp_path / "appendonlydir").mkdir()
    (files / "appendonly.aof.manifest").write_text("file appendonly.aof.1.base.aof seq 1 type b\n")
    (files / "appendonly.aof.1.base.aof").write_text("*2\r\n$4\r\nINCR\r\n$1\r\nn\r\n" * sound_writes + "damaged")
    with (
        private_folder() as run_dir,
        pytest.raises(embedded.CannotStart, match=r"redis\.log"),
        embedded.embedded_redis(need("redis-server"), tmp_path, run_dir),
    ):
        pass
