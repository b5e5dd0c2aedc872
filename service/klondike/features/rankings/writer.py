"""The one writer of leaderboards and standings. It copies from a player's journal, so any update may be repeated.

The journal may lie on another Cluster node. So that a slow copy cannot overwrite a newer one, the writer reads the
player's *fence*, a counter, before it reads the journal, and commits only if that has not moved. Every commit moves it.
Players share fences by a hash of their ids, so that none is left to name a player who has been erased.
"""

import contextlib
import zlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple, Protocol, TypeAlias

from klondike.infra.core.clock import TEN_YEARS_MS
from klondike.infra.storage.commands import Expectation, Write
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.retries import until_committed
from klondike.infra.storage.structures import Hash, Set, SortedSet, Structure
from klondike.results.due import Agenda
from klondike.results.entrants import Participation
from klondike.results.journal import Journal
from klondike.results.journals import Journals

from ..accounts.service import Accounts

_FENCES = 1024
_EVERYONES_FENCE = "all"


class Listing(NamedTuple):
    """A member of a sorted set or, without a score, of a plain one."""

    key: str
    member: str
    score: int | None = 0

    def add(self) -> Write:
        if self.score is None:
            return Set(self.key).add(self.member)
        return SortedSet(self.key).put({self.member: self.score})

    def remove(self) -> Write:
        return (Set if self.score is None else SortedSet)(self.key).remove(self.member)


class Section(NamedTuple):
    """A hash with a row for each player: a board's, or that of one period of standings."""

    rows_key: str
    expires_at: int
    listings: Callable[[str, bytes], Iterator[Listing]]  # where a player with that row belongs


class Projection(Protocol):
    """Sections whose keys share an id, so that they change in one step."""

    @property
    def fences_key(self) -> str: ...

    @property
    def sections(self) -> Sequence[Section]: ...

    def rows(self, journal: Journal, banned: bool) -> Sequence[Mapping[str, bytes]]:
        """For each section, the rows that the journal gives, by player id."""


# From a journal and one of its participations, or None for all, to the projections that they show in.
Source: TypeAlias = Callable[[Journal, Participation | None], Iterator[Projection]]


class _Held(NamedTuple):
    """What a projection held for some players."""

    fences: dict[str, bytes | None]
    rows: list[list[bytes | None]]  # by section, then by player


