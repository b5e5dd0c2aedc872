"""Time as whole milliseconds since 1970, and its form on the wire."""

import time
import zoneinfo
from collections.abc import Callable
from datetime import UTC, datetime
from functools import lru_cache
from typing import TypeAlias

# Zones come from the tzdata package alone. A host's own files may be years older, and differ between instances.
zoneinfo.reset_tzpath([])

Clock: TypeAlias = Callable[[], int]

DAY_MS = 86_400_000
# Every key expires. One that must not do so while the service is in use gets this life, renewed with each use.
TEN_YEARS_MS = 3650 * DAY_MS


def system_clock() -> int:
    return time.time_ns() // 1_000_000


@lru_cache(maxsize=4096)
def _whole_second(seconds: int) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat()[:19]


def instant(ms: int) -> str:
    """RFC 3339 in UTC."""
    seconds, fraction = divmod(ms, 1000)
    return f"{_whole_second(seconds)}.{fraction:03}Z" if fraction else f"{_whole_second(seconds)}Z"
