"""One Redis as hosts run it: under an ACL, without some commands, evicting, and behind a name that moves."""

import threading
from dataclasses import replace

import pytest
from click.testing import CliRunner

from klondike.cli import main
from klondike.infra.storage.announcements import Announcements
from klondike.infra.storage.connections import connector
from klondike.infra.storage.store import Script, Store, StoreDown
from klondike.infra.storage.structures import SortedSet, String
from klondike.infra.storage.writes import atomically
from klondike.server.serve import private_folder
from tests.conftest import SETTINGS
from tests.support.servers import RedisServer, free_port, wait_until

ADVISED = "~k:* &k:* +@all -@dangerous +info"


@pytest.fixture
def start(tmp_path):
    started = []
    yield lambda *options: started.append(RedisServer(tmp_path, *options)) or started[-1]
    for server in started:
        server.stop()


@pytest.fixture
def server(start):
    return start()


def allow(server, rules):
    """Return the URL of a user with those rules."""
    server.client.execute_command("ACL", "SETUSER", "cards", "reset", "on", ">word", *rules.split())
    return server.url.replace("//", "//cards:word@")


@pytest.fixture
def url(server):
    return allow(server, ADVISED)


@pytest.fixture
def store_settings():
    return SETTINGS


@pytest.fixture
def redis(url, store_settings):
    with connector(url, store_settings)() as client:
        yield client


def causes(caplog):
    return " ".join(record.details["cause"] for record in caplog.records if record.message == "store_down")


def test_a_user_without_channels_changes_nothing_and_the_log_says_why(api, server, caplog):
    game = api.deal()
    assert game.play("d").status == 200
    allow(server, "~k:* +@all")
    assert [game.play("d").status for _ in range(3)] == [503] * 3
    assert (game.get()["version"], api.get("/readyz").status) == (1, 503)
    assert "ACL denies PUBLISH" in causes(caplog)
    assert "&k:*" in causes(caplog)
    allow(server, ADVISED)
    assert (game.play("d")["game"]["version"], api.get("/readyz").status) == (2, 200)


@pytest.mark.parametrize(("rules", "named"), [(f"{ADVISED} -zadd", "ZADD"), ("~k:first +@all", "a key")])
def test_a_script_that_would_be_refused_halfway_does_not_begin(store, server, rules, named):
    allow(server, rules)
    script = Script.of("redis.call('SET', KEYS[1], 1, 'EX', 9) redis.call('ZADD', KEYS[2], 1, 'a')")
    with pytest.raises(StoreDown, match=f"ACL denies {named}"):
        store.run(script, ["k:first", "k:second"])
    assert server.client.keys() == []


def test_nor_do_several_writes_of_which_one_would_be_refused(store, server):
    first = String("k:first")
    assert atomically(store, [first.put(1, 9000), first.get(), first.delete()]) == [b"1"]
    allow(server, f"{ADVISED} -zadd")
    with pytest.raises(StoreDown, match="ACL denies ZADD"):
        atomically(store, [first.put(1, 9000), SortedSet("k:second").put({"a": 1})])
    assert server.client.keys() == []


@pytest.mark.parametrize("store_settings", [replace(SETTINGS, wait_replicas=1)], ids=["wait"])
@pytest.mark.parametrize("how", ["denied", "renamed"])
def test_a_host_that_refuses_wait_changes_nothing_and_the_log_says_why(start, store_settings, how):
    server = start(*["--rename-command", "WAIT", ""] * (how == "renamed"))
    store = Store(connector(allow(server, ADVISED + " -wait" * (how == "denied")), store_settings), store_settings)
    for _ in range(2):
        with pytest.raises(StoreDown, match="refuses WAIT, which KLONDIKE_WAIT_REPLICAS needs"):
            store.run(Script.of("redis.call('SET', KEYS[1], 1, 'EX', 9)"), ["k:key"])
    assert server.client.keys() == []


class TestASwitchoverBehindOneName:
    """The name is a link to one server's socket."""

    @pytest.fixture
    def pair(self, start):
        old = start("--unixsocket", "sock")
        new = start("--unixsocket", "sock", "--replicaof", "127.0.0.1", str(old.port))
        wait_until(lambda: old.client.info("replication").get("slave0", {}).get("state") == "online")
        return old, new

    @pytest.fixture
    def name(self, pair):
        with private_folder() as folder:
            (folder / "name").symlink_to(pair[0].folder / "sock")
            yield folder / "name"

    @pytest.fixture
    def url(self, name):
        return f"unix://{name}"

    def test_readiness_fails_until_the_name_moves_and_then_no_request_does(self, api, store, pair, name, caplog):
        (old, new), game, stopping = pair, api.deal(), threading.Event()
        with Announcements(store, stopping, 30).listening("k:news") as wake:
            assert wake.wait(60)
            old.client.execute_command("FAILOVER")
            wait_until(lambda: old.client.info("replication").get("master_link_status") == "up")
            assert (api.get("/readyz").status, game.play("d").status) == (503, 503)
            assert "leads to a replica" in causes(caplog)

            assert game.get()["version"] == 0
            name.unlink()
            name.symlink_to(new.folder / "sock")
            assert (game.play("d")["game"]["version"], api.get("/readyz").status) == (1, 200)
            wait_until(lambda: new.client.pubsub_channels() == [b"k:news"])


def doctor(url, *arguments, **variables):
    ran = CliRunner().invoke(main, ["doctor", *arguments], env={"KLONDIKE_REDIS_URL": url, **variables})
    return ran.exit_code, {line.split()[1]: line for line in ran.output.splitlines() if not line.startswith("ok")}


def test_the_doctor_passes_a_fit_redis_and_stores_nothing(start):
    server = start("--appendonly", "yes", "--appendfsync", "always")
    assert doctor(server.url, "--strict") == doctor(allow(server, ADVISED), "--strict") == (0, {})
    assert server.client.keys() == []


def test_the_doctor_names_each_fault(server):
    assert (doctor(server.url)[0], doctor(server.url, "--strict")[0]) == (0, 1)
    server.client.config_set("maxmemory-policy", "volatile-lru")
    status, found = doctor(allow(server, f"{ADVISED} -zadd -subscribe"))
    assert (status, sorted(found)) == (1, ["eviction", "persistence", "writes"])
    assert "volatile-lru" in found["eviction"]
    assert "denies SUBSCRIBE, ZADD" in found["writes"]

    found = doctor(allow(server, f"{ADVISED} -info -time"))[1]
    assert ("ACL denies INFO" in found["info"], "its own clock" in found["clock"]) == (True, True)
    assert found["eviction"].startswith("error")
    assert "password" in doctor(allow(server, ADVISED).replace("word", "wrong"))[1]["connection"]
    assert "refused" in doctor(f"redis://127.0.0.1:{free_port()}")[1]["connection"]
    assert "protocol" in doctor(f"{server.url}?protocol=3")[1]["settings"]
    lacking = doctor(server.url, KLONDIKE_WAIT_REPLICAS="1", KLONDIKE_REDIS_TIMEOUT_MS="900")
    assert "every write gets 503" in lacking[1]["replicas"]
    server.client.config_set("maxmemory", 1)
    assert doctor(server.url)[1]["memory"].startswith("error")
