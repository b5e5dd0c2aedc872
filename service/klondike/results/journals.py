"""A site's journals in Redis. This is where a merged guest's id leads to the account that has their results."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from hashlib import blake2b

from klondike.infra.core.clock import TEN_YEARS_MS
from klondike.infra.storage.commands import Expectation, Write
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.records import Read
from klondike.infra.storage.structures import Set, SortedSet, Structure

from .entries import Day, Entry, Result
from .journal import JOURNALS, Journal
from .totals import OFFLINE, Tally, match_totals


def open_seat(kind: str, record_id: str, seat: int = 0) -> str:
    """How a seat is named among a player's open ones: those whose entries are still to come."""
    return f"{kind} {record_id} {seat}"


def offline_mark(deal: bytes) -> bytes:
    return blake2b(deal, digest_size=8).digest()


class Journals:
    """A journal that is handed out is shared with the worker's cache. Only `amend` gives one that may be changed."""

    def __init__(self, space: Keyspace, life_ms: int) -> None:
        self.records = space.records(JOURNALS)
        # While an upgrade runs: makes the journal of a player who has none from what an earlier format stored.
        self.adopt: Callable[[str], None] | None = None
        # Standings provide it: it sums up the days of an amended journal that they no longer need apart.
        self.fold_old_days: Callable[[Journal], None] = lambda journal: None
        self._space = space
        self._life_ms = life_ms

    def own(self, player_id: str) -> Journal:
        """A merged guest's is empty."""
        return next(self._reads(player_id)).record

    def of(self, player_id: str) -> Journal:
        """The one that holds that id's results."""
        journal = self.own(player_id)
        return self.own(self._pass_on(player_id)) if journal.heir else journal

    def amend(self, player_id: str, change: Callable[[Journal], bool | None]) -> Journal:
        """Let `change` alter a copy of the one that holds that id's results, and store it unless that returns False.

        `change` may run more than once.
        """
        for read in self._reads(player_id):
            if read.record.heir:
                return self.amend(self._pass_on(player_id), change)
            journal = read.record.copy()
            if change(journal) is False:
                return read.record
            self.fold_old_days(journal)
            if self._commit(read, journal):
                break
        return journal

    def count(self, result: Result) -> None:
        """A consumer. It counts a seat by taking it off its player's open ones, so a repeat does nothing."""
        for seat, (player_id, entry) in enumerate(result.seats):
            if player_id and not result.ranked:
                self._count_seat(player_id, open_seat(result.kind, result.id, seat), partial(_add, result, entry))

    def has_handed_in(self, player_ids: Sequence[str], mark: bytes) -> bool:
        return any(self._space.read_many([self._offline(one).has(mark) for one in player_ids]))

    def count_offline(self, player_ids: Sequence[str], mark: bytes, won: bool) -> bool:
        """Count a game for the first of the ids, unless one of them has handed in that deal before."""
        handed_in = self._offline(player_ids[0])
        for read in self._reads(player_ids[0]):
            if self.has_handed_in(player_ids, mark):
                return False
            journal = read.record.copy()
            journal.add_totals({OFFLINE: Tally(1, int(won))})
            if self._commit(read, journal, handed_in.add(mark), handed_in.keep(self._life_ms)):
                break
        if journal.heir:
            self._pass_on(journal.id)
        return True

    def hand_over(self, guest_id: str, heir_id: str) -> None:
        """Make the guest's results the heir's, now and from now on. It is safe to repeat."""
        for read in self._reads(guest_id):
            journal = read.record.copy()
            journal.heir = heir_id
            if read.record.heir or self._commit(read, journal):
                break
        self._pass_on(guest_id)

    def open_key(self, player_id: str) -> str:
        """A sorted set of `open_seat`s, by when each is next worth a look."""
        return self._space.keys.of(JOURNALS.kind, player_id, "open")

    def note_open(self, player_id: str, seat: str, due_at: int) -> None:
        seats = self._open_seats(player_id)
        self._space.write(seats.put_if_new({seat: due_at}), seats.keep(self._life_ms))

    def overdue(self, player_ids: Sequence[str], most: int) -> list[tuple[str, str]]:
        """Open seats whose time may have run out, each with the id that it is listed under."""
        now = self._space.clock()
        found = self._space.read_many([self._open_seats(one).by_score(up_to=now, most=most) for one in player_ids])
        return [(player_id, seat) for player_id, seats in zip(player_ids, found, strict=True) for seat in seats][:most]

    def look_again(self, player_id: str, seat: str, at: int | None) -> None:
        """With None, never: it has been counted, or is gone."""
        seats = self._open_seats(player_id)
        self._space.write(seats.remove(seat) if at is None else seats.put_if_present({seat: at}))

    def renewal(self, player_id: str) -> list[Write]:
        """What keeps it for as long as a profile that has just been used."""
        record, *beside = self._parts(player_id)
        return [record.keep_at_least(self._life_ms), *(part.keep(self._life_ms) for part in beside)]

    def delete(self, player_id: str) -> None:
        self._space.write(*(part.delete() for part in self._parts(player_id)))

    def _count_seat(self, player_id: str, seat: str, add: Callable[[Journal], None]) -> None:
        seats = self._open_seats(player_id)
        for read in self._reads(player_id, trust_cache=True):
            if read.record.heir and not read.record.is_empty:
                self._pass_on(player_id)
                continue
            add(journal := read.record.copy())
            closing = seats.if_has(seat), seats.remove(seat)
            if self._commit(read, journal, *closing) or self._space.read(seats.score(seat)) is None:
                break
        if journal.heir:
            self._pass_on(player_id)

    def _pass_on(self, guest_id: str) -> str:
        """Move what a merged guest's journal holds to its heir's, and return the heir's id.

        The two may lie on different Cluster nodes. Nobody adds to the guest's until it has been emptied, and the heir's
        notes the parcel's number, so whoever comes next after a crash finishes the move and doubles nothing.
        """
        for read in self._reads(guest_id):
            guest = read.record
            if guest.heir is None:  # Erased meanwhile.
                return guest_id
            if guest.parcel and guest.is_empty:
                return guest.heir
            self.amend(guest.heir, partial(self._take_parcel, guest))
            if self._commit(read, Journal(guest_id, heir=guest.heir, parcel=guest.parcel + 1)):
                break
        return str(guest.heir)

    def _take_parcel(self, guest: Journal, heir: Journal) -> bool:
        if heir.guests.get(guest.id, -1) >= guest.parcel:
            return False
        heir.guests[guest.id] = guest.parcel
        heir.take_in(guest.copy(), self._space.clock())
        return True

    def _reads(self, player_id: str, *, trust_cache: bool = False) -> Iterator[Read[Journal]]:
        if (adopt := self.adopt) and self.records.find(player_id) is None:
            adopt(player_id)
        return self.records.tries(player_id, trust=lambda cached: trust_cache, if_missing=Journal(player_id))

    def _commit(self, read: Read[Journal], journal: Journal, *also: Write | Expectation) -> bool:
        # Standings and boards can outlive a profile, and can be kept right, or erased, only from the journal.
        now = self._space.clock()
        rows_expire_at = (
            [now + TEN_YEARS_MS]
            if journal.contests or journal.ratings
            else [one.judging.expires_at for one in journal.participations.value.values()]
        )
        journal.expires_at = max([now + self._life_ms, *rows_expire_at])
        return self.records.swap(journal.id, read, journal, also)

    def _parts(self, player_id: str) -> list[Structure]:
        return [Structure(self.records.key(player_id)), self._open_seats(player_id), self._offline(player_id)]

    def _open_seats(self, player_id: str) -> SortedSet:
        return SortedSet(self.open_key(player_id))

    def _offline(self, player_id: str) -> Set:
        return Set(self._space.keys.of("player", player_id, "offline"))


def _add(result: Result, entry: Entry, journal: Journal) -> None:
    if result.kind == "match":
        journal.add_totals(match_totals(entry))
    else:
        journal.add_game(entry, practised=Day.of(result.challenge_id))
