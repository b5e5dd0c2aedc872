"""Records that change by compare-and-swap: read one, work out the next, commit it if nobody else has."""

import random
import re
import time
from collections import OrderedDict
from collections.abc import Callable
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from ..core.clock import Clock
from ..core.errors import Missing
from .envelope import Damaged, Unreadable, seal, unseal
from .store import Script, Store, StoreDown, WrongType

CACHE_SIZE = 4096
_COMMIT = Script.load(__package__, "commit")
_PATIENCE_SECONDS = 10
_ID = re.compile(r"[a-z0-9_-]{1,60}")


class Record(Protocol):
    @property
    def expires_at(self) -> int: ...

    @property
    def version(self) -> int:
        """Streams are woken when this changes."""

    def fields(self) -> Any: ...


R = TypeVar("R", bound=Record)
T = TypeVar("T")


class _Known(NamedTuple, Generic[R]):
    sealed: bytes
    record: R


class Records(Generic[R]):
    """One kind of record. Those that it hands out are shared with its cache: copy one before changing it."""

    def __init__(self, store: Store, clock: Clock, kind: str, decode: Callable[[str, Any], R]) -> None:
        self._store = store
        self._clock = clock
        self._kind = kind
        self._decode = decode
        self._cache: OrderedDict[str, _Known[R]] = OrderedDict()

    def key(self, record_id: str) -> str:
        """Also the channel on which changes are announced."""
        if not _ID.fullmatch(record_id):  # A caller's text never shapes a key.
            raise Missing(self._kind)
        return f"k:{self._kind}:{{{record_id}}}"

    def create(self, record_id: str, record: R) -> R:
        """Store the record unless the id is taken, and return whichever is stored."""
        sealed = seal(record.fields())
        current = self._commit(record_id, b"", sealed, record.expires_at, announce=False)
        if current is not None:
            return self._open(record_id, current).record
        self._remember(record_id, _Known(sealed, record))
        return record

    def load(self, record_id: str) -> R:
        return self._fetch(record_id).record

    def find(self, record_id: str) -> R | None:
        try:
            return self.load(record_id)
        except Missing:
            return None

    def find_many(self, record_ids: list[str]) -> list[R | None]:
        """For lists, in which one unreadable record must not hide the rest."""
        found = self._store.read_many([("GET", self.key(record_id)) for record_id in record_ids])
        return [self._open_or_skip(*pair) for pair in zip(record_ids, found, strict=True)]

    def update(self, record_id: str, change: Callable[[R], tuple[R | None, T]]) -> T:
        """Commit what `change` makes of the record, and return its second result.

        `change` returns a new record, the same one to leave it alone, or None to delete it. It may run several
        times. With the record in the cache, this takes one round trip.
        """
        known = self._cache.get(record_id)
        fresh = False
        give_up = time.monotonic() + _PATIENCE_SECONDS
        while True:
            if known is None:
                known, fresh = self._fetch(record_id), True
            try:
                record, result = change(known.record)
            except StoreDown:
                raise
            except Exception:
                if fresh:
                    raise
                record = known.record
            if record is known.record:
                if fresh:
                    return result
                known = None  # Without a commit to vouch for it, the cache proves nothing.
                continue

            current = self._swap(record_id, known, record)
            if current is None:
                return result
            if time.monotonic() > give_up:
                raise StoreDown("Too many writers on one record.")
            known = self._open(record_id, current)
            if fresh:  # A real race, not a stale cache: let the rivals through.
                time.sleep(random.uniform(0, 0.005))
                known = None
            fresh = True

    def _swap(self, record_id: str, known: _Known[R], record: R | None) -> bytes | None:
        if record is None:
            self._cache.pop(record_id, None)
            return self._commit(record_id, known.sealed, b"", 0, announce=True)
        sealed = seal(record.fields())
        announce = record.version != known.record.version
        current = self._commit(record_id, known.sealed, sealed, record.expires_at, announce=announce)
        if current is None:
            self._remember(record_id, _Known(sealed, record))
        return current

    def _commit(self, record_id: str, old: bytes, new: bytes, expires_at: int, *, announce: bool) -> bytes | None:
        """None on success, else the record that is in the way."""
        keys = (self.key(record_id),)
        arguments = (old, new, max(1, expires_at - self._clock()), int(announce))
        try:
            reply = self._store.run(_COMMIT, keys, *arguments)
        except WrongType:
            raise Damaged from None
        except StoreDown as fault:
            if not fault.dropped:
                raise
            # If another write is there now, the first send may lie beneath it: starting over could apply it twice.
            if self._store.run(_COMMIT, keys, *arguments) != 1:
                raise
            return None
        return None if reply == 1 else bytes(reply)

    def _fetch(self, record_id: str) -> _Known[R]:
        try:
            return self._open(record_id, self._store.read("GET", self.key(record_id)))
        except WrongType:
            raise Damaged from None

    def _open(self, record_id: str, sealed: bytes | None) -> _Known[R]:
        known = self._cache.pop(record_id, None)
        if not sealed:
            raise Missing(self._kind)
        if known is None or known.sealed != sealed:
            try:
                known = _Known(sealed, self._decode(record_id, unseal(sealed)))
            except (ValueError, TypeError, LookupError):
                raise Damaged from None
        self._remember(record_id, known)
        return known

    def _open_or_skip(self, record_id: str, sealed: bytes | None) -> R | None:
        try:
            return self._open(record_id, sealed).record
        except (Missing, Unreadable):
            return None

    def _remember(self, record_id: str, known: _Known[R]) -> None:
        self._cache.pop(record_id, None)
        self._cache[record_id] = known
        if len(self._cache) > CACHE_SIZE:
            self._cache.popitem(last=False)
