"""One endpoint's deliveries: which are due, how each has gone, and how the endpoint is doing."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from msgspec import Struct

from klondike.infra.core.clock import TEN_YEARS_MS
from klondike.infra.storage.commands import Write
from klondike.infra.storage.store import Script
from klondike.infra.storage.structures import Hash, SortedSet

from .attempts import TIMEOUT_SECONDS, DeliveryAttempt, next_attempt_at
from .notices import KEEP_MS, NoticeLog

# If its sender dies, a delivery comes due again after this long.
LEASE_MS = TIMEOUT_SECONDS * 1000 + 5000
FAILURES_TO_REST, REST_MS = 20, 1000
ATTEMPTS_SHOWN = 30
_LEASE = Script.load(__package__, "lease")
_AT_ONCE = 200


class DeliveryProgress(Struct, array_like=True):
    delivered: bool = False
    failures: int = 0  # how far along the schedule of retries it is
    attempt_count: int = 0
    attempts: list[DeliveryAttempt] = []  # the latest


class Delivery(NamedTuple):
    id: str  # the notice's
    body: bytes
    progress: DeliveryProgress
    due_at: int | None

    @property
    def status(self) -> str:
        return "delivered" if self.progress.delivered else "failed" if self.due_at is None else "pending"


class EndpointHealth(NamedTuple):
    pending: int = 0
    failed: int = 0
    failing_since: int | None = None
    last_error: str | None = None
    last_delivered_at: int | None = None


class Lease(NamedTuple):
    notice_ids: list[str]
    more_at: int | None


class _Setback(NamedTuple):
    """What a failure does to a delivery: it is retried later, or else listed as failed, at its notice's place."""

    place: int
    may_retry: bool


