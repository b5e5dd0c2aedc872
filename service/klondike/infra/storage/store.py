"""The one door to Redis. Every write is a Lua script, and every failure is `StoreDown`."""

import contextlib
import hashlib
import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from contextvars import ContextVar
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple, TypeAlias, TypeVar

from redis import exceptions

from ..core.settings import Settings
from .cluster import Cluster
from .connections import Client
from .keys import Keys
from .refusals import Denied, cause_of, lack_of_room
from .replication import Deposed, WaitRefused
from .turns import Turns

Argument: TypeAlias = str | bytes | int | float
T = TypeVar("T")
_SCAN_COUNT = 500
_FAULTS = (exceptions.RedisError, exceptions.RedisClusterException, OSError)
# The commands that a full Redis refuses.
_GROWING = re.compile(r"SET|INCR.*|H(SET|INCR).*|[SZX]ADD|PFADD|[LR]PUSH|ZINCRBY|.*STORE")
# True during work that ends by freeing room, such as an erasure. A full store takes what it writes on the way.
FREEING = ContextVar("freeing", default=False)
# Raises unless the node may take a write that adds about that many bytes. See room.py.
Guard: TypeAlias = Callable[["Store", str, int], None]


class StoreDown(Exception):
    """Redis did not answer, or refused. A write may or may not have happened."""

    def __init__(self, cause: str, *, dropped: bool = False, refused: bool = False) -> None:
        super().__init__(cause)
        self.dropped = dropped  # the connection broke at once, so another try costs no long wait
        self.refused = refused  # Redis answered, with an error


class StoreFull(StoreDown):
    """Its text says of what, and may be shown to the caller."""


class WrongType(StoreDown):
    """The key holds something that this service did not put there."""


class Script(NamedTuple):
    source: str
    sha: str

    @classmethod
    def of(cls, source: str) -> "Script":
        return cls(source, hashlib.sha1(source.encode(), usedforsecurity=False).hexdigest())

    @classmethod
    def load(cls, package: str | None, *names: str) -> "Script":
        """One or more files of the package's lua folder, joined."""
        return cls.of("".join(files(str(package)).joinpath("lua", f"{name}.lua").read_text("utf-8") for name in names))


@cache
def _commands_in(script: Script) -> frozenset[str]:
    return frozenset(["EVALSHA", *re.findall(r"redis\.p?call\('([A-Z]+)'", script.source)])


@cache
def _sharded(script: Script) -> Script:
    """On a Cluster, PUBLISH goes to every node. SPUBLISH stays on the channel's own, which must be the keys' too."""
    return Script.of(script.source.replace("redis.call('PUBLISH'", "redis.call('SPUBLISH'"))


@cache
def _even_if_full(script: Script) -> Script:
    return Script.of(f"#!lua flags=allow-oom\n{script.source}")


@cache
def _may_grow(commands: frozenset[str]) -> bool:
    return any(map(_GROWING.fullmatch, commands))


def _size(arguments: Sequence[Argument]) -> int:
    return 1 + sum([len(one) for one in arguments if isinstance(one, bytes | str)])


_DENIED, _PROBE = Script.load(__package__, "denied"), Script.load(__package__, "probe")


