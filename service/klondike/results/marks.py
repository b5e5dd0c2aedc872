"""A byte for each day of a series, or each game of a variant. Streaks and the calendar are read from these."""

from collections.abc import Iterable
from typing import NamedTuple

# The bits of a mark.
PLAYED, WON, MADE_UP, EXCUSED = 1, 2, 4, 8
_WIN, _BREAK = b"w", b" "
_LETTERS = b"".join(_WIN if mark & WON else _BREAK for mark in range(256))


class Marks(NamedTuple):
    """A place is a date's ordinal, or a game's number. One that is not held has the mark 0."""

    first: int = 0
    marks: bytes = b""
    longest_dropped: int = 0  # the longest streak before `first`
    first_dropped: int = 0  # the streak that the dropped games began with, which a merge can lengthen

    @property
    def end(self) -> int:
        return self.first + len(self.marks)

    def at(self, place: int) -> int:
        return self.marks[place - self.first] if self.first <= place < self.end else 0

    def with_mark(self, place: int, mark: int) -> "Marks":
        first = min(self.first, place) if self.marks else place
        marks = bytearray(self.first - first) + self.marks if self.marks else bytearray()
        marks = marks.ljust(place - first + 1, b"\0")
        marks[place - first] = mark
        return self._replace(first=first, marks=bytes(marks))

    def with_marks(self, marks: Iterable[tuple[int, int]]) -> "Marks":
        changed = self
        for place, mark in marks:
            changed = changed.with_mark(place, mark)
        return changed

    def streaks(self, passed_over: bytes) -> list[int]:
        """Each run of wins in turn, up to the last mark. Those in `passed_over` neither add to one nor break it."""
        return list(map(len, self.marks.translate(_LETTERS, passed_over).split(_BREAK)))

    def longest(self, passed_over: bytes) -> int:
        return max(self.longest_dropped, *self.streaks(passed_over))

    def without_games_before(self, place: int) -> "Marks":
        """It is cut at a loss, so that no streak is split."""
        cut = self.marks.rfind(PLAYED, 0, max(0, place - self.first))
        if cut <= 0:
            return self
        dropped = self._replace(marks=self.marks[:cut])
        first_dropped = self.first_dropped if self.first else dropped.streaks(UNCOUNTED)[0]
        return Marks(self.first + cut, self.marks[cut:], dropped.longest(UNCOUNTED), first_dropped)

    def followed_by(self, later: "Marks") -> "Marks":
        """Of games."""
        marks = self.marks + bytes([PLAYED | WON]) * later.first_dropped + later.marks
        return self._replace(marks=marks, longest_dropped=max(self.longest_dropped, later.longest_dropped))


# Among games: an attempt that no longer stands.
UNCOUNTED = b"\0"
