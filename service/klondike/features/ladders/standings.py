"""A ladder's standings: how they follow from journals, and how they are read."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from klondike.infra.core.callers import Caller
from klondike.infra.core.clock import TEN_YEARS_MS
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.structures import Hash
from klondike.results.entrants import Participation
from klondike.results.journal import Journal
from klondike.results.ratings import Rating

from ..accounts.stored import Player, player_of
from ..rankings.crowd import Crowd
from ..rankings.ranking import Ranking, RankRange, Selection, check_viewer, read_page, sort_key_in
from ..rankings.sheets import Sheet, read_sheet
from ..rankings.writer import Listing, Section

COLUMNS = ("rating", "provisional", "played", "won")
_TOP = 50_000


def _sort_key(rating: Rating) -> str:
    """Lower is better. It holds all that is shown, so a page of standings needs nothing else."""
    return f"{rating.is_provisional:d}{_TOP - rating.points:05}{rating.played:07}{rating.won:07}"


def _figures(member: str) -> dict[str, Any]:
    key = sort_key_in(member)
    return {
        "rating": _TOP - int(key[1:6]),
        "provisional": key[0] == "1",
        "played": int(key[6:13]),
        "won": int(key[13:]),
    }


class LadderStandings:
    """One ladder's. It is also the ranking writer's projection."""

    def __init__(self, space: Keyspace, crowd: Crowd, name: str) -> None:
        self._space = space
        self._crowd = crowd
        self._name = name
        self._id = f"ladder-{name}"
        self._ranking = Ranking(space, "standings", self._id, "all")
        self._places = Hash(space.keys.of("standings", self._id, "all:places"))
        self.fences_key = space.keys.of("standings", self._id, "fences")
        self.sections = [Section(self._places.key, space.clock() + TEN_YEARS_MS, self._listings)]

    def rows(self, journal: Journal, banned: bool) -> list[Mapping[str, bytes]]:
        rating = journal.ratings.get(self._name)
        return [{journal.id: _sort_key(rating).encode()} if rating and rating.played and not banned else {}]

    def page(self, query: Mapping[str, Any], viewer: Player | None) -> dict[str, Any]:
        own = self._own_member(query, viewer)
        page = read_page(self._chosen(query), query, own)
        view: dict[str, Any] = {
            "total": page.total,
            "entries": list(self._entries(page.ranks)),
            "has_more": page.has_more,
        }
        if viewer:
            view["me"] = own and {
                "rank": page.own_rank,
                "player": self._crowd.labels([viewer.id])[0]["player"],
                **_figures(own),
            }
        return view

    def sheet(self, query: Mapping[str, Any], caller: Caller) -> Sheet:
        return read_sheet(
            self._id if query["format"] == "csv" else f"{self._id}-standings",
            self._chosen(query),
            partial(self._entries, for_organiser=caller.may("see_subjects")),
            (*COLUMNS, "subject") if caller.may("see_subjects") else COLUMNS,
            query,
            self._own_member(query, player_of(caller)),
            for_organiser=caller.is_organiser,
        )

    def _listings(self, player_id: str, place: bytes) -> Iterator[Listing]:
        yield Listing(self._space.keys.of("standings", self._id, "all"), place.decode() + player_id)

    def _members(self, player_ids: list[str]) -> list[str]:
        places = self._space.read(self._places.get_many(player_ids))
        return [place.decode() + one for one, place in zip(player_ids, places, strict=True) if place]

    def _own_member(self, query: Mapping[str, Any], viewer: Player | None) -> str | None:
        check_viewer(query, viewer)
        return next(iter(self._members([viewer.id])), None) if viewer else None

    def _chosen(self, query: Mapping[str, Any]) -> Ranking | Selection:
        players = self._crowd.chosen(query)
        return self._ranking if players is None else Selection(self._members([ids[0] for ids in players]))

    def _entries(self, ranks: RankRange, *, for_organiser: bool = False) -> Iterator[dict[str, Any]]:
        labels = self._crowd.labels(ranks.player_ids, for_organiser=for_organiser)
        for rank, (member, label) in enumerate(zip(ranks.members, labels, strict=True), start=ranks.first_rank):
            yield {"rank": rank, **label, **_figures(member)}


def projections(
    space: Keyspace, crowd: Crowd, journal: Journal, only: Participation | None
) -> Iterator[LadderStandings]:
    """A source for the ranking writer."""
    for name in journal.ratings:
        if only is None or only.judging.ladder == name:
            yield LadderStandings(space, crowd, name)
