"""What every reply to a request for Server-Sent Events shares, and how a socket reads one."""

import contextlib
import socket
import threading
from collections.abc import Callable, Generator, Iterator
from typing import TypeAlias

import gevent
import gevent.socket

from .call import Call
from .replies import Reply

MEDIA_TYPE = "text/event-stream"
HEADERS = [("X-Accel-Buffering", "no")]
# Where the WSGI environment of a socket's `follow` holds its reader.
READER = "klondike.reader"
Pieces: TypeAlias = Iterator[tuple[bytes, bool]]  # each with whether it is the last


class Reader:
    def __init__(self) -> None:
        self.has_left = False
        self.wake: threading.Event | None = None

    def leave(self) -> None:
        self.has_left = True
        if self.wake:
            self.wake.set()


@contextlib.contextmanager
def reader_of(call: Call, wake: threading.Event) -> Iterator[Reader]:
    """`wake` is set when the reader leaves, which frees its place without waiting for a heartbeat."""
    reader = call.environ.get(READER) or Reader()
    reader.wake = wake
    connection = call.environ.get("gunicorn.socket")
    if connection is None:
        yield reader
        return

    def watch() -> None:
        with contextlib.suppress(OSError):
            gevent.socket.wait_read(connection.fileno())
        reader.leave()

    # Otherwise the kernel would hold megabytes for a reader that has stalled.
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 32_768)
    watcher = gevent.spawn(watch)
    try:
        yield reader
    finally:
        watcher.kill()


def come_again(call: Call, seconds: int) -> Reply | None:
    """EventSource gives up for good on any status but 200. So one that is resuming is only told when to come again."""
    is_resuming = "HTTP_LAST_EVENT_ID" in call.environ
    return Reply(200, b"retry: %d\n\n" % (seconds * 1000), MEDIA_TYPE, HEADERS) if is_resuming else None


def ended_unless(is_allowed: Callable[[], bool], stream: Reply) -> Reply:
    """The same stream, but it asks before each message. A heartbeat tells the reader nothing, and goes unasked."""

    def allowed_chunks() -> Iterator[bytes]:
        with contextlib.closing(_chunks(stream)) as chunks:
            is_between_messages = False  # The first comes straight after the gate.
            for chunk in chunks:
                if is_between_messages and not chunk.startswith(b":") and not is_allowed():
                    return
                yield chunk
                is_between_messages = chunk.endswith(b"\n\n")

    return stream._replace(body=allowed_chunks())


def data_in(stream: Reply) -> Generator[Pieces | None]:
    """Each message's one line of data, or None for a heartbeat or a bare id. Take all of one before the next.

    A stream begins each message in a new chunk, which reaches at least to the start of its data.
    """
    with contextlib.closing(_chunks(stream)) as chunks:
        for chunk in chunks:
            _, has_data, start = chunk.partition(b"data: ")
            yield _line(start, chunks) if has_data else None


def _line(piece: bytes, rest: Iterator[bytes]) -> Pieces:
    while not piece.endswith(b"\n\n"):
        yield piece, False
        piece = next(rest)
    yield piece[:-2], True


def _chunks(stream: Reply) -> Generator[bytes]:
    yield from [stream.body] if isinstance(stream.body, bytes) else stream.body
