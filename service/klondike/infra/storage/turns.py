"""Taking turns at a node's connections."""

import contextlib
import threading
from collections import deque
from collections.abc import Iterator

# A line that hands on this many turns in a wait is moving. Holders who time out on a node that hangs hand on fewer.
_MOVING = 3


class Turns:
    """A semaphore that serves in order of arrival.

    With an ordinary one, a caller that has just given its turn back can take it again before the longest waiter has
    woken, so in a crowd a few requests wait until they time out.
    """

    def __init__(self, count: int) -> None:
        self._free = count
        self._handed_on = 0
        self._waiting: deque[threading.Lock] = deque()
        self._lock = threading.Lock()

    def take(self, seconds: float, *, while_moving: bool = False) -> bool:
        """Return whether a turn came in time. With `while_moving`, the wait begins again if the line has moved."""
        with self._lock:
            if self._free:
                self._free -= 1
                return True
            called = threading.Lock()
            called.acquire()
            self._waiting.append(called)
        try:
            while True:
                before = self._handed_on
                if called.acquire(timeout=seconds):
                    return True
                if not while_moving or self._handed_on - before < _MOVING:
                    return not self._leave(called)
        except BaseException:
            if not self._leave(called):
                self.give_back()
            raise

    @contextlib.contextmanager
    def preferably(self, seconds: float) -> Iterator[None]:
        """Wait for a turn, but go ahead without one if the line stands still for that long."""
        has_turn = self.take(seconds, while_moving=True)
        try:
            yield
        finally:
            if has_turn:
                self.give_back()

    def give_back(self) -> None:
        with self._lock:
            if self._waiting:
                self._handed_on += 1
                self._waiting.popleft().release()
            else:
                self._free += 1

    def _leave(self, called: threading.Lock) -> bool:
        """Stop waiting. False if the turn was handed over at the last moment."""
        with self._lock:
            if was_waiting := called in self._waiting:
                self._waiting.remove(called)
            return was_waiting
