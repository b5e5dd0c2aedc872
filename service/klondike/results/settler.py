"""The settler: it does what is due with nobody asking, such as ending and counting a game whose time has run out."""

import threading
from collections.abc import Callable, Mapping
from typing import TypeAlias

from klondike.infra.core import logs, metrics
from klondike.infra.core.clock import Clock
from klondike.infra.core.slices import let_others_run
from klondike.infra.storage.envelope import Unreadable
from klondike.infra.storage.store import FREEING, StoreDown

from .due import Claim, DueList

# A chore takes an item's subject, and returns when to look again, or None once there is nothing left to do.
Chore: TypeAlias = Callable[[str], int | None]

# A settler that dies holds this many items back for this long.
_AT_ONCE, _HOLD_MS = 10, 10_000
_RETRY_MS = 60_000
_PAUSE_SECONDS = 0.25


class Settler:
    """Any number may run at once. `chores_of` gives a site's chores by kind, or None if the site is gone."""

    def __init__(self, due: DueList, clock: Clock, chores_of: Callable[[str], Mapping[str, Chore] | None]) -> None:
        self._due = due
        self._clock = clock
        self._chores_of = chores_of

    def run(self, stopping: threading.Event) -> None:
        FREEING.set(True)  # It only finishes what was accepted, erasures included, so a full store does not stop it.
        for _ in self._due.watch(stopping, _PAUSE_SECONDS):
            try:
                while self.work() and not stopping.is_set():
                    pass
                metrics.SETTLER_BACKLOG.set(0)  # Whatever was left, other settlers have claimed.
            except StoreDown:
                stopping.wait(1)
            except Exception as fault:
                logs.report("settler_failed", fault)
                stopping.wait(5)

    def work(self) -> int:
        """Do some of what is due, and return how many items that was."""
        backlog, done = self._due.backlog(), 0
        metrics.SETTLER_BACKLOG.set(sum(backlog))
        for shard, waiting in enumerate(backlog):
            for claim in self._due.claim(shard, _AT_ONCE, _HOLD_MS) if waiting else ():
                self._due.release(claim, self._do(claim))
                let_others_run()
                done += 1
        return done

    def _do(self, claim: Claim) -> int | None:
        site, kind, subject = claim.item
        try:
            chores = self._chores_of(site)
            return None if chores is None else chores[kind](subject.partition("#")[0])
        except Unreadable as fault:
            logs.warn("result_pending", site=site, kind=kind, id=subject, cause=type(fault).__name__)
        except StoreDown:
            # One Cluster node may be down while the others serve. The claim runs out, and the item comes round again.
            return int(claim.held_until)
        except Exception as fault:
            logs.report("result_pending", fault, site=site, kind=kind, id=subject)
        metrics.SETTLER_FAILURES.labels(kind).inc()
        return self._clock() + _RETRY_MS
