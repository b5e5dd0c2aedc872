"""The stages of the upgrade. The key `upgrade:{3}` names the one that the store is in.

1. With no such key, nothing is served. Old instances are shut out, and what format 1 stored is brought to format 2.
2. `adopting`: all is served, and a player or a row is upgraded when first asked for. A walk upgrades the others.
3. `checking`: once old instances can have no request left in hand, a second walk takes in what those wrote.
4. `sweeping`: what is left of format 2 is deleted.
5. `done`. A worker that has read this checks nothing again.

A stage that is cut short is begun again, by any instance.
"""

import contextlib
import re
import threading
import time
from collections.abc import Callable, Iterator
from typing import Any, TypeAlias
from weakref import WeakSet

from klondike.features.sites.directory import Directory
from klondike.features.wiring import SiteWiring
from klondike.infra.core import logs, tokens
from klondike.infra.core.clock import TEN_YEARS_MS
from klondike.infra.core.errors import Missing
from klondike.infra.storage.envelope import Unreadable
from klondike.infra.storage.keys import Spelled
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.store import StoreDown
from klondike.infra.storage.structures import String

from .fence import shut_out_format_2
from .walk import SiteUpgrade

ADOPTING, CHECKING, SWEEPING, DONE = "adopting", "checking", "sweeping", "done"
# The longest request waits three minutes for the solver.
LONGEST_REQUEST_MS = 300_000
_LEASE_MS, _RENEWED_EVERY_SECONDS = 30_000, 5
_PATIENCE_SECONDS = 10
_PAUSE_SECONDS = 2
_WITHIN_SITE = re.compile(rb"s:([a-z0-9]+):")
# A store with none of these has nothing to upgrade.
_KINDS = frozenset(["upgrade", "site", "game", "match", "player", "challenge", "series", "standings"])

_Step: TypeAlias = Callable[[SiteUpgrade, Spelled], Iterator[None]]


class _Taken(StoreDown):
    def __init__(self) -> None:
        super().__init__("Another worker is upgrading the store.")


class Upgrade:
    """One worker's. `site_by_handle` must not call `prepare`."""

    def __init__(
        self, root: Keyspace, directory: Directory[Any], site_by_handle: Callable[[str], SiteWiring | None]
    ) -> None:
        self._root = root
        self._directory = directory
        self._site_by_handle = site_by_handle
        self._key = String(root.keys.of("upgrade", "3"))
        self._lease = String(root.keys.of("upgrade", "3", "lease"))
        self._holder = tokens.new_id()
        self._renewed_at = 0.0
        self._beginning = threading.Lock()
        self._stage: str | None = None  # as last read
        self._began_at = 0
        self._attached: WeakSet[SiteUpgrade] = WeakSet()

    def wire(self, wiring: SiteWiring) -> None:
        wiring.parts[SiteUpgrade] = site = SiteUpgrade(wiring)
        if self._stage not in (SWEEPING, DONE):
            site.attach(self._is_adopting)
            self._attached.add(site)

    def prepare(self) -> None:
        """Return once the store may be served. Raises `StoreDown`."""
        if self._stage or self._look():
            return
        if not self._beginning.acquire(timeout=_PATIENCE_SECONDS):
            raise _Taken
        try:
            if not self._look():
                self._begin()
        finally:
            self._beginning.release()

    def run(self) -> bool:
        """Do what can be done by now, and return whether the upgrade is done."""
        self.prepare()
        while self._look() != DONE:
            if self._stage == CHECKING and not self._are_old_requests_over():
                return False
            with self._leased():
                if (stage := self._look()) == SWEEPING:
                    self._walk(SiteUpgrade.sweep)
                    self._advance(stage, DONE)
                elif stage == ADOPTING or (stage == CHECKING and self._are_old_requests_over()):
                    self._walk(SiteUpgrade.upgrade_boards)
                    self._walk(SiteUpgrade.upgrade_players)
                    self._advance(stage, CHECKING if stage == ADOPTING else SWEEPING)
        return True

    def keep_trying(self, stopping: threading.Event) -> None:
        pause = 0
        while not stopping.wait(pause):
            pause = _PAUSE_SECONDS
            if self._stage == CHECKING and not self._are_old_requests_over():
                continue
            try:
                if self.run():
                    return
            except StoreDown:
                pass
            except Exception as fault:
                logs.report("upgrade_failed", fault)
                pause = 30

    def _are_old_requests_over(self) -> bool:
        return self._root.clock() >= self._began_at + LONGEST_REQUEST_MS

    def _is_adopting(self) -> bool:
        self.prepare()
        return self._look() in (ADOPTING, CHECKING)

    def _look(self) -> str | None:
        if self._stage != DONE and (stored := self._root.read(self._key.get())):
            self._stage, _, began_at = stored.decode().partition(" ")
            self._began_at = int(began_at)
            while self._stage in (SWEEPING, DONE) and self._attached:
                self._attached.pop().detach()
        return self._stage

    def _begin(self) -> None:
        is_empty = not any(key.kind in _KINDS for _, key in self._keys())
        # Another worker may have found it empty, and begun to serve.
        if not is_empty and not self._look():
            shut_out_format_2(self._root, self._directory)
            if self._root.read(String(self._root.keys.of("upgrade", "2")).get()) != b"done":
                with self._leased():
                    if not self._look():
                        self._walk(SiteUpgrade.upgrade_format_1, root_only=True)
        first = f"{DONE if is_empty else ADOPTING} {self._root.clock()}"
        self._root.write(self._key.if_absent(), self._key.put(first, TEN_YEARS_MS))
        self._look()

    def _advance(self, stage: str, to: str) -> None:
        before, after = (f"{one} {self._began_at}" for one in (stage, to))
        self._root.write(self._key.if_holds(before), self._key.put(after, TEN_YEARS_MS))
        logs.write_line("info", "upgrade", {"stage": to})

    def _walk(self, step: _Step, *, root_only: bool = False) -> None:
        handles = {"": ""} if root_only else self._handles_by_salt()
        for salt, key in self._keys():
            self._keep_lease()
            with contextlib.suppress(Missing, Unreadable):
                if salt in handles and (wiring := self._site_by_handle(handles[salt])):
                    for _ in step(wiring.get(SiteUpgrade), key):
                        self._keep_lease()

    def _handles_by_salt(self) -> dict[str, str]:
        sites = self._directory.records.find_many(self._root.read(self._directory.names.members()))
        return {"": ""} | {site.salt: site.handle for site in sites if site}

    def _keys(self) -> Iterator[tuple[str, Spelled]]:
        """Those of all sites, each with its site's salt."""
        keys = self._root.keys
        for page in self._root.store.scan(keys.pattern()):
            for key in page:
                found = _WITHIN_SITE.match(key, len(keys.prefix.encode()))
                salt = found[1].decode() if found else ""
                if spelled := (keys.within_site(salt) if salt else keys).read(key):
                    yield salt, spelled

    @contextlib.contextmanager
    def _leased(self) -> Iterator[None]:
        """One worker walks at a time."""
        self._take_lease()
        yield
        self._root.write(self._lease.if_holds(self._holder), self._lease.delete())

    def _keep_lease(self) -> None:
        if time.monotonic() >= self._renewed_at + _RENEWED_EVERY_SECONDS:
            self._take_lease()

    def _take_lease(self) -> None:
        taking = self._lease.put(self._holder, _LEASE_MS)
        if not any(self._root.write(self._lease.if_holds(holder), taking) for holder in (None, self._holder)):
            raise _Taken
        self._renewed_at = time.monotonic()
