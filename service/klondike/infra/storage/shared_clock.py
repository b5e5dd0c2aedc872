"""Redis's time, so that all instances agree on it whatever their machines' clocks say."""

import contextlib
import math
import threading
import time

from .store import Store, StoreDown

_TRUST_SECONDS = 60
_FIRST_SAMPLES = 3


class SharedClock:
    """A `Clock` that counts on from an offset. Reading it sends nothing, and renews an old offset in the background."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._offset = 0.0  # Redis's time less this machine's monotonic clock
        self._own_offset = math.inf  # the same for this machine's time, when the first was set
        self._renew_at = 0.0

    def __call__(self) -> int:
        ticks, own_time = time.monotonic(), time.time()
        # So it is at first, and after the machine has slept, when its monotonic clock stood still.
        if abs(own_time - ticks - self._own_offset) > 1:
            self._set(own_time - ticks)
            ticks = time.monotonic()
        elif ticks > self._renew_at:
            self._renew_at = ticks + _TRUST_SECONDS
            threading.Thread(target=self._correct, daemon=True).start()
        return int((ticks + self._offset) * 1000)

    def _set(self, own_offset: float) -> None:
        if self._own_offset == math.inf and not self._offset:
            self._offset = own_offset
        if all(self._correct() for _ in range(_FIRST_SAMPLES)):
            self._own_offset, self._renew_at = own_offset, time.monotonic() + _TRUST_SECONDS

    def _correct(self) -> bool:
        """Move the offset no further than Redis's answer proves it wrong, so that a slow answer does no harm."""
        with contextlib.suppress(StoreDown):
            # Every instance asks a Cluster's nodes in the same order.
            for node in self._store.nodes():
                asked_at = time.monotonic()
                try:
                    seconds, microseconds = self._store.ask_node(node, "TIME")
                except StoreDown as fault:
                    if not fault.refused:
                        continue
                    self._offset = time.time() - time.monotonic()  # This Redis keeps its time to itself.
                    return True
                told = seconds + microseconds / 1e6
                self._offset = min(max(self._offset, told - time.monotonic()), told - asked_at)
                return True
        return False
