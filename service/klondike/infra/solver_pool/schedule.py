"""Which job runs next. It does no I/O and reads no clock.

A search's budget says little about its length: most end within milliseconds. So one process, the quick one, takes
hints, and between them gives each new search a brief trial. A search that outlasts its trial is long, and waits for
one of the other processes. Those take any search, but only one at a time from each caller.
"""

from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import dataclass

from .protocol import Order

HINT_JOBS = frozenset({"fair_hint"})
# These are known to outlast a trial, so they never hold up the quick process.
LONG_JOBS = frozenset({"review"})
# Of hints, and again of searches that have had no trial. Even this many are a matter of seconds.
MOST_SHORT_JOBS = 1000
_HALF_LIFE_SECONDS = 30
# Work that can wait is left to finish if its budget is no more than this.
_BRIEF_MS = 500


@dataclass(eq=False)
class Job:
    order: Order
    is_long: bool = False
    used_ms: int = 0

    def __post_init__(self) -> None:
        self.is_long = self.is_long or self.order.job in LONG_JOBS

    @property
    def is_hint(self) -> bool:
        return self.order.job in HINT_JOBS

    @property
    def gives_way(self) -> bool:
        return self.order.can_wait and self.order.budget_ms > _BRIEF_MS

    @property
    def owner(self) -> Hashable:
        """An address is one caller on every site. The service's own work has one owner for each site."""
        return self.order.caller or (self.order.site, self.order.can_wait)


class Schedule:
    def __init__(self, most_long_jobs: int) -> None:
        self._most_long_jobs = most_long_jobs
        self._waiting: list[Job] = []  # in order of arrival
        self._searching: list[Job] = []  # in a process for long searches
        # Recent milliseconds of each site and each caller, kept apart for hints and for searches.
        self._used: dict[tuple[bool, str, str, str | None], float] = {}
        self._faded_at = 0.0

    def add(self, job: Job) -> Job | None:
        """Queue the job. If that leaves too many of its kind, return the one to refuse, which may be another."""
        self._waiting.append(job)
        alike = [
            other
            for other in self._waiting
            if (other.is_hint, other.is_long) == (job.is_hint, job.is_long) and other.order.caller is not None
        ]
        if len(alike) <= (self._most_long_jobs if job.is_long else MOST_SHORT_JOBS):
            return None
        by_site = Counter(other.order.site for other in alike)
        by_caller = Counter(other.order[:2] for other in alike)
        refused = max(reversed(alike), key=lambda other: (by_site[other.order.site], by_caller[other.order[:2]]))
        self._waiting.remove(refused)
        return refused

    def withdraw(self, job: Job) -> None:
        self._waiting.remove(job)

    def take_hint(self) -> Job | None:
        return self._take(job for job in self._waiting if job.is_hint)

    def take_untried(self) -> Job | None:
        return self._take(job for job in self._waiting if not (job.is_hint or job.is_long or job.order.can_wait))

    def take_search(self) -> Job | None:
        """For one of the other processes. With no search to start, it helps with hints, and last of all fills in."""
        busy = {job.owner for job in self._searching}
        searches = [job for job in self._waiting if not job.is_hint and job.owner not in busy]
        job = self._take(job for job in searches if not job.order.can_wait) or self.take_hint() or self._take(searches)
        if job and not job.is_hint:
            self._searching.append(job)
        return job

    def needs_a_process(self) -> bool:
        """Whether somebody is waiting for a long search that could start now."""
        busy = {job.owner for job in self._searching}
        return any(job.is_long and not job.order.can_wait and job.owner not in busy for job in self._waiting)

    def stopped(self, job: Job, used_ms: int, now: float) -> None:
        """Note that a job has left its process, finished or not."""
        job.used_ms += used_ms
        if job in self._searching:
            self._searching.remove(job)
        if halvings := (now - self._faded_at) // _HALF_LIFE_SECONDS:
            self._faded_at = now
            self._used = {key: faded for key, ms in self._used.items() if (faded := ms * 0.5**halvings) >= 1}
        if not job.order.can_wait:
            for account in _accounts(job):
                self._used[account] = self._used.get(account, 0) + max(used_ms, 1)

    def _take(self, candidates: Iterable[Job]) -> Job | None:
        running = Counter(job.order.site for job in self._searching if not job.order.can_wait)

        def claim(job: Job) -> tuple[float, ...]:
            site_ms, caller_ms = (self._used.get(account, 0) for account in _accounts(job))
            site_searches = 0 if job.is_hint else running[job.order.site]
            return site_searches, site_ms, job.order.caller is not None, caller_ms

        job = min(candidates, key=claim, default=None)
        if job:
            self._waiting.remove(job)
        return job


def _accounts(job: Job) -> list[tuple[bool, str, str, str | None]]:
    site, caller = job.order[:2]
    return [(job.is_hint, "site", site, None), (job.is_hint, "caller", site, caller)]
