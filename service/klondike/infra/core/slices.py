"""Long work in short slices. A worker serves one request at a time until that request waits for something."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

T = TypeVar("T")
_SLICE_SECONDS = 0.001
_WAY_SECONDS = 0.001
_TOO_FEW_TO_MATTER = 8


def let_others_run() -> None:
    """Under gevent, `sleep(0)` would let in only those who are ready, and not requests that have arrived meanwhile."""
    time.sleep(1e-6)


def make_way() -> None:
    """For work that nobody should wait behind: pause for long enough that a move can go to Redis and back."""
    time.sleep(_WAY_SECONDS)


def in_slices(items: Iterable[T]) -> Iterable[T]:
    """The same items, with a pause whenever the loop over them has run for a millisecond."""
    return items if isinstance(items, list | tuple) and len(items) <= _TOO_FEW_TO_MATTER else _sliced(items)


def _sliced(items: Iterable[T]) -> Iterator[T]:
    pause_at = time.monotonic() + _SLICE_SECONDS
    for item in items:
        yield item
        if time.monotonic() > pause_at:
            let_others_run()
            pause_at = time.monotonic() + _SLICE_SECONDS
