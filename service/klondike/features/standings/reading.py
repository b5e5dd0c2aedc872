"""Standings, tournaments and groups as their readers are shown them."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

from klondike.infra.core.callers import Caller
from klondike.infra.core.clock import instant

from ..accounts.stored import Player, player_of
from ..challenges.reading import Reader
from ..groups.service import Group
from ..rankings.crowd import Crowd
from ..rankings.ranking import Batch, Ranking, Selection, check_viewer, read_page, sort_key_in
from ..rankings.sheets import Sheet, read_sheet
from ..series.calendar import Calendar
from .ledger import Ledger
from .periods import ALL, Contest, Period
from .sums import Sum
from .tournaments import Tournament, Tournaments

COLUMNS = Sum._fields


class Table(NamedTuple):
    """One period of one contest."""

    contest: Contest
    period: Period
    kind: str = ALL


class StandingsReader:
    def __init__(
        self, ledger: Ledger, calendar: Calendar, tournaments: Tournaments, reader: Reader, crowd: Crowd
    ) -> None:
        self._ledger = ledger
        self._clock = ledger.space.clock
        self._calendar = calendar
        self._tournaments = tournaments
        self._reader = reader
        self._crowd = crowd

    def series_table(self, name: str, query: Mapping[str, Any]) -> Table:
        series, kind = self._calendar.named(name.strip().lower()), query.get("period", "week")
        period = Period.around(kind, query.get("date") or self._calendar.current_date(series))
        return Table(Contest.of_series(series.id, self._clock()), period, kind)

    def tournament_table(self, tournament_id: str) -> Table:
        return Table(self._tournaments.records.load(tournament_id).contest, Period(ALL))

    def standings(self, table: Table, query: Mapping[str, Any], viewer: Player | None) -> dict[str, Any]:
        own = self._own_member(table, query, viewer)
        page, (_, first, last) = read_page(self._ranking(table, query), query, own), table.period
        view: dict[str, Any] = {
            "period": table.kind,
            "from": first and first.isoformat(),
            "to": last and last.isoformat(),
            "total": page.total,
            "entries": list(self._entries(page.batch)),
            "has_more": page.has_more,
        }
        if viewer:
            player = {"id": viewer.id, "name": viewer.name}
            view["me"] = own and {"rank": page.own_rank, "player": player, **_figures(own)}
        return view

    def sheet(self, table: Table, query: Mapping[str, Any], caller: Caller) -> Sheet:
        return read_sheet(
            f"{table.contest.id}-{table.period.name}",
            self._ranking(table, query),
            partial(self._entries, for_organiser=caller.is_organiser),
            (*COLUMNS, "subject") if caller.is_organiser else COLUMNS,
            query,
            self._own_member(table, query, player_of(caller)),
            for_organiser=caller.is_organiser,
        )

    def tournament(self, tournament: Tournament, caller: Caller) -> dict[str, Any]:
        rounds = [self._reader.for_caller(one, caller) for one in self._tournaments.rounds(tournament)]
        return tournament_summary(tournament, self._clock()) | {"rounds": rounds}

    def group(self, group: Group, caller: Caller) -> dict[str, Any]:
        view = {"id": group.id, "name": group.name, "size": len(group.members)}
        if not (caller.is_organiser or group.has(player_of(caller))):
            return view
        members = [label["player"] for label in self._crowd.labels(list(group.members))]
        return view | {"invite": group.invite, "owner": members[0], "members": members}

    def _own_member(self, table: Table, query: Mapping[str, Any], viewer: Player | None) -> str | None:
        check_viewer(query, viewer)
        return next(iter(self._ledger.members(table.contest, table.period, [viewer.id])), None) if viewer else None

    def _ranking(self, table: Table, query: Mapping[str, Any]) -> Ranking | Selection:
        if (players := self._crowd.chosen(query)) is None:
            return self._ledger.ranking(table.contest, table.period)
        return Selection(self._ledger.members(table.contest, table.period, [ids[0] for ids in players]))

    def _entries(self, batch: Batch, *, for_organiser: bool = False) -> Iterator[dict[str, Any]]:
        labels = self._crowd.labels(batch.player_ids, for_organiser=for_organiser)
        for rank, (member, label) in enumerate(zip(batch.members, labels, strict=True), start=batch.first_rank):
            yield {"rank": rank, **label, **_figures(member)}


def _figures(member: str) -> dict[str, int]:
    return Sum.from_sort_key(sort_key_in(member))._asdict()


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
