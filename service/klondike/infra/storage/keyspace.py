"""One site's part of Redis. It is all that a feature is told about where its data lies."""

from collections import OrderedDict, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, TypeVar, overload

from ..core.clock import Clock
from .codecs import Codec
from .commands import Expectation, Lookup, Write
from .keys import Keys
from .records import Cache, Record, Records
from .store import Argument, Script, Store
from .structures import SortedSet, Structure
from .writes import Writes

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
        return Records(self.store, self.keys, self.clock, codec, self._caches[codec.kind])

    def read(self, lookup: Lookup[T]) -> T:
        return lookup.decode(self.store.read(lookup.name, lookup.key, *lookup.arguments) if lookup.is_needed else [])

    def read_many(self, lookups: Sequence[Lookup[T]]) -> list[T]:
        """In one round trip to each node, not atomically."""
        commands = [(one.name, one.key, *one.arguments) for one in lookups if one.is_needed]
        return _decoded(lookups, self.store.read_many(commands))

    @overload
    def read_each(self, first: Lookup[T], second: Lookup[U], /) -> tuple[T, U]: ...
    @overload
    def read_each(self, first: Lookup[T], second: Lookup[U], third: Lookup[V], /) -> tuple[T, U, V]: ...
    def read_each(self, *lookups: Lookup[Any]) -> tuple[Any, ...]:
        """`read_many`, for replies of different types."""
        return tuple(self.read_many(lookups))

    def read_atomically(self, first: Lookup[T], second: Lookup[U]) -> tuple[T, U]:
        """For keys that share an id."""
        one, other = self._atomically((first, second)) or []
        return one, other

    def write(self, *steps: Write | Expectation) -> bool:
        """Make all the writes, to keys that share an id. If an expectation fails, make none and return False."""
        return self._atomically(steps) is not None

    def write_and_read(self, writes: Sequence[Write], lookup: Lookup[T]) -> T:
        """What the lookup finds as the writes leave it."""
        found: T
        [found] = self._atomically((*writes, lookup)) or []
        return found

    def run(self, script: Script, structures: Sequence[Structure], *arguments: Argument) -> Any:
        """For a write that depends on what it reads, where trying again after a rival would cost too much."""
        return self.store.run(script, [one.key for one in structures], *arguments)

    def members_matching(self, members: SortedSet, pattern: str) -> Iterator[dict[str, float]]:
        """Pages of those that match a glob, with their scores."""
        for found in self.store.scan_members(members.key, pattern):
            yield {member.decode(): score for member, score in found}

    def delete_all(self) -> None:
        for keys in self.store.scan(self.keys.pattern()):
            for key in keys:
                self.write(Structure(key.decode()).delete())

    def writes(self) -> Writes:
        return Writes(self.store)

    def within_site(self, site_id: str) -> "Keyspace":
        return replace(self, keys=self.keys.within_site(site_id))

    def _atomically(self, steps: Sequence[Write | Expectation | Lookup[Any]]) -> list[Any] | None:
        """What the lookups found, or None if an expectation failed."""
        writes, sent = self.writes(), []
        for step in steps:
            if isinstance(step, Expectation):
                expect = writes.expect if step.is_equal else writes.expect_other_than
                expect(step.reply, step.lookup.name, step.lookup.key, *step.lookup.arguments)
            elif step.is_needed:
                writes.add(step.name, step.key, *step.arguments)
                sent.append(step)
        if (replies := writes.apply()) is None:
            return None
        found = [reply for step, reply in zip(sent, replies, strict=True) if isinstance(step, Lookup)]
        return _decoded([step for step in steps if isinstance(step, Lookup)], found)


def _decoded(lookups: Sequence[Lookup[T]], replies: Sequence[Any]) -> list[T]:
    """`replies` are those of the lookups that were needed."""
    remaining = iter(replies)
    return [one.decode(next(remaining) if one.is_needed else []) for one in lookups]
