"""Searches that nobody waits for. They have their own due list, since the settler must never wait for the solver."""

import random
import threading
from collections.abc import Callable, Mapping
from typing import TypeAlias

from klondike.infra.core import logs
from klondike.infra.core.errors import Problem
from klondike.infra.storage.store import StoreDown
from klondike.results.due import DueList

# One site's, by the kind of item. Each is given the item's subject.
Searches: TypeAlias = Mapping[str, Callable[[str], None]]

# Longer than anyone waits for the solver. A search that fails, or whose worker dies, comes round again after this.
_HOLD_MS = 180_000
# Also between searches, so that the pool of winnable deals gets its share of the solver's idle time.
_REST_SECONDS = 3


class IdleSearches:
    def __init__(self, due: DueList, searches_of: Callable[[str], Searches | None]) -> None:
        self._due = due
        self._searches_of = searches_of

    def run(self, stopping: threading.Event) -> None:
        for _ in self._due.watch(stopping, _REST_SECONDS):
            try:
                self.work()
            except (StoreDown, Problem):
                pass
            except Exception as fault:
                logs.report("par_failed", fault)

    def work(self) -> bool:
        """Make one search, if any is due."""
        waiting = [shard for shard, count in enumerate(self._due.backlog()) if count]
        # By chance, so that a shard which is never empty does not starve the rest.
        for claim in self._due.claim(random.choice(waiting), 1, _HOLD_MS) if waiting else ():
            if searches := self._searches_of(claim.item.site):
                searches[claim.item.kind](claim.item.subject)
            self._due.release(claim, None)
            return True
        return False
