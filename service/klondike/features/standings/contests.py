"""A contest's standings in Redis: how they follow from journals.

Each period has a ranking, and the hash `places` of each player's sort key in it.
"""

import contextlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any

from klondike.infra.core.clock import DAY_MS, TEN_YEARS_MS
from klondike.infra.core.settings import STANDINGS_TTL
from klondike.infra.storage.envelope import Unreadable
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.structures import Hash, String, Structure
from klondike.results.due import Agenda
from klondike.results.entrants import Participation
from klondike.results.journal import EARLIER_DAYS, Journal
from klondike.results.journals import Journals
from klondike.results.totals import Sum

from ..accounts.keepers import Keeper
from ..accounts.stored import Player
from ..challenges.voiding import VoidedRounds
from ..rankings.ranking import Ranking
from ..rankings.writer import Listing, RankingWriter, Section
from .periods import ALL, MONTH_MS, Contest, Period
from .tournaments import Tournaments

_RECOUNTED_AT_ONCE = 100


def sort_key(total: Sum) -> str:
    """Lower is better. It holds the whole sum, so a page of standings needs nothing else."""
    return f"{99_999 - total.won:05}{9_999_999 - total.cards:07}{total.elapsed_ms:014}{total.played:05}"


def sum_in(key: str) -> Sum:
    return Sum(int(key[26:31]), 99_999 - int(key[:5]), 9_999_999 - int(key[5:12]), int(key[12:26]))