class Store:
    """A node is named by its address on a Cluster. Any other Redis is one node, whose name is empty."""

    def __init__(self, connect: Callable[[], Client], settings: Settings, guard: Guard | None = None) -> None:
        self.guard = guard
        self._connect = connect
        self._keys = Keys(settings.key_prefix)
        self._client: Any = None
        self._cluster: Cluster | None = None
        self._timeout = settings.redis_timeout_ms / 1000
        self._connecting = Turns(1)
        # For each node, so that one that hangs holds up only its own keys.
        self._turns: dict[str, Turns] = defaultdict(lambda: Turns(settings.redis_connections))
        # For each node, the commands that its ACL is known to allow.
        self._permitted: dict[str, set[str]] = defaultdict(set)

    def read(self, *command: Argument) -> Any:
        return self._use(self._node_for(command), lambda: self._client.execute_command(*command))

    def read_many(self, commands: Sequence[Sequence[Argument]]) -> list[Any]:
        """Several reads in one round trip to each node, not atomically."""
        places: dict[str, list[int]] = defaultdict(list)
        for place, command in enumerate(commands):
            places[self._node_for(command)].append(place)
        replies: dict[int, Any] = {}
        for node, its_places in places.items():
            answers = self._use(node, self._pipelined, node, [commands[place] for place in its_places])
            replies.update(zip(its_places, answers, strict=True))
        return [replies[place] for place in range(len(commands))]

    def write_many(self, commands: Sequence[Sequence[Argument]]) -> None:
        """For filling a store that is not in use: it is not atomic, and waits for no replica."""
        if self.guard:
            for command in commands:
                self.guard(self, self._node_for(command), _size(command) if _GROWING.fullmatch(str(command[0])) else 0)
        self.read_many(commands)

    def run(self, script: Script, keys: Sequence[str], *arguments: Argument, commands: Collection[str] = ()) -> Any:
        """`commands` are those that the script takes from its arguments, if any."""
        node = self.node_of(keys[0] if keys else "")
        script = _sharded(script) if self._cluster else script
        needed = _commands_in(script).union(commands) if commands else _commands_in(script)
        if not needed <= self._permitted[node]:
            self._use(node, self._check_permissions, needed, keys)
            self._permitted[node] |= needed
        if self.guard:
            self.guard(self, node, _size(arguments) if _may_grow(needed) else 0)
        try:
            return self._use(node, self._evaluate, script, keys, arguments)
        except StoreFull as fault:
            if not (FREEING.get() and isinstance(fault.__cause__, exceptions.OutOfMemoryError)):
                raise
        # Redis refuses a script for lack of memory only before its first write.
        return self._use(node, self._evaluate, _even_if_full(script), keys, arguments)

    def scan(self, pattern: str) -> Iterator[list[bytes]]:
        """Pages of the keys that match. A key may come twice, and one that is made or migrates meanwhile not at all."""
        for node in self.nodes():
            cursor = 0
            while True:
                cursor, keys = self.scan_page(node, pattern, cursor)
                if keys:
                    yield keys
                if not cursor:
                    break

    def scan_page(self, node: str, pattern: str, cursor: int) -> tuple[int, list[bytes]]:
        cursor, keys = self.ask_node(node, "SCAN", cursor, "MATCH", pattern, "COUNT", _SCAN_COUNT)
        return cursor, keys

    def scan_members(self, key: str, pattern: str) -> Iterator[list[tuple[bytes, float]]]:
        """Pages of a sorted set's members that match, with their scores."""
        cursor = None
        while cursor != 0:
            cursor, found = self.read("ZSCAN", key, cursor or 0, "MATCH", pattern, "COUNT", _SCAN_COUNT)
            if found:
                yield found

    def check_writable(self) -> None:
        """Raise `StoreDown` unless a write would be taken, if only by one node."""
        *others, last = self.probe_keys().values()
        for probe in others:
            with contextlib.suppress(StoreDown):
                self.run(_PROBE, [probe])
                return
        self.run(_PROBE, [last])

    def rehearse(self, script: Script, key: str, *other_commands: str) -> None:
        """Raise `StoreDown` unless the key's node takes writes, and would let the script and those commands run."""
        self.run(_PROBE, [key])
        commands = _commands_in(_sharded(script) if self._cluster else script).union(other_commands)
        self._use(self.node_of(key), self._check_permissions, commands, [key])

    @property
    def is_cluster(self) -> bool:
        """Known once connected."""
        return self._cluster is not None

    def node_of(self, key: Argument) -> str:
        if self._client is None:
            self._connect_once()
        return self._cluster.node_of(key) if self._cluster else ""

    def nodes(self) -> list[str]:
        """The primaries."""
        self.node_of("")
        return sorted(node.name for node in self._cluster.get_primaries()) if self._cluster else [""]  # type: ignore[no-untyped-call]

    def probe_keys(self) -> dict[str, str]:
        """For each node, a key that it would hold and that is never stored."""
        count, found = len(self.nodes()), dict[str, str]()
        for number in range(100 * count):
            key = self._keys.of("probe", str(number))
            found.setdefault(self.node_of(key), key)
            if len(found) == count:
                break
        return found

    def ask_node(self, node: str, *command: Argument) -> Any:
        """A command that is about the server, not about a key."""
        self.node_of("")
        return self._use(node, lambda: self._client_of(node).execute_command(*command))

    @contextlib.contextmanager
    def own_connection(self, node: str) -> Iterator[Any]:
        """One of redis-py's connections that takes no turn, for a subscriber. It is closed afterwards."""
        self.node_of("")
        try:
            pool = self._client_of(node).connection_pool
            connection = pool.get_connection()
            try:
                yield connection
            finally:
                connection.disconnect()
                pool.release(connection)
        except _FAULTS as fault:
            raise self._down(fault, node) from fault

    def _connect_once(self) -> None:
        if not self._connecting.take(self._timeout):
            raise StoreDown("Every connection is busy.")
        try:
            if self._client is None:
                client = self._connect()
                self._cluster = client if isinstance(client, Cluster) else None
                self._client = client
        except _FAULTS as fault:
            raise self._down(fault, "") from fault
        finally:
            self._connecting.give_back()

    def _node_for(self, command: Sequence[Argument]) -> str:
        return self.node_of(command[1] if len(command) > 1 else "")

    def _client_of(self, node: str) -> Any:
        return self._cluster.client_of(node) if self._cluster else self._client

    def _use(self, node: str, job: Callable[..., T], *arguments: Any) -> T:
        turns = self._turns[node]
        if not turns.take(self._timeout):
            raise StoreDown(f"Every connection{node and f' to {node}'} is busy.")
        try:
            try:
                return job(*arguments)
            except exceptions.ReadOnlyError:
                # Nothing was written, and a new connection may find the new primary.
                return job(*arguments)
        except _FAULTS as fault:
            raise self._down(fault, node) from fault
        finally:
            turns.give_back()

    def _pipelined(self, node: str, commands: Sequence[Sequence[Argument]]) -> list[Any]:
        if self._cluster:
            return self._cluster.read_from(node, commands)
        pipeline = self._client.pipeline(transaction=False)
        for command in commands:
            pipeline.execute_command(*command)
        return list(pipeline.execute())

    def _check_permissions(self, commands: frozenset[str], keys: Sequence[str]) -> None:
        """This is a script too, so a server that refuses WAIT does so here, before anything has been written."""
        try:
            denied = self._evaluate(_DENIED, keys, sorted(commands - {"EVALSHA"}))
        except Deposed as fault:
            raise exceptions.ReadOnlyError(status_code="READONLY") from fault
        if denied:
            raise Denied(b", ".join(denied).decode())

    def _evaluate(self, script: Script, keys: Sequence[str], arguments: Sequence[Argument]) -> Any:
        try:
            return self._client.execute_command("EVALSHA", script.sha, len(keys), *keys, *arguments)
        except exceptions.NoScriptError:
            return self._client.execute_command("EVAL", script.source, len(keys), *keys, *arguments)

    def _down(self, fault: Exception, node: str) -> StoreDown:
        if "WRONGTYPE" in str(fault):
            return WrongType("WRONGTYPE")
        if lack := lack_of_room(fault):
            return StoreFull(lack)
        if refused := isinstance(fault, exceptions.ResponseError | WaitRefused):
            self._permitted.clear()  # The rules may have changed.
        if self._cluster:
            self._cluster.refresh_soon(node)
        dropped = isinstance(fault, exceptions.ConnectionError)
        return StoreDown(cause_of(fault, self._keys.pattern()), dropped=dropped, refused=refused)
