"""One endpoint's deliveries: which are due, how each has gone, and how the endpoint is doing."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from msgspec import Struct

from klondike.infra.core import logs
from klondike.infra.core.clock import TEN_YEARS_MS
from klondike.infra.storage.commands import Write
from klondike.infra.storage.store import Script
from klondike.infra.storage.structures import Hash, SortedSet

from .attempts import TIMEOUT_SECONDS, DeliveryAttempt, next_attempt_at
from .log import NoticeLog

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
    retrying: int = 0
    lost: int = 0
    last_lost_at: int | None = None


class Lease(NamedTuple):
    notice_ids: list[str]
    more_at: int | None


class _Setback(NamedTuple):
    """What a failure does to a delivery: it is listed at its notice's place, as retrying or as failed."""

    place: int
    is_scheduled: bool
    is_pending: bool


class Outbox:
    def __init__(self, log: NoticeLog, endpoint_id: str) -> None:
        self._log = log
        self._space = log.space
        self._endpoint_id = endpoint_id
        self.history = SortedSet(log.key(f"history:{endpoint_id}"))  # every delivery, by its notice's place
        self.queue = SortedSet(log.key(f"queue:{endpoint_id}"))  # those pending, by when they are due
        self._failed = SortedSet(log.key(f"failed:{endpoint_id}"))  # those given up, by place
        self._retrying = SortedSet(log.key(f"retrying:{endpoint_id}"))  # those pending after a failure, by place
        self._progress = Hash(log.key(f"progress:{endpoint_id}"))
        self._health = Hash(log.key(f"health:{endpoint_id}"))
        self._parts = self.history, self.queue, self._failed, self._retrying, self._progress, self._health

    def lease(self, most: int) -> Lease:
        now = self._space.clock()
        # A lease ends in .5, as no other time does, which shows that the delivery is being sent.
        arguments = now, most, now + LEASE_MS - 0.5, self._log.oldest_place(), FAILURES_TO_REST, now + REST_MS
        more_at, lost, *notice_ids = self._space.run(_LEASE, self._parts, *arguments, TEN_YEARS_MS)
        if lost:
            logs.warn("webhook_notices_lost", id=self._endpoint_id, count=lost)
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
            setback = _Setback(int(place), scheduled, is_pending=due_at is not None)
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
            writes = [part.remove(notice_id) for part in (self.queue, self._failed, self._retrying)]
        elif setback and not progress.delivered:
            writes = self._set_back(notice_id, attempt, progress, setback)
        return self._space.write(
            self._progress.if_holds(notice_id, stored),
            self.history.if_has(notice_id),
            *writes,
            self._progress.put(notice_id, msgspec.json.encode(progress)),
            self._progress.keep(TEN_YEARS_MS),
            *self._health_after(attempt),
            self._health.keep(TEN_YEARS_MS),
        )

    def _set_back(
        self, notice_id: str, attempt: DeliveryAttempt, progress: DeliveryProgress, setback: _Setback
    ) -> list[Write]:
        retrying = [self._retrying.put({notice_id: setback.place}), self._retrying.keep(TEN_YEARS_MS)]
        if setback.is_pending and not setback.is_scheduled:
            return retrying
        progress.failures += 1
        if setback.is_scheduled and (again_at := next_attempt_at(attempt, progress.failures)):
            return [self.queue.put_if_present({notice_id: again_at}), *retrying]
        progress.failures = 0  # If it is queued again, it gets the whole schedule.
        given_up = self._failed.put({notice_id: setback.place}), self._failed.keep(TEN_YEARS_MS)
        return [self.queue.remove(notice_id), self._retrying.remove(notice_id), *given_up]

    def _health_after(self, attempt: DeliveryAttempt) -> list[Write]:
        if attempt.error is None:
            mended = self._health.remove("failures", "last_error", "failing_since", "rest_until")
            return [mended, self._health.put("last_delivered_at", attempt.at)]
        return [
            self._health.increase("failures"),
            self._health.put("last_error", attempt.error),
            self._health.put_if_new("failing_since", attempt.at),
        ]

    def health(self) -> EndpointHealth:
        if self._space.read(self.history.count(up_to=self._log.oldest_place())):
            self.lease(0)  # An idle endpoint's next visit may be an hour away.
        pending, failed, retrying = self._space.read_each(self.queue.size(), self._failed.size(), self._retrying.size())
        noted = self._space.read(self._health.get_all())
        return EndpointHealth(
            pending=pending,
            failed=failed,
            failing_since=_number(noted.get("failing_since")),
            last_error=noted.get("last_error", b"").decode() or None,
            last_delivered_at=_number(noted.get("last_delivered_at")),
            retrying=retrying,
            lost=int(noted.get("lost", 0)),
            last_lost_at=_number(noted.get("last_lost_at")),
        )

    def page(self, before: int | None, limit: int, status: str | None) -> tuple[list[Delivery], int | None]:
        """The newest first, and the cursor for the next page if there is one."""
        lists = {None: [self.history], "failed": [self._failed], "failing": [self._failed, self._retrying]}[status]
        oldest, newest = self._log.oldest_place(), None if before is None else before - 1
        lookups = [one.by_score(above=oldest, up_to=newest, most=limit + 1, descending=True) for one in lists]
        places = {one: place for found in self._space.read_many(lookups) for one, place in found.items()}
        notice_ids = sorted(places, key=lambda one: -places[one])[:limit]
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
        for due in self._space.members_matching(self.queue, "*"):
            waiting = [notice_id for notice_id, at in due.items() if at > now and at.is_integer()]
            self._space.write(self.queue.put_if_present(dict.fromkeys(waiting, now)))

    def requeue_failed(self) -> None:
        now = self._space.clock()
        for _ in range(self._pages_in(self._failed)):
            if places := self._space.read(self._failed.by_score(most=_AT_ONCE)):
                queued = self.queue.put(dict.fromkeys(places, now)), self._retrying.put(places)
                kept = self.queue.keep(TEN_YEARS_MS), self._retrying.keep(TEN_YEARS_MS)
                self._space.write(self._failed.remove(*places), *queued, *kept)

    def _pages_in(self, listed: SortedSet) -> int:
        """Enough to cover the set as it is now. Failing attempts may refill it as fast as it is emptied."""
        return self._space.read(listed.size()) // _AT_ONCE + 1

    def drop(self, notice_ids: Sequence[str]) -> None:
        parts = self._progress, self.history, self.queue, self._failed, self._retrying
        self._space.write(*(part.remove(*notice_ids) for part in parts))

    def drop_missing(self, notice_id: str) -> None:
        """Its notice has been erased, or has just expired, which is counted."""
        self.lease(0)
        self.drop([notice_id])

    def delete(self) -> None:
        self._space.write(*(part.delete() for part in self._parts))


def _decode(stored: bytes | None) -> DeliveryProgress:
    return msgspec.json.decode(stored, type=DeliveryProgress) if stored else DeliveryProgress()


def _number(stored: bytes | float | None) -> int | None:
    return None if stored is None else int(stored)
