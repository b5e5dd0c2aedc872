"""Server-Sent Events.

A stream holds no queue. When woken it reads the record and sends all that is new in one message, so a slow reader
costs no memory, and one that stops reading is dropped by the server's send timeout.
"""

import contextlib
import re
import socket
import threading
import time
from collections.abc import Callable, Iterator
from typing import Any

import gevent
import gevent.socket
import orjson

from ..core import metrics
from ..core.errors import Missing, Problem, invalid
from ..play.feed import News
from ..storage.announcements import Announcements
from ..storage.envelope import Unreadable
from ..storage.store import StoreDown
from ..wire import inputs
from .call import Call
from .replies import NO_CONTENT, Reply
from .routes import Answer

HEARTBEAT_SECONDS = 15
MEDIA_TYPE = "text/event-stream"
_RETRY = b"retry: 1000\n\n"
_HEADERS = [("X-Accel-Buffering", "no")]


def while_store_is_down(call: Call) -> Reply | None:
    """EventSource gives up for good on any status but 200. So one that is resuming is only told to come again."""
    return Reply(200, _RETRY, MEDIA_TYPE, _HEADERS) if "HTTP_LAST_EVENT_ID" in call.environ else None


def answers(update: str, example: Callable[[], dict[str, Any]]) -> dict[int, Answer]:
    """How the OpenAPI document describes a stream whose messages have the schema `update`."""
    as_json = {"type": "string", "contentMediaType": "application/json", "contentSchema": inputs.component(update)}
    properties = {"id": {"type": "string", "description": "The version."}, "data": as_json}
    schema = {"type": "object", "description": f"One message. Its `data` is a `{update}`.", "properties": properties}

    def media() -> dict[str, Any]:
        data = example()
        message = {"id": str(data["events"][-1]["version"]), "data": orjson.dumps(data).decode()}
        return {MEDIA_TYPE: {"schema": schema, "example": message}}

    return {
        200: Answer("Server-Sent Events, until play ends.", other_media=media),
        204: Answer("Play has ended, and the reader has seen all of it. EventSource then stops."),
    }


def last_seen(call: Call) -> int | None:
    header = call.environ.get("HTTP_LAST_EVENT_ID")
    if header and not re.fullmatch("[0-9]{1,15}", header):
        raise invalid({"Last-Event-ID": ["Must be the id of a message from this stream."]})
    return int(header) if header else call.query.get("since")


class Streams:
    def __init__(self, announcements: Announcements, stopping: threading.Event, most: int) -> None:
        self._announcements = announcements
        self._stopping = stopping
        self._most = most
        self._open = 0

    def open(self, call: Call, channel: str, look: Callable[[], News]) -> Reply:
        news = look()
        if news.is_over and news.data is None:
            return NO_CONTENT
        if self._open >= self._most:
            raise Problem("unavailable", "This worker holds all the streams that it can.", retry_after=5)
        return Reply(
            200, self._messages(call.environ.get("gunicorn.socket"), channel, news, look), MEDIA_TYPE, _HEADERS
        )

    def _messages(self, connection: Any, channel: str, news: News, look: Callable[[], News]) -> Iterator[bytes]:
        with self._slot(), self._announcements.listening(channel) as wake, _hang_up(connection, wake) as gone:
            yield _RETRY + _message(news)
            look_at = time.monotonic() + news.quiet_ms / 1000
            beat_at = time.monotonic() + HEARTBEAT_SECONDS
            while not news.is_over and not self._stopping.is_set():
                woken = wake.wait(max(0, min(look_at, beat_at) - time.monotonic()))
                if gone.is_set() or self._stopping.is_set():
                    return
                if time.monotonic() >= beat_at:
                    beat_at = time.monotonic() + HEARTBEAT_SECONDS
                    yield b": heartbeat\n\n"
                if woken or time.monotonic() >= look_at:
                    wake.clear()
                    try:
                        news = look()
                    except (Missing, Unreadable):
                        return
                    except StoreDown:
                        news = News(news.version, None, False, 1000)
                    look_at = time.monotonic() + max(news.quiet_ms, 10) / 1000
                    if news.data is not None:
                        yield _message(news)

    @contextlib.contextmanager
    def _slot(self) -> Iterator[None]:
        self._open += 1
        try:
            with metrics.STREAMS.track_inprogress():
                yield
        finally:
            self._open -= 1


def _message(news: News) -> bytes:
    return b"" if news.data is None else b"id: %d\ndata: %b\n\n" % (news.version, orjson.dumps(news.data))


@contextlib.contextmanager
def _hang_up(connection: Any, wake: threading.Event) -> Iterator[threading.Event]:
    """Yield an event that is set when the reader leaves, which frees its place without waiting for a heartbeat."""
    gone = threading.Event()
    if connection is None:
        yield gone
        return

    def watch() -> None:
        with contextlib.suppress(OSError):
            gevent.socket.wait_read(connection.fileno())
        gone.set()
        wake.set()

    # Otherwise the kernel would hold megabytes for a reader that has stalled.
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 32_768)
    watcher = gevent.spawn(watch)
    try:
        yield gone
    finally:
        watcher.kill()
