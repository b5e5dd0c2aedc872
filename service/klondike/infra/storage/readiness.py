"""A cheaper form of the check that redis-py makes on a connection each time it leaves the pool."""

import select
from typing import Any

from gevent.monkey import get_original

_poll = get_original("select", "poll")


class QuickCheck:
    """Mixed into a connection class. Under gevent, even a poll that does not wait takes a turn of the event loop."""

    _sock: Any

    def can_read(self, timeout: float = 0) -> Any:
        if timeout == 0 and self._sock is not None:
            poller = _poll()
            poller.register(self._sock, select.POLLIN)
            if not poller.poll(0):
                return False
        return super().can_read(timeout)  # type: ignore[misc]
