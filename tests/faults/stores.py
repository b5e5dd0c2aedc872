"""The kinds of Redis, set up to be struck."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tests.deploy.proxy import DEPLOY
from tests.support.servers import RedisCluster, RedisSentinels, RedisServer, wait_until

from .relay import Relay

_NAME = "cards"
_DURABLE = ("--appendonly", "yes", "--appendfsync", "always")
_UNSUSPICIOUS_MS = 30_000
_PEERS = ("peers", "on", ">word", "~*", "&*")


def command(server: RedisServer, *words: str | bytes | int) -> Any:
    return server.client.execute_command(*words)  # type: ignore[no-untyped-call]


def persist(server: RedisServer) -> None:
    """Put the server under deploy/redis.conf, now and after a restart."""
    settings = (DEPLOY / "redis.conf").read_text()
    server.stop()
    with (server.folder / "redis.conf").open("a") as configuration:
        configuration.write(settings)
    server.start()


def has_replica(server: RedisServer) -> bool:
    return bool(server.client.info("replication").get("slave0", {}).get("state") == "online")


def is_primary(server: RedisServer) -> bool:
    return bool(server.client.info("replication")["role"] == "master")


class Single:
    """Each of the two instances reaches it through a relay of its own."""

    wait_replicas: int | None = None

    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._servers: list[RedisServer] = []
        self.server = self.add_server()
        self.relays = [Relay(self.server.port) for _ in range(2)]
        self.urls = [f"redis://127.0.0.1:{relay.port}" for relay in self.relays]

    def add_server(self) -> RedisServer:
        self._servers.append(server := RedisServer(self._folder))
        persist(server)
        return server

    def primaries(self) -> list[RedisServer]:
        return [self.server]

    def stop(self) -> None:
        for relay in self.relays:
            relay.stop()
        for server in self._servers:
            server.stop()


class Cluster(RedisCluster):
    wait_replicas: int | None = None

    def __init__(self, folder: Path) -> None:
        RedisCluster.__init__(self, folder, *_DURABLE, "--cluster-node-timeout", str(_UNSUSPICIOUS_MS))
        self.urls = [self.url] * 2

    def primaries(self) -> list[RedisServer]:
        return list(filter(is_primary, self.nodes))


class ReplicatedCluster(Cluster):
    """Each of the three primaries has a replica."""

    wait_replicas = 1

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        pairs = [(primary, self.add_node()) for primary in self.primaries()]
        self.wait_until_whole()
        for primary, replica in pairs:
            command(replica, "CLUSTER", "REPLICATE", command(primary, "CLUSTER", "MYID"))
        self.reunite()

    @contextmanager
    def suspicious(self, *nodes: RedisServer) -> Iterator[None]:
        """Only for the length of the block, so that a busy machine causes no failover."""
        for node in nodes:
            node.client.config_set("cluster-node-timeout", 2000)
        yield
        for node in nodes:
            node.client.config_set("cluster-node-timeout", _UNSUSPICIOUS_MS)

    def reunite(self) -> None:
        def is_whole() -> bool:
            replicas_known = [command(node, "CLUSTER", "NODES").count(b"slave") for node in self.nodes]
            return set(replicas_known) == {3} and all(map(has_replica, self.primaries()))

        wait_until(is_whole, 120)
        self.wait_until_whole()


class Sentinels(RedisSentinels):
    """Their clocks run faster than by default, so that a failover takes a few seconds rather than ten or more."""

    wait_replicas = 1

    def __init__(self, folder: Path) -> None:
        RedisSentinels.__init__(self, folder)
        self.urls = [self.url] * 2
        self._tell("DEBUG", "INFO-PERIOD", 200, "TILT-PERIOD", 500)
        self._tell("SET", _NAME, "failover-timeout", 8000)
        self.reunite()

    def primaries(self) -> list[RedisServer]:
        port = self._views()[0]["port"]
        return [server for server in (self.primary, self.replica) if server.port == port]

    def fail_over(self) -> None:
        """Promote the replica while the primary lives."""
        [old] = self.primaries()
        # Sentinel refuses until it has fresh news of the replica.
        wait_until(lambda: command(self.sentinels[0], "SENTINEL", "FAILOVER", _NAME))
        self._wait_for_successor(old)

    def notice_death(self, old: RedisServer) -> None:
        # Suspicious only now, so that a busy machine causes no failover, and only one, so that the vote is not split.
        command(self.sentinels[0], "SENTINEL", "SET", _NAME, "quorum", 1, "down-after-milliseconds", 1000)
        self._wait_for_successor(old)
        command(self.sentinels[0], "SENTINEL", "SET", _NAME, "quorum", 2, "down-after-milliseconds", 60_000)

    @contextmanager
    def cut_off(self, primary: RedisServer) -> Iterator[None]:
        """It answers the service, but neither its replica nor the Sentinels, which log in as a user that is refused."""
        servers = (self.primary, self.replica)
        for server in servers:
            command(server, "ACL", "SETUSER", *_PEERS, "+@all")
            command(server, "CONFIG", "SET", "masteruser", "peers", "masterauth", "word")
            command(server, "CONFIG", "REWRITE")
        self._tell("SET", _NAME, "auth-user", "peers", "auth-pass", "word")
        command(primary, "ACL", "SETUSER", "peers", "-@all")
        command(primary, "CLIENT", "KILL", "TYPE", "replica")
        yield
        command(primary, "ACL", "SETUSER", "peers", "+@all")
        command(primary, "CLIENT", "KILL", "USER", "peers")

    def reunite(self) -> None:
        """Wait until all three know each other, and the primary has its replica."""

        def is_whole() -> bool:
            [primary] = self.primaries()
            known = {(view["flags"], view["num-slaves"], view["num-other-sentinels"]) for view in self._views()}
            return known == {("master", 1, 2)} and has_replica(primary)

        # A stray primary is demoted after four such periods. During a failover, that could be the new one.
        self._tell("DEBUG", "PUBLISH-PERIOD", 200)
        wait_until(is_whole)
        self._tell("DEBUG", "PUBLISH-PERIOD", 2000)

    def _wait_for_successor(self, old: RedisServer) -> None:
        wait_until(lambda: all(view["port"] != old.port for view in self._views()))

    def _views(self) -> list[Any]:
        return [sentinel.client.sentinel_master(_NAME) for sentinel in self.sentinels]

    def _tell(self, *words: str | int) -> None:
        for sentinel in self.sentinels:
            command(sentinel, "SENTINEL", *words)


Store = Single | Cluster | Sentinels
STORES: dict[str, type[Store]] = {
    "redis": Single,
    "cluster": Cluster,
    "replicated-cluster": ReplicatedCluster,
    "sentinel": Sentinels,
}
