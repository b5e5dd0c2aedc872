"""The one loop that changes games and matches, and sees to it that each result is counted.

A game and those who count its result may lie on different Cluster nodes, so no script can change them together.
Instead the game goes on the due list *before* the commit that ends it, and comes off once every consumer has its
result. Whatever dies in between, the settler finishes.
"""

import contextlib
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from klondike.infra.core import logs, metrics
from klondike.infra.core.callers import Caller
from klondike.infra.core.errors import Missing, Problem
from klondike.infra.storage.codecs import Codec
from klondike.infra.storage.envelope import Unreadable
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.limits import Limits
from klondike.infra.storage.records import Read
from klondike.infra.storage.store import StoreDown
from klondike.infra.storage.structures import Structure
from klondike.results.consumers import Consumers
from klondike.results.due import Agenda
from klondike.results.entries import Result

from .batches import Batch, Moves
from .playable import Playable
from .receipts import find_first, new_receipt, with_receipt

P = TypeVar("P", bound=Playable)
# The settler leaves the request that ends a game this long to count it.
_HEAD_START_MS = 2000
_PAGE = 25


class Played(NamedTuple, Generic[P]):
    stored: P
    seat: int
    at: int
    batch: Batch


class PlayLoop(Generic[P]):
    """All of a site's games, or all of its matches."""

    def __init__(
        self,
        space: Keyspace,
        codec: Codec[P],
        limits: Limits,
        agenda: Agenda,
        result_of: Callable[[P], Result],
        consumers: Consumers,
        life_ms: int,
    ) -> None:
        self.records = space.records(codec)
        self.clock = space.clock
        self.life_ms = life_ms
        # Each is shown a record that has been created or has moved on, unless a crash or a fault comes between.
        self.observers: list[Callable[[P], None]] = []
        self._space = space
        self._limits = limits
        self._agenda = agenda
        self._result_of = result_of
        self._consumers = consumers
        self._kind = codec.kind

    def create(self, draft: P) -> P:
        """Store it unless its id is taken, and return whichever is stored."""
        if draft.is_awaited:
            self._agenda.put(self._kind, draft.id, draft.due_at, unless_listed=True)
        stored = self.records.create(draft.id, draft)
        self._show(stored)
        return stored

    def admit(self, record_id: str, identify: Callable[[bool], Caller]) -> Caller:
        """The caller, if the record is open to them. `identify(True)` may answer from the worker's cache."""
        # Tokens never change, and a seat is never taken away, so only a refusal needs a fresh look.
        if cached := self.records.cached(record_id):
            with contextlib.suppress(Problem):
                cached.admit(caller := identify(True))
                return caller
        stored = self.records.load(record_id)
        stored.admit(caller := identify(False))
        return caller

    def current(self, record_id: str) -> P:
        """The record, after any time-outs that have come."""
        return self._up_to_date(self.records.load(record_id))

    def find(self, record_id: str) -> P | None:
        try:
            return self.current(record_id)
        except Missing:
            return None

    def each(self, record_ids: list[str]) -> Iterator[P]:
        """Those that are there and can be read, fetched a few at a time."""
        for start in range(0, len(record_ids), _PAGE):
            for stored in self.records.find_many(record_ids[start : start + _PAGE]):
                with contextlib.suppress(Missing):
                    if stored:
                        yield self._up_to_date(stored)

    def play(
        self, record_id: str, caller: Caller, moves: Moves, key: str | None, address: Callable[[], str]
    ) -> Played[P]:
        for read in self.records.tries(record_id, trust=lambda cached: self._may_be_current(cached, caller, moves)):
            stored, now = self._working_copy(read)
            played = self._run(stored, caller, moves, key, now)
            self._limits.spend_on_growth(address, read.record.version, stored.version)
            # A repeat commits too, unchanged, so that it waits for replicas as the first request did.
            if self._commit(read, stored, now):
                break
        if read.record.is_over and played.stored is not stored:
            self._count_quietly(lambda: self.settle_if_owed(stored))
        return played

    def change(self, record_id: str, step: Callable[[P, int], None]) -> P:
        """Let `step` alter a copy, and commit the copy. `step` may run more than once."""
        for read in self.records.tries(record_id):
            stored, now = self._working_copy(read)
            step(stored, now)
            if self._commit(read, stored, now):
                break
        return stored

    def settle(self, record_id: str) -> int | None:
        """The settler's chore: end it if its time has come, and count it if it has ended. Else say when to look."""
        has_just_ended = False
        try:
            for read in self.records.tries(record_id):
                stored = read.record
                if stored.is_over:
                    break
                stored = stored.copy()
                stored.apply_time_outs(self.clock())
                # Even an unchanged record is written. A slow request that has listed it as about to end then fails
                # to commit, and lists it again, rather than ending it after the settler has looked away.
                if self.records.swap(record_id, read, stored):
                    has_just_ended = stored.is_over
                    break
        except Missing:
            return None
        if not stored.is_over:
            return stored.due_at if stored.is_awaited else None
        self._count(stored, has_just_ended=has_just_ended)
        return None

    def settle_if_owed(self, ended: P) -> None:
        if self._agenda.holds(self._kind, ended.id):
            self._count(ended)

    def forget(self, record_id: str) -> None:
        """Delete it, counted or not, and even if it cannot be read."""
        self._agenda.remove(self._kind, record_id)
        try:
            self.records.delete(record_id)
        except Missing:
            pass
        except Unreadable:
            self._space.write(Structure(self.records.key(record_id)).delete())

    def _up_to_date(self, stored: P) -> P:
        now = self.clock()
        self._check_alive(stored, now)
        return stored if stored.is_over or now < stored.due_at else self.change(stored.id, lambda copy, now: None)

    def _may_be_current(self, cached: P, caller: Caller, moves: Moves) -> bool:
        """A client that is ahead of this worker has moved through another, so a commit would only be refused."""
        seat = cached.seat_of(caller)
        is_behind = seat is not None and moves.version is not None and cached.seat_version(seat) < moves.version
        return not is_behind and self.clock() < cached.expires_at

    def _working_copy(self, read: Read[P]) -> tuple[P, int]:
        now = self.clock()
        self._check_alive(read.record, now)
        stored = read.record.copy()
        stored.apply_time_outs(now)
        return stored, now

    def _check_alive(self, stored: P, now: int) -> None:
        if now >= stored.expires_at:
            raise Missing(self._kind)

    def _run(self, stored: P, caller: Caller, moves: Moves, key: str | None, now: int) -> Played[P]:
        seat = stored.seat_of(caller)
        if seat is None:
            raise Problem("forbidden", "That credential only reads. Use a token that plays.")
        mover = stored.mover(seat)
        mover.paid_until_us = self._limits.pace(mover.paid_until_us, now)
        stale = moves.version is not None and moves.version != stored.seat_version(seat)
        receipt = None if key is None else new_receipt(key, moves.actions, stored.version, stale)
        if receipt and (first := find_first(mover.receipts, receipt)):
            mover.paid_until_us = self._limits.pace_history(mover.paid_until_us, first.version)
            then, at, batch = stored.repeat(seat, moves.actions, first, self.life_ms)
            return Played(then, seat, at, batch)
        batch = stored.run(seat, moves.actions, now, self.life_ms, stale=stale)
        if receipt:
            receipt.moment = stored.moment(now, self.life_ms)
            mover.receipts = with_receipt(mover.receipts, receipt)
        return Played(stored, seat, now, batch)

    def _commit(self, read: Read[P], stored: P, now: int) -> bool:
        before = read.record
        ends = stored.is_over and not before.is_over
        if ends or (stored.is_awaited and _is_due_sooner(before, stored)):
            self._agenda.put(self._kind, stored.id, min(now + _HEAD_START_MS, max(now, stored.due_at)))
        if not self.records.swap(stored.id, read, stored):
            return False
        if ends:
            self._count_quietly(lambda: self._count(stored, has_just_ended=True))
        elif stored.version != before.version:
            self._show(stored)
        return True

    def _show(self, stored: P) -> None:
        for observer in self.observers:
            self._count_quietly(partial(observer, stored))

    def _count(self, ended: P, *, has_just_ended: bool = False) -> None:
        result = self._result_of(ended)
        if has_just_ended and result.kind == "game":
            metrics.GAMES_ENDED.labels(result.end_reason).inc()
        self._consumers.deliver(result)
        if ended.keep_until > ended.expires_at:
            record, life_ms = Structure(self.records.key(ended.id)), ended.expires_at - self.clock()
            self._space.write(record.keep(life_ms) if life_ms > 0 else record.delete())
        self._agenda.remove(self._kind, ended.id)

    def _count_quietly(self, count: Callable[[], Any]) -> None:
        """The move is safe, so it is acknowledged whatever happens here. The result stays on the due list."""
        try:
            count()
        except (StoreDown, Unreadable):
            pass
        except Exception as fault:
            logs.report("result_pending", fault, kind=self._kind)


def _is_due_sooner(before: Playable, after: Playable) -> bool:
    return not after.is_over and (not before.is_awaited or after.due_at < before.due_at)
