"""One site's part of Redis. It is all that a feature is told about where its data lies."""

from collections import OrderedDict, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar, overload

from ..core.clock import Clock
from .codecs import Codec
from .commands import Expectation, Lookup, Write, decoded
from .keys import Keys
from .records import Cache, Record, Records
from .store import Argument, Script, Store
from .structures import SortedSet, Structure
from .writes import atomically

R = TypeVar("R", bound=Record)
T = TypeVar("T")
U = TypeVar("U")
V = TypeVar("V")


@dataclass(frozen=True)
class Keyspace:
    store: Store
    keys: Keys
    clock: Clock
    _caches: defaultdict[str, Cache] = field(default_factory=lambda: defaultdict(OrderedDict))

    def records(self, codec: Codec[R]) -> Records[R]:
        return Records(self, codec)

    def cache_of(self, codec: Codec[R]) -> Cache:
        return self._caches[codec.kind]

    def read(self, lookup: Lookup[T]) -> T:
        return lookup.decode(self.store.read(lookup.name, lookup.key, *lookup.arguments) if lookup.is_needed else [])

    def read_many(self, lookups: Sequence[Lookup[T]]) -> list[T]:
        """In one round trip to each node, not atomically."""
        commands = [(one.name, one.key, *one.arguments) for one in lookups if one.is_needed]
        return decoded(lookups, self.store.read_many(commands))

    @overload
    def read_each(self, first: Lookup[T], second: Lookup[U], /) -> tuple[T, U]: ...
    @overload
    def read_each(self, first: Lookup[T], second: Lookup[U], third: Lookup[V], /) -> tuple[T, U, V]: ...
    def read_each(self, *lookups: Lookup[Any]) -> tuple[Any, ...]:
        """`read_many`, for replies of different types."""
        return tuple(self.read_many(lookups))

    def read_atomically(self, first: Lookup[T], second: Lookup[U]) -> tuple[T, U]:
        """For keys that share an id."""
        one, other = atomically(self.store, (first, second)) or []
        return one, other

    def write(self, *steps: Write | Expectation) -> bool:
        """Make all the writes, to keys that share an id. If an expectation fails, make none and return False."""
        return atomically(self.store, steps) is not None

    def write_and_read(self, writes: Sequence[Write], lookup: Lookup[T]) -> T:
        """What the lookup finds as the writes leave it."""
        found: T
        [found] = atomically(self.store, (*writes, lookup)) or []
        return found

    def run(self, script: Script, structures: Sequence[Structure], *arguments: Argument) -> Any:
        """For a write that depends on what it reads, where trying again after a rival would cost too much."""
        return self.store.run(script, [one.key for one in structures], *arguments)

    def members_matching(self, members: SortedSet, pattern: str) -> Iterator[dict[str, float]]:
        """Pages of those that match a glob, with their scores."""
        for found in self.store.scan_members(members.key, pattern):
            yield {member.decode(): score for member, score in found}

    def nodes(self) -> list[str]:
        return self.store.nodes()

    def delete_some(self, node: str, cursor: int) -> int:
        """Delete a page of its keys on that node. Return the cursor for more, which is 0 after the last."""
        cursor, keys = self.store.scan_page(node, self.keys.pattern(), cursor)
        deletions = [Structure(key.decode()).delete() for key in keys]
        for together in [[one] for one in deletions] if self.store.is_cluster else [deletions]:
            self.write(*together)
        return cursor

    def ids_of(self, kind: str) -> Iterator[str]:
        """The id in each key of that kind. It scans the whole store."""
        for keys in self.store.scan(self.keys.pattern(kind)):
            yield from (spelled.id for spelled in map(self.keys.read, keys) if spelled)

    def within_site(self, site_id: str) -> "Keyspace":
        return replace(self, keys=self.keys.within_site(site_id))
