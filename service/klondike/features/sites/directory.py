"""Finding a request's site, wired and ready, without asking Redis each time."""

import contextlib
from collections import OrderedDict
from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from msgspec.structs import replace

from klondike.infra.core import tokens
from klondike.infra.core.clock import DAY_MS, TEN_YEARS_MS
from klondike.infra.core.errors import Missing
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.store import StoreDown
from klondike.infra.storage.structures import SortedSet, String

from .stored import NAME, PLAIN_ROOT, ROOT, SITES, Site

W = TypeVar("W")
MOST_WIRED = 5000
# Each change to any site changes one key, the edition. A worker looks at it this often, while it has requests.
_LOOK_MS = 1000
# For a change whose worker died before it could change the edition.
LONGEST_UNSEEN_MS = 60_000


@dataclass(slots=True)
class _Known(Generic[W]):
    site: Site
    wired: W
    good_until: int


class Directory(Generic[W]):
    """`space` is the root's. `wire` builds a site's features, and is called again when its settings change."""

    def __init__(self, space: Keyspace, wire: Callable[[Site], W]) -> None:
        self.records = space.records(SITES)
        self.names = SortedSet(space.keys.of("index", "sites"))
        self._space = space
        self._wire = wire
        self._known: OrderedDict[str, _Known[W]] = OrderedDict()
        self._stored_edition = String(space.keys.of("index", "sites", "edition"))
        self._edition: bytes | None = None
        self._look_at = 0
        self._last_root: W | None = None

    def find(self, name: str | None) -> W:
        """The root for None. Raises `Missing`."""
        if name is not None and not NAME.fullmatch(name):
            raise Missing("site")
        return self._find(name or ROOT).wired

    def by_handle(self, handle: str) -> W | None:
        """None only if the site has surely been deleted."""
        name = handle.partition(".")[0] or ROOT
        with contextlib.suppress(Missing):
            if (known := self._find(name)).site.handle == handle:
                return known.wired
            self._known.pop(name, None)
            if (known := self._find(name)).site.handle == handle:
                return known.wired
        return None

    def root_as_last_seen(self) -> W:
        self._last_root = self._last_root or self._wire(PLAIN_ROOT)
        return self._last_root

    def announce_change(self) -> None:
        self._forget_all()
        self._space.write(self._stored_edition.put(tokens.new_id(), DAY_MS))

    def _find(self, name: str) -> _Known[W]:
        now = self._space.clock()
        if now >= self._look_at:
            self._look_at = now + _LOOK_MS
            self._look_at_edition()
        known = self._known.get(name)
        if known and now < known.good_until:
            return known
        try:
            site = self._load(name, now).as_of(now)
        except Missing:
            self._known.pop(name, None)
            raise
        except StoreDown:
            # Pages and preflights need no Redis, so the settings as last seen serve until it is back.
            if known is None and name != ROOT:
                raise
            return self._keep(known.site.as_of(now) if known else PLAIN_ROOT, known, now + _LOOK_MS * bool(known))
        return self._keep(site, known, min(now + LONGEST_UNSEEN_MS, site.next_lapse or TEN_YEARS_MS + now))

    def _keep(self, site: Site, known: _Known[W] | None, good_until: int) -> _Known[W]:
        wired = known.wired if known and known.site == site else self._wire(site)
        self._known.pop(site.id, None)
        self._known[site.id] = known = _Known(site, wired, good_until)
        if len(self._known) > MOST_WIRED:
            self._known.popitem(last=False)
        if site.is_root:
            self._last_root = wired
        return known

    def _load(self, name: str, now: int) -> Site:
        site = self.records.find(name)
        if site is None:
            if name == ROOT:
                return PLAIN_ROOT
            raise Missing("site")
        if site.expires_at > now + TEN_YEARS_MS - 30 * DAY_MS:
            return site
        self._space.write(self.names.keep(TEN_YEARS_MS))
        return self.records.update(name, lambda old: replace(old, expires_at=now + TEN_YEARS_MS))

    def _look_at_edition(self) -> None:
        with contextlib.suppress(StoreDown):
            if (edition := self._space.read(self._stored_edition.get())) != self._edition:
                self._edition = edition
                self._forget_all()

    def _forget_all(self) -> None:
        for known in self._known.values():
            known.good_until = 0
