"""The sender: it visits each endpoint that has deliveries due, and sends them in the background.

A visit never waits for the endpoint. It opens lanes, each a thread that sends one delivery after another. An endpoint's
lanes are its own, so a slow one holds up nobody else.
"""

import contextlib
import threading
from collections import Counter
from collections.abc import Callable

from klondike.infra.core import logs
from klondike.infra.core.clock import Clock
from klondike.infra.storage.store import StoreDown
from klondike.results.due import DueList, Item

from .service import Webhooks

LANES_PER_ENDPOINT = 32
_MOST_LANES = 500  # Past this, an endpoint still gets its first.
_VISITS_AT_ONCE, _HOLD_MS = 50, 5000
_PAUSE_SECONDS = 0.15
_IDLE_MS = 3_600_000  # An idle endpoint is still visited, to drop its old deliveries.
_RETRY_MS = 60_000


class Sender:
    """Any number may run at once. `webhooks_of` gives a site's webhooks, or None if the site is gone."""

    def __init__(self, due: DueList, clock: Clock, webhooks_of: Callable[[str], Webhooks | None]) -> None:
        self._due = due
        self._clock = clock
        self._webhooks_of = webhooks_of
        self._stopping = threading.Event()
        self._lanes: Counter[Item] = Counter()
        self._lanes_lock = threading.Lock()

    def run(self, stopping: threading.Event) -> None:
        self._stopping = stopping
        for _ in self._due.watch(stopping, _PAUSE_SECONDS):
            try:
                while self.work() >= _VISITS_AT_ONCE and not stopping.wait(0.001):
                    pass
            except StoreDown:
                stopping.wait(1)
            except Exception as fault:
                logs.report("sender_failed", fault)
                stopping.wait(5)

    def work(self) -> int:
        """Visit some of the endpoints that are due, and return how many that was."""
        visits = 0
        for shard, waiting in enumerate(self._due.backlog()):
            for claim in self._due.claim(shard, _VISITS_AT_ONCE, _HOLD_MS) if waiting else ():
                visits += 1
                try:
                    self._due.release(claim, self._visit(claim.item))
                except StoreDown:
                    continue  # One Cluster node may be down while the others serve. The claim will run out.
                except Exception as fault:
                    logs.report("sender_failed", fault, site=claim.item.site, id=claim.item.subject)
                    self._due.release(claim, self._clock() + _RETRY_MS)
        return visits

    @property
    def open_lanes(self) -> int:
        with self._lanes_lock:
            return self._lanes.total()

    def _visit(self, item: Item) -> int | None:
        """When to visit again. That is no later than the end of any lease, in case this process dies."""
        webhooks = self._webhooks_of(item.site)
        endpoint = webhooks and webhooks.endpoints.find(item.subject)
        if not webhooks or not endpoint:
            return None
        lease = webhooks.outbox(endpoint.id).lease(0 if endpoint.turned_off_by else self._room_for(item))
        for notice_id in lease.notice_ids:
            self._count_lane(item, 1)
            threading.Thread(target=self._lane, args=(webhooks, item, notice_id), daemon=True).start()
        now = self._clock()
        if lease.more_at is None or endpoint.turned_off_by:
            return now + _IDLE_MS
        # What is due already found no lane. The open ones will take it, so there is no need to spin.
        return lease.more_at if lease.more_at > now else now + 250

    def _room_for(self, item: Item) -> int:
        its_own = self._lanes[item]
        return max(0 if its_own else 1, min(LANES_PER_ENDPOINT - its_own, _MOST_LANES - self.open_lanes))

    def _lane(self, webhooks: Webhooks, item: Item, first_notice_id: str) -> None:
        try:
            # If Redis fails, the lease runs out and the delivery comes round again.
            with contextlib.suppress(StoreDown):
                self._send_while_due(webhooks, item.subject, [first_notice_id])
        except Exception as fault:
            logs.report("sender_failed", fault, site=item.site, id=item.subject)
        finally:
            self._count_lane(item, -1)

    def _send_while_due(self, webhooks: Webhooks, endpoint_id: str, leased: list[str]) -> None:
        # Looked up for each delivery, since it may be turned off, or get a new address or secret.
        while (endpoint := webhooks.endpoints.find_as_lately_seen(endpoint_id)) and not endpoint.turned_off_by:
            if not leased and not self._stopping.is_set():
                leased = webhooks.outbox(endpoint_id).lease(1).notice_ids
            if not leased:
                return
            webhooks.send(endpoint, leased.pop(), scheduled=True)

    def _count_lane(self, item: Item, change: int) -> None:
        with self._lanes_lock:
            self._lanes[item] += change
            if not self._lanes[item]:
                del self._lanes[item]
