"""Format 2's counters, and what a journal's `settled` and `days` get from them.

They were one hash for each id. A series' fields end in its name, and each day won has the field `day SERIES DATE`.
"""

from collections.abc import Iterable, Iterator, Mapping
from typing import NamedTuple

from klondike.results.entries import Day, Entry
from klondike.results.totals import GAMES, OFFLINE, SERIES, Tally, Totals, add_to


class Counted(NamedTuple):
    """An attempt that the counters hold."""

    entry: Entry
    series: str | None
    is_vegas: bool

    @property
    def scopes(self) -> list[str]:
        return [GAMES, SERIES + self.series] if self.series else [GAMES]

    @property
    def best_time_ms(self) -> int | None:
        return self.entry.elapsed_ms if self.entry.won and not self.entry.suspect else None


class Counters:
    def __init__(self, stored: Mapping[str, bytes]) -> None:
        self._numbers = {field: int(number) for field, number in stored.items()}

    def totals(self) -> Totals:
        number = self._numbers.get
        totals = {
            GAMES: self._tally("")._replace(vegas_balance=number("vegas_balance", 0)),
            OFFLINE: Tally(number("offline_played", 0), number("offline_won", 0)),
        }
        for (series,) in self._fields("played"):
            totals[SERIES + series] = self._tally(f" {series}")
        return _without_empty(totals)

    def days_won(self) -> list[Day]:
        return [Day(*words) for words in self._fields("day")]

    def _tally(self, ending: str) -> Tally:
        number = self._numbers.get
        return Tally(number(f"played{ending}", 0), number(f"won{ending}", 0), number(f"best_time_ms{ending}"))

    def _fields(self, first_word: str) -> Iterator[list[str]]:
        return (field.split()[1:] for field in self._numbers if field.startswith(f"{first_word} "))


def settled(counters: Iterable[Counters], attempts: list[Counted], other_times: Iterable[int]) -> Totals:
    """The sum of the counters, less the attempts that the journal keeps whole.

    Where one of those set a best time, the counters do not have the next best. It is then looked for in `other_times`.
    """
    their_times = {
        (scope, one.best_time_ms) for one in attempts for scope in one.scopes if one.best_time_ms is not None
    }
    totals: Totals = {}
    has_lost_the_best = False
    for scope, tally in (pair for one in counters for pair in one.totals().items()):
        is_theirs = (scope, tally.best_time_ms) in their_times
        add_to(totals, [(scope, tally._replace(best_time_ms=None) if is_theirs else tally)])
        has_lost_the_best |= is_theirs and scope == GAMES
    if has_lost_the_best:
        add_to(totals, ((GAMES, Tally(best_time_ms=time_ms)) for time_ms in other_times))
    for one in attempts:
        for scope in filter(totals.__contains__, one.scopes):
            balance = (one.entry.score or 0) if one.is_vegas and scope == GAMES else 0
            left = totals[scope].plus(Tally(-1, -one.entry.won, vegas_balance=-balance))
            # The counters lack an attempt whose game was never stored.
            totals[scope] = left._replace(played=max(0, left.played), won=max(0, left.won))
    return _without_empty(totals)


def _without_empty(totals: Totals) -> Totals:
    return {scope: tally for scope, tally in totals.items() if tally != Tally()}
