"""The engine's ways of playing a log again, in slices, since a log may hold thousands of actions."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Protocol, Self, TypeVar

from klondike.engine import double_history, history
from klondike.engine.sight import Event
from klondike.infra.core.slices import in_slices

# Versions that are played at a stretch. Their events come to a few KiB.
STEP = 32


class Logged(Protocol):
    """A game or a match, as the engine has it."""

    version: int
    log: bytes

    @property
    def is_over(self) -> bool: ...

    def copy(self) -> Self: ...


L = TypeVar("L", bound=Logged)


@dataclass(frozen=True)
class History(Generic[L]):
    _rewound: Callable[[L, int], L]
    catch_up: Callable[[L, L, int], list[Event]]

    def rewound(self, state: L, version: int) -> L:
        """A copy as it stood at that version."""
        if version >= state.version:
            return state.copy()
        earlier = self._rewound(state, 0)
        for stop in in_slices(range(STEP, version + STEP, STEP)):
            self.catch_up(earlier, state, min(stop, version))
        return earlier

    def events_after(self, state: L, version: int) -> list[Event]:
        earlier, events = self.rewound(state, version), []
        for stop in in_slices(range(version + STEP, state.version + STEP, STEP)):
            events += self.catch_up(earlier, state, min(stop, state.version))
        return events


OF_GAMES = History(history.rewound, history.catch_up)
OF_MATCHES = History(double_history.rewound, double_history.catch_up)
