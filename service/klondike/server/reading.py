"""Reading from a client without holding the worker up, however much it sends and however fast."""

import contextlib
import socket
import time
from typing import Any

import gevent
import gevent.socket

from klondike.infra.core.slices import let_others_run

MOST_BODY_BYTES = 512 * 1024
# Even as chunks of one byte each, this much is parsed in a few milliseconds.
_READ_BYTES = 8192
_FINISH_SECONDS = 10
_LINGER_SECONDS = 5


class Paced:
    """Stands in for the client's socket. gevent switches only when a read must wait, which a fast sender prevents."""

    def __init__(self, client: socket.socket) -> None:
        self.socket = client
        self.was_interrupted = False  # A read timed out, so the parser has lost its place.
        self._unbroken_bytes = 0

    def recv(self, size: int) -> bytes:
        self.was_interrupted = True
        if self._unbroken_bytes >= _READ_BYTES:
            self._unbroken_bytes = 0
            let_others_run()
        data = self.socket.recv(min(size, _READ_BYTES))
        self.was_interrupted = False
        self._unbroken_bytes += len(data)
        return data

    def wait_for_request(self, seconds: float) -> bool:
        """Return whether anything came in time."""
        self._unbroken_bytes = 0
        try:
            gevent.socket.wait_read(self.socket.fileno(), seconds)
        except TimeoutError:
            return False
        return True

    def linger(self) -> None:
        """Discard what is still coming. Closing on unread data resets the connection, and the reply would be lost."""
        give_up = time.monotonic() + _LINGER_SECONDS
        with contextlib.suppress(OSError):
            self.socket.shutdown(socket.SHUT_WR)
            self.socket.settimeout(1)
            while time.monotonic() < give_up and self.socket.recv(256 * 1024):
                let_others_run()

    def __getattr__(self, name: str) -> Any:
        return getattr(self.socket, name)


def is_oversized(request: Any) -> bool:
    """Whether gunicorn's request still has more of a declared body to come than any route would take."""
    return getattr(request.body.reader, "length", 0) > MOST_BODY_BYTES


def finish_body(request: Any) -> bool:
    """Discard what the route left unread, and return whether the next request can be found after it."""
    if getattr(request.body.reader, "length", None) == 0:
        return True
    if not is_oversized(request) and not request.body.failed and not request.must_close:
        with contextlib.suppress(Exception), gevent.Timeout(_FINISH_SECONDS, TimeoutError):
            return len(request.body.read(MOST_BODY_BYTES + 1)) <= MOST_BODY_BYTES
    return False