class Contests(Keeper):
    def __init__(
        self,
        space: Keyspace,
        journals: Journals,
        rankings: RankingWriter,
        tournaments: Tournaments,
        voided: VoidedRounds,
        agenda: Agenda,
        life_ms: int,
    ) -> None:
        self.space = space
        self.voided = voided
        self._journals = journals
        self._rankings = rankings
        self._tournaments = tournaments
        self._agenda = agenda
        self.life_ms = life_ms
        self._retimed: set[str] = set()

    def of_series(self, name: str) -> Contest:
        contest = Contest.of_series(name, self.space.clock(), self.life_ms)
        if contest.id not in self._retimed:
            self._retime(contest)
            self._retimed.add(contest.id)
        return contest

    def key(self, contest: Contest, part: str) -> str:
        return self.space.keys.of("standings", contest.id, part)

    def ranking(self, contest: Contest, period: Period) -> Ranking:
        return Ranking(self.space, "standings", contest.id, period.name)

    def places_key(self, contest: Contest, period: Period) -> str:
        return self.key(contest, f"{period.name}:places")

    def members(self, contest: Contest, period: Period, player_ids: Sequence[str]) -> list[str]:
        """Of the period's ranking, for those of the players who are in it."""
        places = self.space.read(Hash(self.places_key(contest, period)).get_many(player_ids))
        return [place.decode() + one for one, place in zip(player_ids, places, strict=True) if place]

    def projections(self, journal: Journal, only: Participation | None) -> Iterator["_Standings"]:
        """A source for the ranking writer."""
        entered: Mapping[str, Iterable[str]]
        if only is None:
            entered = {contest_id: rounds.sums for contest_id, rounds in journal.contests.value.items()}
        else:
            entered = {contest_round[0]: [contest_round[1]]} if (contest_round := only.contest_round) else {}
        for contest_id, round_names in entered.items():
            if (contest := self._named(contest_id)) and (periods := self._periods(contest, round_names)):
                yield _Standings(self, contest, periods)

    def leave_out(self, contest_id: str, round_name: str) -> None:
        """Take a round that has been voided out of everyone's sums. The settler finishes a large contest."""
        if contest := self._named(contest_id):
            self._rankings.fence_everyone(self.key(contest, "fences"))
            self.recount_some(f"{contest_id} {round_name} 0")

    def recount_some(self, subject: str) -> None:
        """Also the settler's chore. Its subject ends with how far it has got."""
        contest_id, round_name, cursor = subject.split()
        if (contest := self._named(contest_id)) and (periods := self._periods(contest, [round_name])):
            # Whoever is ranked in the round is in each of its periods, so the shortest will do.
            shortest = Hash(self.places_key(contest, periods[0]))
            following, places = self.space.read(shortest.scan(int(cursor), _RECOUNTED_AT_ONCE))
            for player_id in places:
                with contextlib.suppress(Unreadable):
                    self._rankings.write([player_id], [_Standings(self, contest, periods)])
            if following:
                self._agenda.put("round", f"{contest_id} {round_name} {following}", self.space.clock())
            elif contest_id.startswith("tournament-"):
                self._agenda.put("tournament", contest_id.removeprefix("tournament-"), self.space.clock())

    def rewrite_all_time(self, contest: Contest, player_id: str) -> None:
        self._rankings.write([player_id], [_Standings(self, contest, [Period(ALL)])])

    def export(self, player: Player) -> Mapping[str, Iterable[Any]]:
        return {"standings": self._results(player)}

    def _results(self, player: Player) -> Iterator[dict[str, Any]]:
        for contest_id, rounds in self._journals.own(player.id).contests.value.items():
            voided = self.voided.of(contest_id)
            for name, one in rounds.sums.items():
                if one and name not in voided:
                    round_name = "earlier" if name == EARLIER_DAYS else name
                    yield {
                        "contest": contest_id,
                        "round": round_name,
                        **one._asdict(),
                        "won": bool(one.won),
                        "wins": one.won,
                    }

    def _retime(self, contest: Contest) -> None:
        """After a change of lifetime. A period must not outlast the time for which it is kept right."""
        noted, now = String(self.key(contest, "life")), self.space.clock()
        old_life_ms = int(self.space.read(noted.get()) or STANDINGS_TTL * 1000)
        if old_life_ms == self.life_ms:
            return
        today = datetime.fromtimestamp(now // 1000, UTC).date()
        days = (today - timedelta(back) for back in range(-7, (old_life_ms + MONTH_MS) // DAY_MS, 7))
        writes = []
        for period in {Period.around(kind, day) for day in days for kind in ("week", "month")}:
            left_ms = contest.expiry_of(period) - now
            for part in map(Structure, (self.places_key(contest, period), self.ranking(contest, period).key)):
                writes.append(part.keep(left_ms) if left_ms > 0 else part.delete())
        self.space.write(*writes, noted.put(self.life_ms, TEN_YEARS_MS))

    def _named(self, contest_id: str) -> Contest | None:
        kind, _, name = contest_id.partition("-")
        return self.of_series(name) if kind == "series" else self._tournaments.contest(name)

    def _periods(self, contest: Contest, round_names: Iterable[str]) -> list[Period]:
        """Those that hold any of the rounds, and have not expired."""
        periods = dict.fromkeys(period for name in round_names for period in contest.periods_of(name))
        return [period for period in periods if contest.expiry_of(period) > self.space.clock()]


class _Standings:
    """Some periods of one contest, as the ranking writer needs them."""

    def __init__(self, contests: Contests, contest: Contest, periods: Sequence[Period]) -> None:
        self._voided = contests.voided
        self._contest = contest
        self._periods = periods
        self.fences_key = contests.key(contest, "fences")
        self.sections = [
            Section(
                contests.places_key(contest, period),
                contest.expiry_of(period),
                partial(_listings, contests.ranking(contest, period).key),
            )
            for period in periods
        ]

    def rows(self, journal: Journal, banned: bool) -> list[Mapping[str, bytes]]:
        rounds = None if banned else journal.contests.value.get(self._contest.id)
        sums = dict(rounds.sums) if rounds else {}
        for name in self._voided.of(self._contest.id) if any(sums.values()) else ():
            sums.pop(name, None)
        totals = (Sum.of(period.among(sums)) for period in self._periods)
        return [{journal.id: sort_key(total).encode()} if total else {} for total in totals]


def _listings(ranking_key: str, player_id: str, place: bytes) -> Iterator[Listing]:
    yield Listing(ranking_key, place.decode() + player_id)
