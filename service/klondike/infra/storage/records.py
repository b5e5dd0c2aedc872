"""Records that change by compare-and-swap: read one, work out the next, commit it if nobody else has."""

import contextlib
from collections import OrderedDict
from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeAlias, TypeVar

from ..core.errors import Missing
from .codecs import Codec, Stored
from .commands import Expectation, Write
from .envelope import Damaged, Unreadable
from .retries import until_committed
from .store import Script, StoreDown, WrongType
from .structures import String
from .writes import atomically

if TYPE_CHECKING:
    from .keyspace import Keyspace

_COMMIT = Script.load(__package__, "commit")


class Record(Stored):
    """Something with a key of its own."""

    if TYPE_CHECKING:  # Each kind declares these two fields itself, since the order of fields is its stored form.

        @property
        def id(self) -> str: ...

        @property
        def expires_at(self) -> int: ...

    @property
    def version(self) -> int:
        return 0

    @property
    def announced(self) -> object:
        """Streams are woken when this changes."""
        return self.version

    @property
    def keep_until(self) -> int:
        """When Redis may drop it."""
        return self.expires_at


R = TypeVar("R", bound=Record)
T = TypeVar("T")


class Read(NamedTuple, Generic[R]):
    """A record, and the bytes that Redis must still hold for a change to it to be committed."""

    record: R
    sealed: bytes
    at: int


# A worker's latest records of one kind, by key. Sites share it, so that their number costs no memory.
Cache: TypeAlias = OrderedDict[str, Read[Any]]


class Records(Generic[R]):
    """One kind of record. Those that it hands out are shared with its cache: copy one before changing it."""

    def __init__(self, space: "Keyspace", codec: Codec[R]) -> None:
        self._store = space.store
        self._keys = space.keys
        self._clock = space.clock
        self._codec = codec
        self._cache = space.cache_of(codec)
        self.kind = codec.kind

    def key(self, record_id: str) -> str:
        """Also the channel on which changes are announced."""
        return self._keys.of(self.kind, record_id)

    def create(self, record_id: str, record: R) -> R:
        """Store the record unless the id is taken, and return whichever is stored."""
        in_the_way = self._commit(record_id, b"", record, announce=False)
        return record if in_the_way is None else self._open(record_id, in_the_way).record

    def load(self, record_id: str) -> R:
        return self.read(record_id).record

    def read(self, record_id: str) -> Read[R]:
        try:
            return self._open(record_id, self._store.read("GET", self.key(record_id)))
        except WrongType:
            raise Damaged from None

    def find(self, record_id: str) -> R | None:
        try:
            return self.load(record_id)
        except Missing:
            return None

    def cached(self, record_id: str, within_ms: int | None = None) -> R | None:
        """The record as this worker last saw it, if it has, and that lately. It may have changed since."""
        known = self._cache.get(self.key(record_id))
        is_recent = known is not None and (within_ms is None or self._clock() - known.at < within_ms)
        return known.record if known and is_recent else None

    def find_many(self, record_ids: list[str]) -> list[R | None]:
        """For lists, in which one unreadable record must not hide the rest."""
        found = self._store.read_many([("GET", self.key(record_id)) for record_id in record_ids])
        return [self._open_or_skip(*pair) for pair in zip(record_ids, found, strict=True)]

    def tries(
        self, record_id: str, *, trust: Callable[[R], bool] | None = None, if_missing: R | None = None
    ) -> Iterator[Read[R]]:
        """Readings to work from, until the caller's `swap` succeeds.

        If the cached record passes `trust`, it comes first. The swap then vouches for it, in one round trip.
        `if_missing` stands in for a record that is not there, which the swap then creates.
        """
        key = self.key(record_id)
        known = self._cache.get(key)
        if known and trust and trust(known.record):
            yield known
            # A refused swap has left the newer record in the cache.
            if (newer := self._cache.get(key)) and newer is not known:
                yield newer
        for _ in until_committed():
            try:
                read = self.read(record_id)
            except Missing:
                if if_missing is None:
                    raise
                read = Read(if_missing, b"", self._clock())
            yield read

    def swap(self, record_id: str, read: Read[R], record: R | None, also: Sequence[Write | Expectation] = ()) -> bool:
        """Replace what was read, or delete it, unless it has changed since.

        `also` brings expectations and writes for keys with the same id, which stand or fall with the swap.
        """
        if also and record:
            return self._commit_with(also, record_id, read.sealed, record)
        announce = record is None or record.announced != read.record.announced
        in_the_way = self._commit(record_id, read.sealed, record, announce=announce)
        if in_the_way is not None:
            # The caller's next try finds out if it has been deleted.
            with contextlib.suppress(Missing):
                self._open(record_id, in_the_way)
        return in_the_way is None

    def update(self, record_id: str, change: Callable[[R], R]) -> R:
        """Commit what `change` makes of the record, unless that is the same one. It may run several times."""
        for read in self.tries(record_id):
            record = change(read.record)
            if record is read.record or self.swap(record_id, read, record):
                break
        return record

    def delete(self, record_id: str) -> None:
        """Raises `Missing`, or `Unreadable` for a record that must be left to the operator."""
        for read in self.tries(record_id):
            if self.swap(record_id, read, None):
                return

    def _commit(self, record_id: str, old: bytes, record: R | None, *, announce: bool) -> bytes | None:
        """None on success, else what is stored instead of `old`."""
        key, now = self.key(record_id), self._clock()
        new = b"" if record is None else self._codec.encode(record)
        arguments = (old, new, 1 if record is None else max(1, record.keep_until - now), int(announce))
        try:
            reply = self._store.run(_COMMIT, (key,), *arguments)
        except WrongType:
            raise Damaged from None
        except StoreDown as fault:
            # If another write is there now, the first send may lie beneath it: starting over could apply it twice.
            if not fault.dropped or (reply := self._store.run(_COMMIT, (key,), *arguments)) != 1:
                raise
        if reply != 1:
            return bytes(reply)
        if record is None:
            self._cache.pop(key, None)
        else:
            self._remember(key, Read(record, new, now))
        return None

    def _commit_with(self, also: Sequence[Write | Expectation], record_id: str, old: bytes, record: R) -> bool:
        key, now, new = self.key(record_id), self._clock(), self._codec.encode(record)
        stored = String(key)
        if atomically(self._store, [*also, stored.if_holds(old), stored.put(new, record.keep_until - now)]) is None:
            return False
        self._remember(key, Read(record, new, now))
        return True

    def _open(self, record_id: str, sealed: bytes | None) -> Read[R]:
        key = self.key(record_id)
        known = self._cache.pop(key, None)
        if not sealed:
            raise Missing(self.kind)
        record = known.record if known and known.sealed == sealed else self._codec.decode(record_id, sealed)
        return self._remember(key, Read(record, sealed, self._clock()))

    def _open_or_skip(self, record_id: str, sealed: bytes | None) -> R | None:
        try:
            return self._open(record_id, sealed).record
        except (Missing, Unreadable):
            return None

    def _remember(self, key: str, read: Read[R]) -> Read[R]:
        self._cache.pop(key, None)
        self._cache[key] = read
        if len(self._cache) > self._codec.most_cached:
            self._cache.popitem(last=False)
        return read
