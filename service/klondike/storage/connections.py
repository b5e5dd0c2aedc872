"""From KLONDIKE_REDIS_URL to a client of one server, a Cluster, or the primary that Sentinels name."""

import contextlib
import copy
import threading
import time
import weakref
from collections.abc import Callable
from typing import Any, TypeAlias
from urllib.parse import urlsplit

from redis import Connection, Redis, SSLConnection, UnixDomainSocketConnection
from redis.backoff import NoBackoff
from redis.cluster import ClusterNode, RedisCluster
from redis.connection import parse_url
from redis.exceptions import ConnectionError, RedisError
from redis.retry import Retry
from redis.sentinel import Sentinel, SentinelManagedConnection, SentinelManagedSSLConnection

from ..core.settings import BadSetting, Settings
from .lean import LeanPool, LeanRedis
from .readiness import QuickCheck

Client: TypeAlias = Redis | RedisCluster
_LOOKOUT_SECONDS = 0.5


class NotReplicated(RedisError):
    """A write reached the primary, but too few replicas confirmed it in time."""


def connector(url: str, settings: Settings) -> Callable[[], Client]:
    """Check the URL now, and return what connects later: Redis may be down at the start."""
    timeout = settings.redis_timeout_ms / 1000
    # By default redis-py resends a command whose reply was lost, which would run it twice.
    base = {"socket_timeout": timeout, "socket_connect_timeout": timeout, "retry": Retry(NoBackoff(), 0), "protocol": 2}
    try:
        scheme, _, topology = urlsplit(url).scheme.partition("+")
        if not topology:
            return _single(url, base, settings)
        nodes, name, options = _split(url, scheme)
        if topology == "cluster":
            return _cluster(nodes, scheme == "rediss", base | options, settings)
        return _sentinel(nodes, name, scheme == "rediss", base, options, settings)
    except (ValueError, TypeError, RedisError):
        raise BadSetting("KLONDIKE_REDIS_URL is not a valid address: see docs/settings.md for its forms.") from None


def _single(url: str, base: dict[str, Any], settings: Settings) -> Callable[[], Client]:
    kind = {"redis": Connection, "rediss": SSLConnection, "unix": UnixDomainSocketConnection}[urlsplit(url).scheme]
    pool = LeanPool.from_url(url, max_connections=settings.redis_connections + 1, **base)
    pool.connection_class = _connection_class(kind, settings)
    kind(**pool.connection_kwargs)  # Raises for an option that redis-py does not know.
    client = LeanRedis.from_pool(pool)
    return lambda: client


def _split(url: str, scheme: str) -> tuple[list[tuple[str, int]], str, dict[str, Any]]:
    """The nodes, the path and the options of a URL that lists several hosts."""
    parts = urlsplit(url)
    login, at, hosts = parts.netloc.rpartition("@")
    nodes = [urlsplit(f"//{host}") for host in hosts.split(",")]
    if not all(node.hostname for node in nodes):
        raise ValueError
    options: dict[str, Any] = parse_url(f"{scheme}://{login}{at}host?{parts.query}")  # type: ignore[no-untyped-call]
    options.pop("host")
    options.pop("connection_class", None)
    port = 26379 if parts.scheme.endswith("sentinel") else 6379
    return [(str(node.hostname), node.port or port) for node in nodes], parts.path.strip("/"), options


def _cluster(
    nodes: list[tuple[str, int]], tls: bool, options: dict[str, Any], settings: Settings
) -> Callable[[], Client]:
    kind = _connection_class(SSLConnection if tls else Connection, settings)
    (host, port), *others = nodes
    # Only when given a URL does the client hand its connection class to each node's pool.
    return lambda: RedisCluster(
        url=f"redis://{f'[{host}]' if ':' in host else host}:{port}",
        startup_nodes=[ClusterNode(*node) for node in others],  # type: ignore[no-untyped-call]
        dynamic_startup_nodes=False,
        require_full_coverage=False,
        connection_class=kind,
        max_connections=settings.redis_connections + 2,
        **options,
    )


def _sentinel(
    nodes: list[tuple[str, int]],
    path: str,
    tls: bool,
    base: dict[str, Any],
    options: dict[str, Any],
    settings: Settings,
) -> Callable[[], Client]:
    name, _, database = path.partition("/")
    if not name:
        raise ValueError
    tls_options = {key: value for key, value in options.items() if key.startswith("ssl_")}
    to_sentinels = base | tls_options | {"ssl": tls, "password": options.pop("sentinel_password", None)}
    sentinels = _Sentinels(nodes, sentinel_kwargs=to_sentinels)
    kind = _following(SentinelManagedSSLConnection if tls else SentinelManagedConnection)
    client: Redis = sentinels.master_for(
        name,
        connection_class=_connection_class(kind, settings),
        max_connections=settings.redis_connections + 1,
        **{"db": int(database or 0), **base, **options},
    )

    def connect() -> Client:
        threading.Thread(target=_keep_lookout, args=(weakref.ref(client.connection_pool),), daemon=True).start()
        return client

    return connect


class _Sentinels(Sentinel):
    def discover_master(self, service_name: str) -> Any:
        # redis-py reorders its list in place, and two callers at once can drop a Sentinel from it for good.
        own = copy.copy(self)
        own.sentinels = list(self.sentinels)
        address = Sentinel.discover_master(own, service_name)
        self.sentinels = own.sentinels
        return address


def _keep_lookout(pool_if_alive: Callable[[], Any]) -> None:
    """redis-py asks who leads only to connect, but a deposed primary goes on taking writes that will be thrown away."""
    while pool := pool_if_alive():
        with contextlib.suppress(RedisError, OSError):
            pool.get_master_address()  # On a change, the pool drops its connections to the old one.
        del pool
        time.sleep(_LOOKOUT_SECONDS)


def _following(kind: Any) -> Any:
    """A connection class that leaves a deposed primary even if it never returns to the pool, as a subscriber's does."""

    class Following(kind):  # type: ignore[misc]
        def send_command(self, *command: Any, **options: Any) -> None:
            if self.connection_pool.master_address != (self.host, self.port):
                self.disconnect()
                raise ConnectionError("The Sentinels name another primary.")
            super().send_command(*command, **options)

    return Following


def _connection_class(kind: Any, settings: Settings) -> Any:
    quick = type(kind.__name__, (QuickCheck, kind), {})
    return _confirming(quick, settings) if settings.wait_replicas else quick


def _confirming(kind: Any, settings: Settings) -> Any:
    """A connection class that follows each script with WAIT, which covers only its own connection's writes."""

    class Confirming(kind):  # type: ignore[misc]
        ran_script = False

        def send_command(self, *command: Any, **options: Any) -> None:
            super().send_command(*command, **options)
            self.ran_script = command[0] in ("EVAL", "EVALSHA")

        def read_response(self, *args: Any, **options: Any) -> Any:
            ran_script, self.ran_script = self.ran_script, False
            reply = super().read_response(*args, **options)
            if ran_script:
                self.send_command("WAIT", settings.wait_replicas, settings.redis_timeout_ms * 2 // 3)
                if super().read_response() < settings.wait_replicas:
                    self.disconnect()  # This may be a deposed primary: ask again who leads.
                    raise NotReplicated("Too few replicas confirmed the write.")
            return reply

    return Confirming


def in_memory() -> Callable[[], Client]:
    """A store inside this process, for a machine with no Redis."""
    from fakeredis import FakeRedis, FakeServer

    client = FakeRedis(server=FakeServer(version=(7,)), protocol=2)
    return lambda: client
