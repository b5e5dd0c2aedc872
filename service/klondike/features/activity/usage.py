"""Players, games and wins by day.

Each figure is a HyperLogLog: at most 12 KB however much is played, within about 1% of the truth, and unmoved by a
result that comes twice.
"""

from datetime import UTC, date, datetime, timedelta
from hashlib import blake2b
from itertools import pairwise
from typing import Any

from klondike.infra.core.clock import DAY_MS
from klondike.infra.storage.commands import Write
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.structures import HyperLogLog
from klondike.results.entries import Result

MOST_DAYS = 90
_FIGURES = ("players", "games", "wins", "matches")


class Usage:
    def __init__(self, space: Keyspace) -> None:
        self._space = space

    def count(self, result: Result) -> None:
        """A consumer. A game belongs to the day on which it was dealt, since an abandoned one ends weeks later."""
        if not result.was_played:
            return
        items: dict[str, list[str | None]] = {"players": [seat.player_id for seat in result.seats]}
        if result.kind == "match":
            items["matches"] = [result.id]
        else:
            items |= {"games": [result.id], "wins": [result.id] if result.seats[0].entry.won else []}
        writes, day = list[Write](), _date_of(result.created_at)
        life_ms = result.created_at + (MOST_DAYS + 1) * DAY_MS - self._space.clock()
        for figure, ids in items.items():
            # Hashed, so that no store, however it keeps a small HyperLogLog, holds an id.
            if marks := [blake2b(one.encode(), digest_size=8).digest() for one in ids if one]:
                writes += [self._figure(day, figure).add(*marks), self._figure(day, figure).keep(life_ms)]
        self._space.write(*writes)

    def by_day(self, count: int) -> list[dict[str, Any]]:
        """The oldest first, up to today."""
        today = _date_of(self._space.clock())
        days = [today - timedelta(back) for back in reversed(range(count))]
        counts = self._space.read_many([self._figure(day, one).count() for day in days for one in _FIGURES])
        figures = iter(counts)
        rows: list[dict[str, Any]] = [
            {"date": day.isoformat(), **{name: next(figures) for name in _FIGURES}} for day in days
        ]
        players = [self._figure(day, "players") for day in days]
        unions = [self._space.read(one.count(following)) for one, following in pairwise(players)]
        for (row, following_row), on_either_day in zip(pairwise(rows), unions, strict=True):
            on_both = row["players"] + following_row["players"] - on_either_day
            row["returned"] = max(0, min(on_both, row["players"], following_row["players"]))
        rows[-1]["returned"] = None
        return rows

    def _figure(self, day: date, figure: str) -> HyperLogLog:
        return HyperLogLog(self._space.keys.of("usage", "days", f"{day}:{figure}"))


def _date_of(ms: int) -> date:
    return datetime.fromtimestamp(ms // 1000, UTC).date()
