"""An order of players, and the pages that are read from it. Leaderboards and standings share these.

A member is a sort key followed by a player's id. The first in alphabetical order leads.
"""

import contextlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from klondike.infra.core import tokens
from klondike.infra.core.errors import Problem
from klondike.infra.core.slices import make_way
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.store import StoreDown
from klondike.infra.storage.structures import SortedSet

_ID_LENGTH = 16
_READ_AT_ONCE = 100
_ORDINARY_PAGE, _SHOWN_AT_ONCE = 50, 25
# A copy lasts this long after its reader last asked for more.
_COPY_MS = 300_000


def player_id_in(member: str) -> str:
    return member[-_ID_LENGTH:]


def sort_key_in(member: str) -> str:
    return member[:-_ID_LENGTH]


class RankRange(NamedTuple):
    """Members in a row."""

    first_rank: int
    members: Sequence[str]

    @property
    def player_ids(self) -> list[str]:
        return [player_id_in(member) for member in self.members]

    def pieces(self) -> Iterator["RankRange"]:
        """Other requests are served between them."""
        size = _SHOWN_AT_ONCE if len(self.members) > _ORDINARY_PAGE else _ORDINARY_PAGE
        for start in range(0, len(self.members), size):
            if start:
                make_way()
            yield RankRange(self.first_rank + start, self.members[start : start + size])


class Ranking:
    """A sorted set in Redis."""

    def __init__(self, space: Keyspace, kind: str, thing_id: str, part: str) -> None:
        self.key = space.keys.of(kind, thing_id, part)
        self._order = SortedSet(self.key)
        self._space = space
        self._thing = kind, thing_id

    def total(self) -> int:
        return self._space.read(self._order.size())

    def members(self, offset: int, limit: int) -> list[str]:
        return self._space.read(self._order.members(offset, limit))

    def rank_of(self, member: str) -> int | None:
        ahead = self._space.read(self._order.position(member))
        return None if ahead is None else ahead + 1

    def whole(self) -> tuple[int, Iterator[RankRange]]:
        """How many there are at this moment, and all of those, however the ranking changes while they are read."""
        copy = Ranking(self._space, *self._thing, f"copy:{tokens.new_id()}")
        copying = copy._order.copy_from(self._order), copy._order.keep(_COPY_MS)
        total = self._space.write_and_read(copying, copy._order.size())
        return total, copy._drain(total)

    def _drain(self, total: int) -> Iterator[RankRange]:
        try:
            for offset in range(0, total, _READ_AT_ONCE):
                self._space.write(self._order.keep(_COPY_MS))
                if not (members := self.members(offset, _READ_AT_ONCE)):
                    raise StoreDown("The copy of a ranking was lost before all of it had been read.")
                yield RankRange(offset + 1, members)
        finally:
            with contextlib.suppress(StoreDown):
                self._space.write(self._order.delete())


class Selection:
    """A few members of a ranking, ranked among themselves."""

    def __init__(self, members: Iterable[str]) -> None:
        self._members = sorted(set(members))

    def total(self) -> int:
        return len(self._members)

    def members(self, offset: int, limit: int) -> list[str]:
        return self._members[offset : offset + limit]

    def rank_of(self, member: str) -> int | None:
        return self._members.index(member) + 1 if member in self._members else None

    def whole(self) -> tuple[int, Iterator[RankRange]]:
        return self.total(), iter([RankRange(1, self._members)])


class RankingPage(NamedTuple):
    total: int
    ranks: RankRange
    own_rank: int | None

    @property
    def last_rank(self) -> int:
        return self.ranks.first_rank + len(self.ranks.members) - 1

    @property
    def has_more(self) -> bool:
        return self.last_rank < self.total


def check_viewer(query: Mapping[str, Any], viewer: object | None) -> None:
    if "around" in query and viewer is None:
        raise Problem("unauthorized", "around=me needs a player's token.")


def read_page(ranking: Ranking | Selection, query: Mapping[str, Any], own_member: str | None) -> RankingPage:
    """The page that a `RankingQuery` asks for."""
    limit, offset = query.get("limit", 50 if query.get("format", "json") == "json" else 1000), query.get("offset", 0)
    own_rank = ranking.rank_of(own_member) if own_member else None
    total = ranking.total()
    if "around" in query and own_rank:
        offset = max(0, min(own_rank - 1 - limit // 2, total - limit))
    return RankingPage(total, RankRange(offset + 1, ranking.members(offset, limit)), own_rank)
