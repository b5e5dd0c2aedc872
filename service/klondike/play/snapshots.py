"""Streams of something that has no log, so that each message is its whole state."""

import time
from collections.abc import Callable
from typing import Any, NamedTuple

import orjson

from klondike.infra.storage.store import StoreDown
from klondike.infra.storage.turns import Turns

_PATIENCE_SECONDS = 60
_RETRY_SECONDS = 1


class Snapshot(NamedTuple):
    id: int  # rises with each change
    view: dict[str, Any]
    good_for_ms: int  # until it changes by the clock alone
    is_last: bool


class Shot(NamedTuple):
    """A snapshot, ready to send."""

    snapshot: Snapshot | None  # None if the store was down
    message: bytes
    heard: int  # announcements before it was taken
    look_at: float  # by the monotonic clock


def shot_of(snapshot: Snapshot, heard: int = -1) -> Shot:
    message = b"id: %d\ndata: %b\n\n" % (snapshot.id, orjson.dumps(snapshot.view))
    return Shot(snapshot, message, heard, time.monotonic() + max(snapshot.good_for_ms, 10) / 1000)


class SharedShots:
    """All of a worker's streams of one thing share each read of it."""

    def __init__(self) -> None:
        self.size = 0
        self._turn = Turns(1)
        self._shot: Shot | None = None

    def latest(self, take: Callable[[], Snapshot], heard: int) -> Shot:
        if not self._turn.take(_PATIENCE_SECONDS):
            return Shot(None, b"", heard, time.monotonic())
        try:
            if self._shot is None or self._shot.heard < heard or time.monotonic() >= self._shot.look_at:
                self._shot = shot_of(take(), heard)
        except StoreDown:
            self._shot = Shot(None, b"", heard, time.monotonic() + _RETRY_SECONDS)
        finally:
            self._turn.give_back()
        return self._shot
