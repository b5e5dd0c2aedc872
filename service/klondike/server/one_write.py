"""Sending a reply's head and body together, which gunicorn sends apart.

If a worker died between the two, a proxy would already have passed on a 200, and could no longer answer 503.
"""

import socket
from collections.abc import Callable
from typing import Any

from klondike.infra.core.sending import send_whole


class OneWrite:
    """Stands in for the client's socket during one request, and holds the first write back until the second."""

    def __init__(self, client: socket.socket) -> None:
        self._client = client
        self._head: bytes | None = None
        self.successor: Callable[[socket.socket, bytes], None] | None = None

    def hand_over(self, successor: Callable[[socket.socket, bytes], None]) -> None:
        """After this reply the connection is no longer HTTP. `successor` gets it, and whatever was read ahead."""
        self.successor = successor

    def sendall(self, data: bytes) -> None:
        if self._head is None:
            self._head = data
        else:
            head, self._head = self._head, b""
            send_whole(self._client, head + data)

    def flush(self) -> None:
        """For a reply that has no body."""
        if self._head:
            self.sendall(b"")

    def sendfile(self, *args: Any, **options: Any) -> int:
        self.flush()
        return self._client.sendfile(*args, **options)

    def shutdown(self, how: int) -> None:
        self._head = b""
        self._client.shutdown(how)

    def __getattr__(self, name: str) -> Any:
        return getattr(self._client, name)
