"""All of a worker's streams of one game or match. They share each read of it, and each view."""

import time
from collections.abc import Hashable
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple

import orjson

from klondike.infra.storage.store import StoreDown
from klondike.infra.storage.turns import Turns

from .feed import Feed, L, Subject
from .playable import NEVER_PAUSED, Pauses

_PATIENCE_SECONDS = 60
_RETRY_SECONDS = 1


class News(NamedTuple, Generic[L]):
    state: L | None  # None if the reader has it already, or it cannot be read just now
    view: bytes
    look_at: float  # when to look again unless woken, by the monotonic clock
    pauses: Pauses = NEVER_PAUSED


@dataclass
class _Read:
    heard: int  # announcements before it began
    stored: Any  # None if the store was down
    good_until: float
    views: dict[Hashable, bytes] = field(default_factory=dict)


def look_at(subject: Subject[Any, Any], stored: Any) -> float:
    """When the record changes by itself, as when time runs out."""
    return time.monotonic() + max(int(stored.due_at) - subject.loop.clock(), 10) / 1000


class Audience:
    def __init__(self) -> None:
        self.size = 0
        # Passing the turn from each to the next also lets the worker serve requests in between.
        self._turn = Turns(1)
        self._read: _Read | None = None

    def look(self, subject: Subject[Any, L], feed: Feed[L], heard: int) -> News[L]:
        """`heard` counts the announcements of the record so far."""
        if not self._turn.take(_PATIENCE_SECONDS):
            return News(None, b"", time.monotonic())
        try:
            return self._news(subject, feed, heard)
        except StoreDown:
            self._read = _Read(heard, None, time.monotonic() + _RETRY_SECONDS)
            return News(None, b"", self._read.good_until)
        finally:
            self._turn.give_back()

    def _news(self, subject: Subject[Any, L], feed: Feed[L], heard: int) -> News[L]:
        read = self._read
        if read is None or read.heard < heard or time.monotonic() >= read.good_until or _is_behind(read, subject, feed):
            stored = subject.loop.current(subject.record_id)
            read = self._read = _Read(heard, stored, look_at(subject, stored))
        if read.stored is None or feed.has_shown(state := subject.state_of(read.stored), read.stored.pauses):
            return News(None, b"", read.good_until)
        viewpoint = subject.viewpoint(read.stored)
        if viewpoint not in read.views:
            read.views[viewpoint] = orjson.dumps(subject.view(read.stored))
        return News(state, read.views[viewpoint], read.good_until, read.stored.pauses)


def _is_behind(read: _Read, subject: Subject[Any, L], feed: Feed[L]) -> bool:
    """A stream that has just opened made a read of its own, which may be the newer."""
    if not (read.stored and feed.shown):
        return False
    return (subject.state_of(read.stored).version, read.stored.pauses) < (feed.shown.version, feed.pauses)
