"""What a stream follows, and what its reader has been shown of it."""

from collections.abc import Callable, Hashable, Iterator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

import orjson

from klondike.infra.core.slices import in_slices

from .history import STEP, History, Logged
from .loop import PlayLoop
from .playable import NEVER_PAUSED, Pauses, Playable

P = TypeVar("P", bound=Playable)
L = TypeVar("L", bound=Logged)
_STEPS_KEPT = 256


@dataclass(frozen=True, kw_only=True)
class Subject(Generic[P, L]):
    """One game or match, as one reader may see it."""

    name: str  # of the member that holds its view in a message
    loop: PlayLoop[P]
    record_id: str
    history: History[L]
    state_of: Callable[[P], L]
    view: Callable[[P], dict[str, Any]]
    viewpoint: Callable[[P], Hashable] = lambda stored: None  # Readers with the same one get the same view.

    @property
    def channel(self) -> str:
        return self.loop.records.key(self.record_id)


class EventCache:
    """The latest few steps through any log, each with its events as JSON, so that a crowd works them out once."""

    def __init__(self) -> None:
        self._kept: dict[Hashable, tuple[bytes, Any]] = {}

    def take(self, subject: Subject[Any, L], earlier: L, later: L) -> tuple[bytes, L]:
        """The events of the next few versions after `earlier`, without brackets, and the state that they lead to."""
        stop = min(earlier.version + STEP, later.version)
        key = (subject.channel, later.log, earlier.version, stop)
        step = self._kept.get(key)
        if step is None:
            state = earlier.copy()
            events = orjson.dumps(subject.history.catch_up(state, later, stop))[1:-1]
            step = self._kept[key] = events, (later if stop == later.version else state)
            if len(self._kept) > _STEPS_KEPT:
                self._kept.pop(next(iter(self._kept)), None)
        return step


class Feed(Generic[L]):
    """One reader's place. It holds states that it shares with others and never changes, and no message."""

    def __init__(self, subject: Subject[Any, L], events: EventCache, shown: L | None) -> None:
        self._subject = subject
        self._events = events
        self.shown = shown
        self.pauses = NEVER_PAUSED

    def has_shown(self, now: L, pauses: Pauses) -> bool:
        shown = self.shown
        return shown is not None and (shown.version, shown.log, self.pauses) == (now.version, now.log, pauses)

    def update(self, now: L, pauses: Pauses, view: bytes) -> Iterator[bytes]:
        """The JSON that brings the reader up to `now`, in small pieces that are made only as they are taken."""
        earlier, self.shown, self.pauses = self.shown, now, pauses
        yield b'{"%b":%b,"events":[' % (self._subject.name.encode(), view)
        # After a failover that lost writes, what was shown may not lead to what is stored.
        if earlier is not None and now.log.startswith(earlier.log):
            comma = b""
            for _ in in_slices(range(earlier.version, now.version, STEP)):
                events, earlier = self._events.take(self._subject, earlier, now)
                if events:
                    yield comma + events
                    comma = b","
        yield b"]}"
