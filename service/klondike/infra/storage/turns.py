"""Taking turns at a node's connections."""

import threading
from collections import deque


class Turns:
    """A semaphore that serves in order of arrival.

    With an ordinary one, a caller that has just given its turn back can take it again before the longest waiter has
    woken, so in a crowd a few requests wait until they time out.
    """

    def __init__(self, count: int) -> None:
        self._free = count
        self._waiting: deque[threading.Lock] = deque()
        self._lock = threading.Lock()

    def take(self, seconds: float) -> bool:
        """Return whether a turn came in time."""
        with self._lock:
            if self._free:
                self._free -= 1
                return True
            called = threading.Lock()
            called.acquire()
            self._waiting.append(called)
        try:
            return called.acquire(timeout=seconds) or not self._leave(called)
        except BaseException:
            if not self._leave(called):
                self.give_back()
            raise

    def give_back(self) -> None:
        with self._lock:
            if self._waiting:
                self._waiting.popleft().release()
            else:
                self._free += 1

    def _leave(self, called: threading.Lock) -> bool:
        """Stop waiting. False if the turn was handed over at the last moment."""
        with self._lock:
            if was_waiting := called in self._waiting:
                self._waiting.remove(called)
            return was_waiting
