"""One endpoint's deliveries: which are due, how each has gone, and how the endpoint is doing."""

from collections.abc import Sequence
from typing import NamedTuple

import msgspec
from msgspec import Struct

from klondike.infra.core.clock import TEN_YEARS_MS
from klondike.infra.storage.store import Script
from klondike.infra.storage.writes import Writes

from .attempts import TIMEOUT_SECONDS, Attempt, next_attempt_at
from .notices import KEEP_MS, NoticeLog, read_scored

# If its sender dies, a delivery comes due again after this long.
LEASE_MS = TIMEOUT_SECONDS * 1000 + 5000
FAILURES_TO_REST, REST_MS = 20, 1000
ATTEMPTS_SHOWN = 30
_LEASE = Script.load(__package__, "lease")
_AT_ONCE = 200


class Progress(Struct, array_like=True):
    delivered: bool = False
    failures: int = 0  # how far along the schedule of retries it is
    attempt_count: int = 0
    attempts: list[Attempt] = []  # the latest


class Delivery(NamedTuple):
    id: str  # the notice's
    body: bytes
    progress: Progress
    due_at: int | None

    @property
    def status(self) -> str:
        return "delivered" if self.progress.delivered else "failed" if self.due_at is None else "pending"


class Health(NamedTuple):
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
        self.history = log.key(f"history:{endpoint_id}")  # every delivery, by its notice's place
        self.queue = log.key(f"queue:{endpoint_id}")  # those pending, by when they are due
        self._failed = log.key(f"failed:{endpoint_id}")  # those given up, by place
        self._progress = log.key(f"progress:{endpoint_id}")
        self._health = log.key(f"health:{endpoint_id}")
        self._keys = self.history, self.queue, self._failed, self._progress, self._health

    def lease(self, most: int) -> Lease:
        now = self._space.clock()
        arguments = now, most, now + LEASE_MS, self._log.oldest_place(), FAILURES_TO_REST, now + REST_MS
        more_at, *notice_ids = self._space.store.run(_LEASE, self._keys, *arguments)
        return Lease([notice_id.decode() for notice_id in notice_ids], None if more_at < 0 else more_at)

    def record(self, notice_id: str, attempt: Attempt, *, scheduled: bool) -> None:
        """An attempt that the organiser asked for is not `scheduled`, and does not move the retries along."""
        if attempt.error is None and self._record_unless_changed(notice_id, attempt, None):
            return  # the usual case: delivered at the first attempt
        reads = [("ZSCORE", self.history), ("ZSCORE", self.queue), ("HGET", self._progress)]
        while True:
            place, due_at, stored = self._space.store.read_many([(*read, notice_id) for read in reads])
            if place is None:  # erased, or its endpoint deleted
                return
            setback = _Setback(int(float(place)), may_retry=scheduled) if scheduled or due_at is None else None
            if self._record_unless_changed(notice_id, attempt, stored, setback):
                return

    def _record_unless_changed(
        self, notice_id: str, attempt: Attempt, stored: bytes | None, setback: _Setback | None = None
    ) -> bool:
        writes = self._space.writes().expect(stored, "HGET", self._progress, notice_id)
        writes.expect_other_than(None, "ZSCORE", self.history, notice_id)
        progress = _decode(stored)
        progress.attempt_count += 1
        progress.attempts = [*progress.attempts, attempt][-ATTEMPTS_SHOWN:]
        if attempt.error is None:
            progress.delivered = True
            writes.add("ZREM", self.queue, notice_id).add("ZREM", self._failed, notice_id)
        elif setback and not progress.delivered:
            progress.failures += 1
            if setback.may_retry and (again_at := next_attempt_at(attempt, progress.failures)):
                writes.add("ZADD", self.queue, "XX", again_at, notice_id)
            else:
                progress.failures = 0  # If it is queued again, it gets the whole schedule.
                writes.add("ZREM", self.queue, notice_id).add("ZADD", self._failed, setback.place, notice_id)
                writes.keep(KEEP_MS, self._failed)
        writes.add("HSET", self._progress, notice_id, msgspec.json.encode(progress)).keep(KEEP_MS, self._progress)
        return self._noting_health(writes, attempt).apply() is not None

    def _noting_health(self, writes: Writes, attempt: Attempt) -> Writes:
        if attempt.error is None:
            writes.add("DEL", self._health).add("HSET", self._health, "last_delivered_at", attempt.at)
        else:
            writes.add("HINCRBY", self._health, "failures", 1).add("HSET", self._health, "last_error", attempt.error)
            writes.add("HSETNX", self._health, "failing_since", attempt.at)
        return writes.keep(TEN_YEARS_MS, self._health)

    def health(self) -> Health:
        noted = ("HMGET", self._health, "failing_since", "last_error", "last_delivered_at")
        pending, failed, (since, error, delivered_at) = self._space.store.read_many(
            [("ZCARD", self.queue), ("ZCARD", self._failed), noted]
        )
        return Health(pending, failed, _number(since), error and error.decode(), _number(delivered_at))

    def page(self, before: int | None, limit: int, *, only_failed: bool) -> tuple[list[Delivery], int | None]:
        """The newest first, and the cursor for the next page if there is one."""
        key, newest = self._failed if only_failed else self.history, "+inf" if before is None else f"({before}"
        listed = read_scored(self._space, "ZREVRANGEBYSCORE", key, newest, f"({self._log.oldest_place()}", limit + 1)
        cursor = listed[limit - 1][1] if len(listed) > limit else None
        return self._deliveries([notice_id for notice_id, _ in listed[:limit]]), cursor

    def find(self, notice_id: str) -> Delivery | None:
        is_listed = self._space.store.read("ZSCORE", self.history, notice_id) is not None
        return next(iter(self._deliveries([notice_id])), None) if is_listed else None

    def _deliveries(self, notice_ids: Sequence[str]) -> list[Delivery]:
        if not notice_ids:
            return []
        # In one step, or a delivery that succeeds meanwhile could look as if it had been given up.
        reads = self._space.writes().add("HMGET", self._progress, *notice_ids).add("ZMSCORE", self.queue, *notice_ids)
        stored, due = reads.apply() or ((), ())
        rows = zip(notice_ids, self._log.bodies(notice_ids), stored, due, strict=True)
        return [Delivery(one, body, _decode(progress), _number(at)) for one, body, progress, at in rows if body]

    def hurry(self) -> None:
        """Make every pending delivery due now, and end any rest. One that is being sent is left to that attempt."""
        now = self._space.clock()
        self._space.writes().add("HDEL", self._health, "failures").apply()
        later = "ZRANGEBYSCORE", self.queue, f"({now + LEASE_MS}", "+inf", "LIMIT", 0, _AT_ONCE
        for _ in range(self._batches(self.queue)):
            if not (notice_ids := self._space.store.read(*later)):
                return
            self._space.writes().add("ZADD", self.queue, "XX", *_all_at(now, notice_ids)).apply()

    def requeue_failed(self) -> None:
        now = self._space.clock()
        for _ in range(self._batches(self._failed)):
            if notice_ids := self._space.store.read("ZRANGE", self._failed, 0, _AT_ONCE - 1):
                writes = self._space.writes().add("ZREM", self._failed, *notice_ids)
                writes.add("ZADD", self.queue, *_all_at(now, notice_ids)).keep(KEEP_MS, self.queue).apply()

    def _batches(self, key: str) -> int:
        """Enough to cover the set as it is now. Failing attempts may refill it as fast as it is emptied."""
        return int(self._space.store.read("ZCARD", key)) // _AT_ONCE + 1

    def drop(self, notice_ids: Sequence[str]) -> None:
        writes = self._space.writes().add("HDEL", self._progress, *notice_ids)
        for key in (self.history, self.queue, self._failed):
            writes.add("ZREM", key, *notice_ids)
        writes.apply()

    def delete(self) -> None:
        writes = self._space.writes()
        for key in self._keys:
            writes.add("UNLINK", key)
        writes.apply()


def _decode(stored: bytes | None) -> Progress:
    return msgspec.json.decode(stored, type=Progress) if stored else Progress()


def _number(stored: bytes | float | None) -> int | None:
    return None if stored is None else int(float(stored))


def _all_at(score: int, members: Sequence[bytes]) -> list[int | bytes]:
    return [argument for member in members for argument in (score, member)]