class Outbox:
    def __init__(self, log: NoticeLog, endpoint_id: str) -> None:
        self._log = log
        self._space = log.space
        self.history = SortedSet(log.key(f"history:{endpoint_id}"))  # every delivery, by its notice's place
        self.queue = SortedSet(log.key(f"queue:{endpoint_id}"))  # those pending, by when they are due
        self._failed = SortedSet(log.key(f"failed:{endpoint_id}"))  # those given up, by place
        self._progress = Hash(log.key(f"progress:{endpoint_id}"))
        self._health = Hash(log.key(f"health:{endpoint_id}"))
        self._parts = self.history, self.queue, self._failed, self._progress, self._health

    def lease(self, most: int) -> Lease:
        now = self._space.clock()
        arguments = now, most, now + LEASE_MS, self._log.oldest_place(), FAILURES_TO_REST, now + REST_MS
        more_at, *notice_ids = self._space.run(_LEASE, self._parts, *arguments)
        return Lease([notice_id.decode() for notice_id in notice_ids], None if more_at < 0 else more_at)

    def record(self, notice_id: str, attempt: DeliveryAttempt, *, scheduled: bool) -> None:
        """An attempt that the organiser asked for is not `scheduled`, and does not move the retries along."""
        if attempt.error is None and self._record_unless_changed(notice_id, attempt, None):
            return  # the usual case: delivered at the first attempt
        lookups = self.history.score(notice_id), self.queue.score(notice_id), self._progress.get(notice_id)
        while True:
            place, due_at, stored = self._space.read_each(*lookups)
            if place is None:  # erased, or its endpoint deleted
                return
            setback = _Setback(int(place), may_retry=scheduled) if scheduled or due_at is None else None
            if self._record_unless_changed(notice_id, attempt, stored, setback):
                return

    def _record_unless_changed(
        self, notice_id: str, attempt: DeliveryAttempt, stored: bytes | None, setback: _Setback | None = None
    ) -> bool:
        writes: list[Write] = []
        progress = _decode(stored)
        progress.attempt_count += 1
        progress.attempts = [*progress.attempts, attempt][-ATTEMPTS_SHOWN:]
        if attempt.error is None:
            progress.delivered = True
            writes = [self.queue.remove(notice_id), self._failed.remove(notice_id)]
        elif setback and not progress.delivered:
            progress.failures += 1
            if setback.may_retry and (again_at := next_attempt_at(attempt, progress.failures)):
                writes = [self.queue.put_if_present({notice_id: again_at})]
            else:
                progress.failures = 0  # If it is queued again, it gets the whole schedule.
                given_up = self._failed.put({notice_id: setback.place})
                writes = [self.queue.remove(notice_id), given_up, self._failed.keep(KEEP_MS)]
        return self._space.write(
            self._progress.if_holds(notice_id, stored),
            self.history.if_has(notice_id),
            *writes,
            self._progress.put(notice_id, msgspec.json.encode(progress)),
            self._progress.keep(KEEP_MS),
            *self._health_after(attempt),
            self._health.keep(TEN_YEARS_MS),
        )

    def _health_after(self, attempt: DeliveryAttempt) -> list[Write]:
        if attempt.error is None:
            return [self._health.delete(), self._health.put("last_delivered_at", attempt.at)]
        return [
            self._health.increase("failures"),
            self._health.put("last_error", attempt.error),
            self._health.put_if_new("failing_since", attempt.at),
        ]

    def health(self) -> EndpointHealth:
        noted = self._health.get_many(["failing_since", "last_error", "last_delivered_at"])
        pending, failed, found = self._space.read_each(self.queue.size(), self._failed.size(), noted)
        since, error, last = found
        return EndpointHealth(pending, failed, _number(since), error.decode() if error else None, _number(last))

    def page(self, before: int | None, limit: int, *, only_failed: bool) -> tuple[list[Delivery], int | None]:
        """The newest first, and the cursor for the next page if there is one."""
        listed, newest = self._failed if only_failed else self.history, None if before is None else before - 1
        oldest = self._log.oldest_place()
        places = self._space.read(listed.by_score(above=oldest, up_to=newest, most=limit + 1, descending=True))
        notice_ids = list(places)[:limit]
        return self._deliveries(notice_ids), int(places[notice_ids[-1]]) if len(places) > limit else None

    def find(self, notice_id: str) -> Delivery | None:
        is_listed = self._space.read(self.history.score(notice_id)) is not None
        return next(iter(self._deliveries([notice_id])), None) if is_listed else None

    def _deliveries(self, notice_ids: Sequence[str]) -> list[Delivery]:
        # In one step, or a delivery that succeeds meanwhile could look as if it had been given up.
        stored, due = self._space.read_atomically(self._progress.get_many(notice_ids), self.queue.scores(notice_ids))
        rows = zip(notice_ids, self._log.bodies(notice_ids), stored, due, strict=True)
        return [Delivery(one, body, _decode(progress), _number(at)) for one, body, progress, at in rows if body]

    def hurry(self) -> None:
        """Make every pending delivery due now, and end any rest. One that is being sent is left to that attempt."""
        now = self._space.clock()
        self._space.write(self._health.remove("failures"))
        for _ in range(self._pages_in(self.queue)):
            if not (later := self._space.read(self.queue.by_score(above=now + LEASE_MS, most=_AT_ONCE))):
                return
            self._space.write(self.queue.put_if_present(dict.fromkeys(later, now)))

    def requeue_failed(self) -> None:
        now = self._space.clock()
        for _ in range(self._pages_in(self._failed)):
            if notice_ids := self._space.read(self._failed.members(most=_AT_ONCE)):
                queued = self.queue.put(dict.fromkeys(notice_ids, now))
                self._space.write(self._failed.remove(*notice_ids), queued, self.queue.keep(KEEP_MS))

    def _pages_in(self, listed: SortedSet) -> int:
        """Enough to cover the set as it is now. Failing attempts may refill it as fast as it is emptied."""
        return self._space.read(listed.size()) // _AT_ONCE + 1

    def drop(self, notice_ids: Sequence[str]) -> None:
        parts = self._progress, self.history, self.queue, self._failed
        self._space.write(*(part.remove(*notice_ids) for part in parts))

    def delete(self) -> None:
        self._space.write(*(part.delete() for part in self._parts))


def _decode(stored: bytes | None) -> DeliveryProgress:
    return msgspec.json.decode(stored, type=DeliveryProgress) if stored else DeliveryProgress()


def _number(stored: bytes | float | None) -> int | None:
    return None if stored is None else int(stored)
