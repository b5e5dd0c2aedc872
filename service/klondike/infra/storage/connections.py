"""From KLONDIKE_REDIS_URL to a client of one server, a Cluster, or the primary that Sentinels name."""

from collections.abc import Callable
from typing import Any, TypeAlias

from redis import Connection, Redis, SSLConnection, UnixDomainSocketConnection
from redis.backoff import NoBackoff
from redis.exceptions import RedisError
from redis.retry import Retry
from redis.sentinel import SentinelManagedConnection, SentinelManagedSSLConnection

from ..core.settings import BadSetting, Settings
from .addresses import Address, parse_address
from .cluster import Cluster
from .lean import LeanPacking, LeanPool, LeanRedis
from .readiness import QuickCheck
from .replication import confirming, confirming_if_replicated, leaving_replicas
from .sentinels import Sentinels, following, start_lookout

Client: TypeAlias = Redis | Cluster
_LONGEST_DEFAULT_WAIT_MS = 1000
_KINDS = {"redis": Connection, "rediss": SSLConnection, "unix": UnixDomainSocketConnection}


def connector(url: str, settings: Settings) -> Callable[[], Client]:
    """Check the URL now, and return what connects later: Redis may be down at the start."""
    timeout = settings.redis_timeout_ms / 1000
    # By default redis-py resends a command whose reply was lost, which would run it twice.
    base = {"socket_timeout": timeout, "socket_connect_timeout": timeout, "retry": Retry(NoBackoff(), 0), "protocol": 2}
    try:
        address = parse_address(url)
        # The store's turns bound the connections, so a pool's own bound could only refuse a command for nothing.
        options: dict[str, Any] = base | address.options | {"max_connections": 2**16}
        # Raises for a value that redis-py refuses.
        _KINDS[address.scheme](**{name: value for name, value in options.items() if name != "max_connections"})
        if address.topology == "cluster":
            return lambda: Cluster.at(address.nodes, _connection_class(_KINDS[address.scheme], settings), options)
        if address.topology == "sentinel":
            return _behind_sentinels(address, base, options, settings)
        kind = _connection_class(leaving_replicas(_KINDS[address.scheme]), settings)
        client = LeanRedis.from_pool(LeanPool(connection_class=kind, **options))
        return lambda: client
    except BadSetting:
        raise
    except (ValueError, TypeError, KeyError, RedisError):
        raise BadSetting("KLONDIKE_REDIS_URL is not a valid address: see docs/settings.md for its forms.") from None


def _behind_sentinels(
    address: Address, base: dict[str, Any], options: dict[str, Any], settings: Settings
) -> Callable[[], Client]:
    tls = address.scheme == "rediss"
    sentinels = Sentinels(address.nodes, sentinel_kwargs=base | address.sentinel_options | {"ssl": tls})
    kind = _connection_class(following(SentinelManagedSSLConnection if tls else SentinelManagedConnection), settings)
    client: Redis = sentinels.master_for(address.primary_name, connection_class=kind, **options)

    def connect() -> Client:
        start_lookout(client)
        return client

    return connect


def _connection_class(kind: Any, settings: Settings) -> Any:
    quick = type(kind.__name__, (LeanPacking, QuickCheck, kind), {})
    wait_ms = settings.redis_timeout_ms * 2 // 3
    if settings.wait_replicas is None:
        return confirming_if_replicated(quick, min(wait_ms, _LONGEST_DEFAULT_WAIT_MS))
    return confirming(quick, settings.wait_replicas, wait_ms) if settings.wait_replicas else quick


def in_memory() -> Callable[[], Client]:
    """A store inside this process that keeps nothing."""
    from fakeredis import FakeRedis, FakeServer

    client = FakeRedis(server=FakeServer(version=(7,)), protocol=2)
    return lambda: client
