"""How a player's standings follow their merges, bans and erasure."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from ..accounts.keepers import Keeper
from ..accounts.stored import Player
from ..series.calendar import Calendar
from .counter import Counter
from .ledger import Ledger
from .periods import Contest
from .sums import Row
from .tournaments import Tournaments


class StandingsKeeper(Keeper):
    """For results whose boards may have expired. It must come after `EntryKeeper`, which sees to the others."""

    def __init__(self, ledger: Ledger, counter: Counter, calendar: Calendar, tournaments: Tournaments) -> None:
        self._ledger = ledger
        self._counter = counter
        self._calendar = calendar
        self._tournaments = tournaments

    def follow(self, player: Player) -> None:
        for contest, _ in self._entered(player):
            self._counter.revise(contest, player.id, _round_names)

    def erase(self, player: Player) -> None:
        def empty_rows(rows: list[Row]) -> set[str]:
            names = _round_names(rows)
            for row in rows:
                if row.id in player.ids:
                    row.rounds.clear()
            return names

        for contest, _ in self._entered(player):
            self._counter.revise(contest, player.id, empty_rows)

    def export(self, player: Player) -> Mapping[str, Iterable[Any]]:
        results = (
            {"contest": contest.id, "round": name, "won": won, "cards": cards, "elapsed_ms": elapsed_ms}
            for contest, rows in self._entered(player)
            for row in rows
            for name, (won, cards, elapsed_ms) in row.rounds.items()
        )
        return {"standings": results}

    def _entered(self, player: Player) -> list[tuple[Contest, list[Row]]]:
        now = self._ledger.space.clock()
        contests = [*(Contest.of_series(name, now) for name in self._calendar.all()), *self._tournaments.contests()]
        return self._ledger.entered(contests, player.ids)


def _round_names(rows: Sequence[Row]) -> set[str]:
    return {name for row in rows for name in row.rounds}
