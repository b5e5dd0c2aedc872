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
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.retries import until_committed
from klondike.infra.storage.writes import Writes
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
        self.write(ids, [projection for source in self.sources for projection in source(journal, only)])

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
            player = self._accounts.find(journal.id)
            source = Journal(journal.id) if journal.is_erased else journal
            for projection, its_held in zip(projections, held, strict=True):
                rows = projection.rows(source, bool(player and player.banned))
                if not self._commit(projection, player_ids, its_held, rows):
                    break
                projections = projections[1:]
            else:
                return

    def fence_everyone(self, fences_key: str) -> None:
        """For a change that is in no journal, such as a voiding: writers that have not seen it start again."""
        writes = self._space.writes().add("HINCRBY", fences_key, _EVERYONES_FENCE, 1)
        writes.add("PEXPIRE", fences_key, TEN_YEARS_MS, "NX").apply()

    def _read(self, player_ids: Sequence[str], projections: Sequence[Projection]) -> list[_Held]:
        fences = [_EVERYONES_FENCE, *{str(zlib.crc32(one.encode()) % _FENCES) for one in player_ids}]
        commands = []
        for projection in projections:
            # In this order: rows that are newer than the fences only make the commit fail.
            commands.append(("HMGET", projection.fences_key, *fences))
            commands += [("HMGET", section.rows_key, *player_ids) for section in projection.sections]
        replies = iter(self._space.store.read_many(commands))
        return [
            _Held(dict(zip(fences, next(replies), strict=True)), [next(replies) for _ in projection.sections])
            for projection in projections
        ]

    def _commit(
        self, projection: Projection, player_ids: Sequence[str], held: _Held, rows: Sequence[Mapping[str, bytes]]
    ) -> bool:
        writes, now = self._space.writes(), self._space.clock()
        for fence, count in held.fences.items():
            writes.expect(count, "HGET", projection.fences_key, fence)
            if fence != _EVERYONES_FENCE:
                writes.add("HINCRBY", projection.fences_key, fence, 1)
        for section, old_rows, new_rows in zip(projection.sections, held.rows, rows, strict=True):
            touched: set[str] = set()
            for player_id, old in zip(player_ids, old_rows, strict=True):
                if (new := new_rows.get(player_id)) != old:
                    touched |= _replace_row(writes, section, player_id, old, new)
            writes.keep(section.expires_at - now, *touched)
        last_expiry = max(section.expires_at for section in projection.sections)
        return writes.keep(last_expiry - now, projection.fences_key).apply() is not None


def _replace_row(writes: Writes, section: Section, player_id: str, old: bytes | None, new: bytes | None) -> set[str]:
    """Returns the keys that it changes."""
    before, after = (set(section.listings(player_id, row) if row else ()) for row in (old, new))
    for key, member, score in before - after:
        writes.add("SREM" if score is None else "ZREM", key, member)
    for key, member, score in after - before:
        if score is None:
            writes.add("SADD", key, member)
        else:
            writes.add("ZADD", key, score, member)
    if new:
        writes.add("HSET", section.rows_key, player_id, new)
    else:
        writes.add("HDEL", section.rows_key, player_id)
    return {section.rows_key, *(listing.key for listing in after - before)}
