"""What a series' standings let go of once its weeks and months expire: single days, and players who have left."""

import contextlib
from datetime import UTC, datetime
from functools import partial

from klondike.infra.storage.envelope import Unreadable
from klondike.infra.storage.structures import Hash
from klondike.results.due import Agenda
from klondike.results.entrants import series_contest
from klondike.results.entries import Day
from klondike.results.journal import EARLIER_DAYS, Journal
from klondike.results.journals import Journals
from klondike.results.totals import Sum

from .contests import Contests
from .periods import ALL, MONTH_MS, Period

_SWEPT_AT_ONCE = 100


class Trimming:
    def __init__(self, contests: Contests, journals: Journals, agenda: Agenda) -> None:
        self._contests = contests
        self._journals = journals
        self._agenda = agenda
        self._clock = contests.space.clock

    def fold_old_days(self, journal: Journal) -> None:
        """A series that has such days is old enough for players to have left it, so it is also listed for a sweep."""
        for series in journal.days:
            if old := self._old_days(journal, series):
                sums = journal.contests.value[series_contest(series)].sums
                voided = self._contests.voided.of(series_contest(series))
                folded = {name: sums.pop(name, None) for name in (EARLIER_DAYS, *old)}
                if earlier := Sum.of(one for name, one in folded.items() if name not in voided):
                    sums[EARLIER_DAYS] = earlier
                self._agenda.put("departures", f"{series} 0", self._clock() + MONTH_MS, unless_listed=True)

    def sweep(self, subject: str) -> None:
        """The settler's chore: drop those who have left from all time. Its subject ends with how far it has got."""
        series, cursor = subject.split()
        contest = self._contests.of_series(series)
        places = Hash(self._contests.places_key(contest, Period(ALL)))
        following, player_ids = self._contests.space.read(places.scan(int(cursor), _SWEPT_AT_ONCE))
        for player_id in player_ids:
            with contextlib.suppress(Unreadable):
                if contest.id not in self._journals.amend(player_id, partial(self._forget, series)).contests.value:
                    self._contests.rewrite_all_time(contest, player_id)
        if following:
            self._agenda.put("departures", f"{series} {following}", self._clock())

    def _forget(self, series: str, journal: Journal) -> bool:
        journal.fold_expired(self._clock())
        rounds = journal.contests.value.get(series_contest(series))
        if rounds is None or rounds.sums.keys() - {EARLIER_DAYS, *self._old_days(journal, series)}:
            return False
        del journal.contests.value[series_contest(series)]
        return True

    def _old_days(self, journal: Journal, series: str) -> list[str]:
        """Those that are in no week or month that is kept, and can no longer be amended."""
        now, rounds = self._clock(), journal.contests.value.get(series_contest(series))
        oldest = datetime.fromtimestamp((now - self._contests.life_ms - MONTH_MS) // 1000, UTC).date().isoformat()
        old = [name for name in (rounds.sums if rounds else ()) if EARLIER_DAYS < name < oldest]
        return [name for name in old if not journal.participation(Day(series, name).challenge_id)]
