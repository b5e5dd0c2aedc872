"""What one stream has shown its reader, for a game or a match."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, Protocol, Self, TypeVar

from ..engine.sight import Event


class News(NamedTuple):
    version: int
    data: dict[str, Any] | None  # None if the reader already has this version
    is_over: bool
    quiet_ms: int  # until the record changes by itself, as when time runs out


class Followed(Protocol):
    version: int
    log: bytes

    @property
    def is_over(self) -> bool: ...

    def copy(self) -> Self: ...


F = TypeVar("F", bound=Followed)


class Feed(Generic[F]):
    def __init__(
        self, since: int | None, rewound: Callable[[F, int], F], catch_up: Callable[[F, F], list[Event]]
    ) -> None:
        self._since = since
        self._rewound = rewound
        self._catch_up = catch_up
        self._shown: F | None = None

    def news(self, now: F, view: Callable[[], dict[str, Any]], quiet_ms: int) -> News:
        shown, self._shown = self._shown, now.copy()
        if shown is None and self._since is not None and self._since <= now.version:
            shown = self._rewound(now, self._since)
        # After a failover that lost writes, what was shown may not lead to what is stored.
        follows = shown is not None and shown.version <= now.version and now.log.startswith(shown.log)
        if shown and follows and shown.version == now.version:
            return News(now.version, None, now.is_over, quiet_ms)
        events = self._catch_up(shown, now) if shown and follows else []
        return News(now.version, {**view(), "events": events}, now.is_over, quiet_ms)
