"""Winnable deals: from a pool in Redis for the named variants, and found on demand for other rules."""

import random
import threading
from dataclasses import replace

from klondike.engine import VARIANTS, Deal, Rules

from ..core import logs, metrics
from ..core.errors import Problem
from ..storage.announcements import Announcements
from ..storage.keyspace import Keyspace
from ..storage.store import Script, StoreDown
from .client import Solver

DIFFICULTIES = ("easy", "medium", "hard")
SEARCH_MS = 5000
# Short, since a player's call may be queued behind it.
_FILL_MS = 150
# Taking a deal is announced, so the pools are counted unasked only this often.
_COUNT_MS = 300_000
_LIFE_MS = 30 * 86_400_000
_TAKE, _STOCK = Script.load(__package__, "take"), Script.load(__package__, "stock")


def _as_played(rules: Rules) -> Rules:
    """Variants that differ only in scoring or undo share a pool."""
    return replace(rules, scoring="none", undo=True)


_POOLS = {_as_played(variant.rules): variant.name for variant in reversed(VARIANTS.values())}


def pool_slots() -> list[tuple[str, str]]:
    return [(pool, level) for pool in _POOLS.values() for level in DIFFICULTIES]


class WinnableDeals:
    def __init__(self, root: Keyspace, solver: Solver, size: int) -> None:
        self._store = root.store
        self._keys = root.keys
        self._clock = root.clock
        self._solver = solver
        self._size = size

    def take(self, rules: Rules, difficulty: str | None, caller: str | None) -> Deal:
        levels = (difficulty,) if difficulty else tuple(random.sample(DIFFICULTIES, 3))
        if (pool := _POOLS.get(_as_played(rules))) and (
            seed := self._store.run(_TAKE, [self._keys.of("pool", pool, one) for one in levels])
        ):
            return Deal(seed.decode())
        found = self._solver.ask(caller, "find_deals", SEARCH_MS, rules, levels, 1)
        if not found:
            kind = f"{difficulty} winnable" if difficulty else "winnable"
            detail = f"No {kind} deal was found under these rules in {SEARCH_MS // 1000} s. Try again, or loosen them."
            raise Problem("unavailable", detail, retry_after=5)
        return Deal(found[0][0])

    def top_up(self) -> int:
        """Search briefly for each pool that is short, and return how many deals that found."""
        return self._fill(self._count())

    def keep_filled(self, announcements: Announcements, stopping: threading.Event) -> None:
        channels = [self._keys.of("pool", *slot) for slot in pool_slots()]
        pause, count_at, heard, sizes = 0.0, 0, list[int](), dict[tuple[str, str], int]()
        with announcements.listening_at_rest(channels):
            while not stopping.wait(pause):
                pause = 2
                try:
                    if (news := list(map(announcements.heard, channels))) != heard or self._clock() >= count_at:
                        sizes, heard, count_at = self._count(), news, self._clock() + _COUNT_MS
                    if self._fill(sizes):
                        pause, count_at = 0.05, 0
                except (StoreDown, Problem):
                    pass
                except Exception as fault:
                    logs.report("pool_failed", fault)
                    pause = 30

    def _count(self) -> dict[tuple[str, str], int]:
        counts = self._store.read_many([("SCARD", self._keys.of("pool", *slot)) for slot in pool_slots()])
        sizes = dict(zip(pool_slots(), counts, strict=True))
        for slot, size in sizes.items():
            metrics.POOL.labels(*slot).set(size)
        return sizes

    def _fill(self, sizes: dict[tuple[str, str], int]) -> int:
        added = 0
        for rules, pool in reversed(_POOLS.items()):
            room = {level: self._size - sizes[pool, level] for level in DIFFICULTIES if sizes[pool, level] < self._size}
            found = (
                self._solver.ask_when_idle("find_deals", _FILL_MS, rules, tuple(room), sum(room.values()))
                if room
                else []
            )
            for level in {level for _, level in found}:
                seeds = [seed for seed, its_level in found if its_level == level]
                self._store.run(_STOCK, [self._keys.of("pool", pool, level)], self._size, _LIFE_MS, *seeds)
            added += len(found)
        return added
