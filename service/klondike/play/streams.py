"""Server-Sent Events.

A stream holds no queue. When woken it sends all that is new as one message, which is made a piece at a time as the
reader takes it. So a slow reader costs a few pieces of memory, and one that stops is dropped by the send timeout.
"""

import contextlib
import re
import threading
import time
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

import orjson

from klondike.infra.core import metrics
from klondike.infra.core.errors import Missing, Problem, invalid
from klondike.infra.http.call import Call
from klondike.infra.http.event_streams import HEADERS, MEDIA_TYPE, Reader, come_again, reader_of
from klondike.infra.http.replies import NO_CONTENT, Reply
from klondike.infra.http.routes import Answer
from klondike.infra.storage.announcements import Announcements
from klondike.infra.storage.envelope import Unreadable
from klondike.infra.storage.limits import Limits
from klondike.infra.wire import inputs

from .audience import Audience, News, look_at
from .feed import EventCache, Feed, L, Subject
from .playable import NEVER_PAUSED
from .snapshots import SharedShots, Snapshot, shot_of

HEARTBEAT_SECONDS = 15
_RETRY = b"retry: 1000\n\n"
_PIECE_BYTES = 8192
A = TypeVar("A", Audience, SharedShots)


def answers(update: str, example: Callable[[], dict[str, Any]]) -> dict[int, Answer]:
    """How the OpenAPI document describes a stream whose messages have the schema `update`."""
    as_json = {"type": "string", "contentMediaType": "application/json", "contentSchema": inputs.component(update)}
    properties = {"id": {"type": "string", "description": "The version."}, "data": as_json}
    schema = {"type": "object", "description": f"One message. Its `data` is a `{update}`.", "properties": properties}

    def media() -> dict[str, Any]:
        data = example()
        message = {
            "id": str(data["events"][-1]["version"]) if "events" in data else "0",
            "data": orjson.dumps(data).decode(),
        }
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
        self._audiences: dict[str, Any] = {}  # by channel
        self._events = EventCache()

    def open(self, call: Call, subject: Subject[Any, Any], limits: Limits) -> Reply:
        since = last_seen(call)
        stored = subject.loop.current(subject.record_id)
        state = subject.state_of(stored)
        if state.is_over and since == state.version:
            return NO_CONTENT
        self._check_room()

        news: News[Any] = News(None, b"", look_at(subject, stored))
        # A pause leaves the version as it is, so a reader who resumes may have missed one.
        if since == state.version and stored.pauses == NEVER_PAUSED:
            feed = Feed(subject, self._events, state)
        else:
            news = News(state, orjson.dumps(subject.view(stored)), news.look_at, stored.pauses)
            feed = Feed(subject, self._events, None)
            if since is not None and since < state.version:
                try:
                    limits.spend_on_history(call.address(), state.version)
                except Problem as limited:
                    if reply := come_again(call, limited.retry_after):
                        return reply
                    raise
                feed.shown = subject.history.rewound(state, since)
        return Reply(200, self._messages(call, subject, feed, news), MEDIA_TYPE, HEADERS)

    def open_snapshots(self, call: Call, channel: str, take: Callable[[], Snapshot]) -> Reply:
        first = take()
        if first.is_last and last_seen(call) == first.id:
            return NO_CONTENT
        self._check_room()
        return Reply(200, self._snapshots(call, channel, take, first), MEDIA_TYPE, HEADERS)

    def _snapshots(self, call: Call, channel: str, take: Callable[[], Snapshot], shown: Snapshot) -> Iterator[bytes]:
        with (
            self._slot(),
            self._audience(channel, SharedShots) as shots,
            self._announcements.listening(channel) as wake,
            reader_of(call, wake) as reader,
        ):
            shot = shot_of(shown)
            yield _RETRY + shot.message
            wakings = self._wakings(wake, reader, lambda: shot.look_at, lambda: shown.is_last)
            for heartbeat in wakings:
                if heartbeat:
                    yield heartbeat
                    continue
                try:
                    shot = shots.latest(take, self._announcements.heard(channel))
                except (Missing, Unreadable):
                    return
                if shot.snapshot and shot.snapshot.id > shown.id:
                    shown = shot.snapshot
                    yield shot.message

    def _messages(self, call: Call, subject: Subject[Any, L], feed: Feed[L], news: News[L]) -> Iterator[bytes]:
        channel = subject.channel
        with (
            self._slot(),
            self._audience(channel, Audience) as audience,
            self._announcements.listening(channel) as wake,
            reader_of(call, wake) as reader,
        ):
            if news.state is None:
                assert feed.shown
                # EventSource takes the id although nothing else comes, and so has a Last-Event-ID to resume with.
                yield b"retry: 1000\nid: %d\n\n" % feed.shown.version
            yield from _message(feed, news, _RETRY)
            wakings = self._wakings(wake, reader, lambda: news.look_at, lambda: bool(feed.shown and feed.shown.is_over))
            for heartbeat in wakings:
                if heartbeat:
                    yield heartbeat
                    continue
                try:
                    news = audience.look(subject, feed, self._announcements.heard(channel))
                except (Missing, Unreadable):
                    return
                yield from _message(feed, news)

    def _wakings(
        self, wake: threading.Event, reader: Reader, look_at: Callable[[], float], has_ended: Callable[[], bool]
    ) -> Iterator[bytes | None]:
        """A heartbeat to send, or None when it is time to look, for as long as the stream should go on."""
        beat_at = time.monotonic() + HEARTBEAT_SECONDS
        while not has_ended() and not self._stopping.is_set():
            woken = wake.wait(max(0, min(look_at(), beat_at) - time.monotonic()))
            if reader.has_left or self._stopping.is_set():
                return
            if time.monotonic() >= beat_at:
                beat_at = time.monotonic() + HEARTBEAT_SECONDS
                yield b": heartbeat\n\n"
            if woken or time.monotonic() >= look_at():
                wake.clear()
                yield None

    def _check_room(self) -> None:
        if self._open >= self._most:
            raise Problem("unavailable", "This worker holds all the streams that it can.", retry_after=5)

    @contextlib.contextmanager
    def _audience(self, channel: str, kind: type[A]) -> Iterator[A]:
        audience = self._audiences.setdefault(channel, kind())
        audience.size += 1
        try:
            yield audience
        finally:
            audience.size -= 1
            if not audience.size:
                self._audiences.pop(channel, None)

    @contextlib.contextmanager
    def _slot(self) -> Iterator[None]:
        self._open += 1
        try:
            with metrics.STREAMS.track_inprogress():
                yield
        finally:
            self._open -= 1


def _message(feed: Feed[L], news: News[L], before: bytes = b"") -> Iterator[bytes]:
    if news.state is None:
        return
    unsent = before + b"id: %d\ndata: " % news.state.version
    for piece in feed.update(news.state, news.pauses, news.view):
        if len(unsent) > _PIECE_BYTES:
            yield unsent
            unsent = b""
        unsent += piece
    yield unsent + b"\n\n"
