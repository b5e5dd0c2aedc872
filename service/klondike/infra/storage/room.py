"""Refusing to store more where running out of room would lose data or bring the store down."""

import shutil
import time
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from .refusals import DISK_FULL, MEMORY_FULL, eviction_risk
from .store import FREEING, Store, StoreDown, StoreFull

_MOST_OF_MEMORY = 0.8
_LOOK_SECONDS = 30
# What Redis may need for a write, beside twice its arguments.
_BYTES_A_WRITE = 300
# Other workers write too, so each spends only this share of the room before it looks again.
_OWN_SHARE = 1 / 32
_DISK_RESERVE_BYTES = 32 * 2**20


@dataclass
class _Node:
    look_at: float = 0
    policy: str = "noeviction"
    room: float = float("inf")  # the bytes that this worker may add before it looks again


class MemoryGuard:
    """For a Redis that would make room by dropping keys. It asks only while there are writes."""

    def __init__(self, *, accept_eviction: bool) -> None:
        self._accept_eviction = accept_eviction
        self._nodes: dict[str, _Node] = defaultdict(_Node)

    def __call__(self, store: Store, node: str, added_bytes: int) -> None:
        known = self._nodes[node]
        cost = added_bytes and 2 * added_bytes + _BYTES_A_WRITE
        if time.monotonic() >= known.look_at or (cost and known.room < cost) or self._objects_to(known):
            self._look(store, node, known)
        if FREEING.get():
            return
        if self._objects_to(known):
            raise StoreDown(eviction_risk(known.policy))
        if cost and known.room <= 0:
            raise StoreFull(MEMORY_FULL)
        known.room -= cost

    def _objects_to(self, known: _Node) -> bool:
        return known.policy != "noeviction" and not self._accept_eviction

    def _look(self, store: Store, node: str, known: _Node) -> None:
        try:
            info = store.ask_node(node, "INFO", "memory")
        except StoreDown as fault:
            if not fault.refused:
                raise
            info = {}
        policy, most = info.get("maxmemory_policy"), info.get("maxmemory")
        known.look_at, known.policy = time.monotonic() + _LOOK_SECONDS, policy or "noeviction"
        known.room = float("inf")
        if policy != "noeviction" and most and "used_memory" in info:
            known.room = (most * _MOST_OF_MEMORY - info["used_memory"]) * _OWN_SHARE


class DiskGuard:
    """For an embedded store. Even deleting takes room on the disk, and Redis exits when it finds none."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def __call__(self, store: Store, node: str, added_bytes: int) -> None:
        if added_bytes:
            total, _, free = shutil.disk_usage(self._folder)
            reserve = min(_DISK_RESERVE_BYTES, total // 10)
            if free < (reserve // 32 if FREEING.get() else reserve):
                raise StoreFull(DISK_FULL)
