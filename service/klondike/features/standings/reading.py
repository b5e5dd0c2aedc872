"""Standings and tournaments as their readers are shown them."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import date, timedelta
from functools import partial
from typing import Any, NamedTuple

from klondike.infra.core.callers import Caller
from klondike.infra.core.clock import instant
from klondike.results.totals import Sum

from ..accounts.stored import Player, player_of
from ..challenges.reading import Reader
from ..challenges.service import Challenges
from ..rankings.crowd import Crowd
from ..rankings.ranking import Ranking, RankRange, Selection, check_viewer, read_page, sort_key_in
from ..rankings.sheets import PROVISIONAL, Sheet, file_name, read_sheet
from ..series.calendar import Calendar
from .contests import Contests, sum_in
from .periods import ALL, Contest, Period
from .tournaments import Tournament, Tournaments

COLUMNS = Sum._fields
# An attempt lasts at most a week, so all-time standings need look no further back for those that are pending.
_DAYS_PENDING = 8


class Standings(NamedTuple):
    """One period of one contest."""

    contest: Contest
    period: Period
    kind: str
    closed_ids: Sequence[str]  # of its challenges that admit nobody any more, and are not voided
    is_over: bool  # that is all of them
    title: str


class StandingsReader:
    def __init__(
        self,
        contests: Contests,
        calendar: Calendar,
        tournaments: Tournaments,
        challenges: Challenges,
        reader: Reader,
        crowd: Crowd,
    ) -> None:
        self._contests = contests
        self._clock = challenges.clock
        self._calendar = calendar
        self._tournaments = tournaments
        self._challenges = challenges
        self._reader = reader
        self._crowd = crowd

    def of_series(self, name: str, query: Mapping[str, Any]) -> Standings:
        series, kind = self._calendar.named(name.strip().lower()), query.get("period", "week")
        today, contest = self._calendar.current_date(series), self._contests.of_series(series.id)
        period, voided = Period.around(kind, query.get("date") or today), self._contests.voided.of(contest.id)
        closed = _dates(
            period.first or today - timedelta(_DAYS_PENDING), min(period.last or today, today - timedelta(1))
        )
        closed_ids = [series.challenge_id(day) for day in closed if day.isoformat() not in voided]
        is_over = period.last is not None and period.last < today
        return Standings(contest, period, kind, closed_ids, is_over, f"{series.id} {period.name}")

    def of_tournament(self, tournament_id: str) -> Standings:
        tournament = self._tournaments.records.load(tournament_id)
        rounds = [one for one in self._tournaments.rounds(tournament) if not one.voided]
        closed_ids = [one.id for one in rounds if one.status(self._clock()) == "closed"]
        return Standings(
            tournament.contest, Period(ALL), ALL, closed_ids, len(closed_ids) == len(rounds), tournament.title
        )

    def page(self, standings: Standings, query: Mapping[str, Any], viewer: Player | None) -> dict[str, Any]:
        # Before the entries are read, so that those of final standings are whole.
        pending, is_final = self._state(standings)
        own = self._own_member(standings, query, viewer)
        page, (_, first, last) = read_page(self._ranking(standings, query), query, own), standings.period
        view: dict[str, Any] = {
            "period": standings.kind,
            "from": first and first.isoformat(),
            "to": last and last.isoformat(),
            "total": page.total,
            "pending": pending,
            "final": is_final,
            "entries": [entry for piece in page.ranks.pieces() for entry in self._entries(piece)],
            "has_more": page.has_more,
        }
        if viewer:
            player = {"id": viewer.id, "name": viewer.name}
            view["me"] = own and {"rank": page.own_rank, "player": player, **_figures(own)}
        return view

    def sheet(self, standings: Standings, query: Mapping[str, Any], caller: Caller) -> Sheet:
        is_provisional = standings.is_over and not self._state(standings)[1]
        by_id = f"{standings.contest.id}-{standings.period.name}"
        name = by_id if query["format"] == "csv" else file_name(standings.title, "standings")
        return read_sheet(
            name + PROVISIONAL * is_provisional,
            self._ranking(standings, query),
            partial(self._entries, for_organiser=caller.may("see_subjects")),
            (*COLUMNS, "subject") if caller.may("see_subjects") else COLUMNS,
            query,
            self._own_member(standings, query, player_of(caller)),
            for_organiser=caller.is_organiser,
        )

    def final_top(self, standings: Standings, places: int) -> list[dict[str, Any]] | None:
        """With each player's `subject`. None until the standings are final."""
        if not self._state(standings)[1]:
            return None
        members = self._contests.ranking(standings.contest, standings.period).members(0, places)
        return list(self._entries(RankRange(1, members), for_organiser=True))

    def tournament(self, tournament: Tournament, caller: Caller) -> dict[str, Any]:
        rounds = [self._reader.for_caller(one, caller) for one in self._tournaments.rounds(tournament)]
        return tournament_summary(tournament, self._clock()) | {"rounds": rounds}

    def _state(self, standings: Standings) -> tuple[int, bool]:
        """How many attempts are pending, and whether the standings are final."""
        pending = self._challenges.boards.count_open(standings.closed_ids)
        if pending or not standings.is_over:
            return pending, False
        return 0, all(one.public_at <= self._clock() for one in self._challenges.find_many(list(standings.closed_ids)))

    def _own_member(self, standings: Standings, query: Mapping[str, Any], viewer: Player | None) -> str | None:
        check_viewer(query, viewer)
        return (
            next(iter(self._contests.members(standings.contest, standings.period, [viewer.id])), None)
            if viewer
            else None
        )

    def _ranking(self, standings: Standings, query: Mapping[str, Any]) -> Ranking | Selection:
        if (players := self._crowd.chosen(query)) is None:
            return self._contests.ranking(standings.contest, standings.period)
        return Selection(self._contests.members(standings.contest, standings.period, [ids[0] for ids in players]))

    def _entries(self, ranks: RankRange, *, for_organiser: bool = False) -> Iterator[dict[str, Any]]:
        labels = self._crowd.labels(ranks.player_ids, for_organiser=for_organiser)
        for rank, (member, label) in enumerate(zip(ranks.members, labels, strict=True), start=ranks.first_rank):
            yield {"rank": rank, **label, **_figures(member)}


def _dates(first: date, last: date) -> Iterator[date]:
    return (first + timedelta(days) for days in range((last - first).days + 1))


def _figures(member: str) -> dict[str, int]:
    return sum_in(sort_key_in(member))._asdict()


def tournament_summary(tournament: Tournament, now: int) -> dict[str, Any]:
    return {
        "id": tournament.id,
        "title": tournament.title,
        "listed": tournament.listed,
        "status": tournament.status(now),
        "opens_at": instant(tournament.opens_at),
        "closes_at": instant(tournament.closes_at),
        "expires_at": instant(tournament.expires_at),
        "round_ids": list(tournament.round_ids),
    }