class RankingWriter:
    def __init__(self, space: Keyspace, journals: Journals, accounts: Accounts, agenda: Agenda) -> None:
        # In the order of writing. Boards come last, so that once none has an attempt pending, standings are whole.
        self.sources: list[Source] = []
        self._space = space
        self._journals = journals
        self._accounts = accounts
        self._agenda = agenda

    def update(self, journal: Journal, only: Participation | None = None, *, former_id: str | None = None) -> None:
        """Rank that journal's player as they are now. The caller must itself be run again after a crash.

        `former_id` is that of a guest whom the journal no longer names.
        """
        ids = (*journal.ids, *filter(None, [former_id]))
        self.write(ids, self._projections(journal, only))

    def amend(self, player_id: str, change: Callable[[Journal], bool | None], only: Participation) -> None:
        """`Journals.amend` and then `update`, with one read fewer.

        The fences are read before the journal is committed, so what is committed is newer than they are.
        """
        projections: list[Projection] = []
        held: list[_Held] = []

        def change_and_read(journal: Journal) -> bool:
            held.clear()
            if change(journal) is False:
                return False
            projections[:] = self._projections(journal, only)
            held.extend(self._read(journal.ids, projections))
            return True

        journal = self._journals.amend(player_id, change_and_read)
        if held:
            self.write(journal.ids, self._copy(journal, journal.ids, projections, held))
        else:
            self.update(journal, only)

    def update_player(self, player_id: str) -> None:
        """Everywhere. This is also the settler's chore."""
        self.update(self._journals.of(player_id))

    def promise(self, player_id: str) -> contextlib.AbstractContextManager[None]:
        """Around an amendment and its `update` that nothing else would run again."""
        return self._agenda.promise("rankings", player_id)

    def write(self, player_ids: Sequence[str], projections: Sequence[Projection]) -> None:
        """`player_ids` are one player's."""
        for _ in until_committed():
            if not projections:
                return
            held = self._read(player_ids, projections)
            journal = self._journals.of(player_ids[0])
            if not set(journal.ids) <= set(player_ids):  # A merge has come between.
                player_ids = list(dict.fromkeys((*player_ids, *journal.ids)))
                continue
            if not (projections := self._copy(journal, player_ids, projections, held)):
                return

    def fence_everyone(self, fences_key: str) -> None:
        """For a change that is in no journal, such as a voiding: writers that have not seen it start again."""
        fences = Hash(fences_key)
        self._space.write(fences.increase(_EVERYONES_FENCE), fences.keep_if_new(TEN_YEARS_MS))

    def _projections(self, journal: Journal, only: Participation | None) -> list[Projection]:
        return [projection for source in self.sources for projection in source(journal, only)]

    def _copy(
        self, journal: Journal, player_ids: Sequence[str], projections: Sequence[Projection], held: Sequence[_Held]
    ) -> Sequence[Projection]:
        """Returns those that are left to write, from the first whose fence has moved."""
        player = self._accounts.find(journal.id)
        is_banned = player.banned if player else self._accounts.was_banned(journal.id)
        source = Journal(journal.id) if journal.is_erased else journal
        for done, (projection, its_held) in enumerate(zip(projections, held, strict=True)):
            rows = projection.rows(source, is_banned)
            if not self._commit(projection, player_ids, its_held, rows):
                return projections[done:]
        return []

    def _read(self, player_ids: Sequence[str], projections: Sequence[Projection]) -> list[_Held]:
        fences = [_EVERYONES_FENCE, *{str(zlib.crc32(one.encode()) % _FENCES) for one in player_ids}]
        lookups = []
        for projection in projections:
            # In this order: rows that are newer than the fences only make the commit fail.
            lookups.append(Hash(projection.fences_key).get_many(fences))
            lookups += [Hash(section.rows_key).get_many(player_ids) for section in projection.sections]
        replies = iter(self._space.read_many(lookups))
        return [
            _Held(dict(zip(fences, next(replies), strict=True)), [next(replies) for _ in projection.sections])
            for projection in projections
        ]

    def _commit(
        self, projection: Projection, player_ids: Sequence[str], held: _Held, rows: Sequence[Mapping[str, bytes]]
    ) -> bool:
        fences, now = Hash(projection.fences_key), self._space.clock()
        steps: list[Write | Expectation] = [fences.if_holds(fence, count) for fence, count in held.fences.items()]
        steps += [fences.increase(fence) for fence in held.fences if fence != _EVERYONES_FENCE]
        for section, old_rows, new_rows in zip(projection.sections, held.rows, rows, strict=True):
            writes: list[Write] = []
            for player_id, old in zip(player_ids, old_rows, strict=True):
                if (new := new_rows.get(player_id)) != old:
                    writes += _replacing_row(section, player_id, old, new)
            steps += writes
            steps += [Structure(key).keep(section.expires_at - now) for key in {write.key for write in writes}]
        last_expiry = max(section.expires_at for section in projection.sections)
        return self._space.write(*steps, fences.keep(last_expiry - now))


def _replacing_row(section: Section, player_id: str, old: bytes | None, new: bytes | None) -> list[Write]:
    before, after = (set(section.listings(player_id, row) if row else ()) for row in (old, new))
    rows = Hash(section.rows_key)
    return [
        *(listing.remove() for listing in before - after),
        *(listing.add() for listing in after - before),
        rows.put(player_id, new) if new else rows.remove(player_id),
    ]
