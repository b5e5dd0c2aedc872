"""A challenge's leaderboard in Redis: how it follows from journals, and how it is read.

The hash `entrants` has a row for each player, from which these follow:

- `ranks`, `unranked` and `flagged` are rankings: of the leaderboard, of those kept off it, and of wins to look into
- `winners` is the set of those who are ranked with a win
- `open` has the attempts under way, by their deadlines
- `addresses` has every attempt, by the mark of its address and then by its start

The set `erased` names the rows that are only traces.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence
from hashlib import sha256
from typing import NamedTuple

from klondike.infra.core import tokens
from klondike.infra.core.slices import in_slices
from klondike.infra.storage.envelope import Unreadable
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.structures import Hash, Set, SortedSet
from klondike.results.entrants import Attempt, Participation
from klondike.results.journal import Journal

from ..rankings.ranking import Ranking, player_id_in
from ..rankings.writer import Listing, Section
from .rows import ROWS, Row
from .stored import Challenge

_ID_LENGTH = 16


class Turnout(NamedTuple):
    entrants: int
    winners: int
    pending: int  # attempts that have run out, and are not counted yet


def trace_id(challenge_id: str, player_id: str) -> str:
    """Under this, a board keeps how many attempts an erased player used. Otherwise erasing would buy new ones."""
    return tokens.derived_id(sha256(f"erased {challenge_id} {player_id}".encode()).digest())


class Leaderboards:
    def __init__(self, space: Keyspace) -> None:
        self.space = space
        # While an upgrade runs: rewrites those players' rows on a board, if an earlier format stored them.
        self.adopt: Callable[[str, Sequence[str]], None] | None = None

    def key(self, challenge_id: str, part: str) -> str:
        return self.space.keys.of("challenge", challenge_id, part)

    def projections(self, journal: Journal, only: Participation | None) -> Iterator["_Leaderboard"]:
        """A source for the ranking writer."""
        for participation in [only] if only else journal.participations.value.values():
            if self.space.clock() < participation.judging.expires_at:
                yield _Leaderboard(self, participation)

    def rows(self, challenge_id: str, *player_ids: str) -> list[Row]:
        """That of one who has not entered is empty."""
        if self.adopt:
            self.adopt(challenge_id, player_ids)
        sealed = self.space.read(self._rows(challenge_id).get_many(player_ids))
        return [_row(*pair) for pair in zip(player_ids, sealed, strict=True)]

    def readable_rows(self, challenge_id: str, player_ids: Sequence[str]) -> list[Row]:
        """For lists, in which one that cannot be read must not hide the rest. It too is empty."""
        if self.adopt:
            self.adopt(challenge_id, player_ids)
        found = self.space.read(self._rows(challenge_id).get_many(player_ids))
        return [_row_or_empty(*pair) for pair in in_slices(zip(player_ids, found, strict=True))]

    def trace(self, challenge_id: str, player_ids: Sequence[str]) -> Row:
        """`player_ids` are all that one person can have had."""
        traces = self.rows(challenge_id, *(trace_id(challenge_id, one) for one in player_ids))
        return max(traces, key=lambda trace: trace.spent)

    def keep_trace(self, challenge: Challenge, trace: Row) -> None:
        rows, erased = self._rows(challenge.id), Set(self.key(challenge.id, "erased"))
        life_ms = challenge.expires_at - self.space.clock()
        self.space.write(
            rows.put(trace.id, ROWS.encode(trace)), erased.add(trace.id), rows.keep(life_ms), erased.keep(life_ms)
        )

    def ranking(self, challenge_id: str, part: str = "ranks") -> Ranking:
        return Ranking(self.space, "challenge", challenge_id, part)

    def counts_for_organiser(self, challenge_id: str) -> dict[str, int]:
        sizes = [self._order(challenge_id, part).size() for part in ("ranks", "unranked", "flagged")]
        ranked, unranked, flagged = self.space.read_many(sizes)
        return {"finishers": ranked + unranked, "flagged": flagged}

    def neighbours(self, challenge_id: str, attempt: Attempt, most: int) -> list[Row]:
        """Those who last began an attempt from the same address, up to the start of this one."""
        if not attempt.address:
            return []
        addresses, later = self._order(challenge_id, "addresses"), f"{attempt.address} {attempt.started_at + 1:013}"
        members = self.space.read(addresses.beginning_with(attempt.address, most, past=later, descending=True))
        return self.readable_rows(challenge_id, list(dict.fromkeys(map(player_id_in, members))))

    def turnout(self, challenge_id: str) -> Turnout:
        sizes = [Set(self.key(challenge_id, part)).size() for part in ("erased", "winners")]
        overdue = self._order(challenge_id, "open").count(up_to=self.space.clock())
        rows, traces, winners, pending = self.space.read_many([self._rows(challenge_id).size(), *sizes, overdue])
        return Turnout(rows - traces, winners, pending)

    def count_open(self, challenge_ids: Sequence[str]) -> int:
        """Attempts at those challenges that are under way, or not counted yet."""
        return sum(self.space.read_many([self._order(one, "open").size() for one in challenge_ids]))

    def some_open(self, challenge_id: str, most: int) -> list[tuple[str, str]]:
        """Attempts that are not counted yet, chosen at random, each as its game's id and its owner's."""
        members = self.space.read(self._order(challenge_id, "open").random_members(most))
        return [(member[:_ID_LENGTH], member[-_ID_LENGTH:]) for member in members]

    def _rows(self, challenge_id: str) -> Hash:
        return Hash(self.key(challenge_id, "entrants"))

    def _order(self, challenge_id: str, part: str) -> SortedSet:
        return SortedSet(self.key(challenge_id, part))


class _Leaderboard:
    """One challenge's, as the ranking writer needs it."""

    def __init__(self, boards: Leaderboards, participation: Participation) -> None:
        self._boards = boards
        self._challenge_id = participation.challenge_id
        self._judging = participation.judging
        self.fences_key = self._key("fences")
        self.sections = [Section(self._key("entrants"), self._judging.expires_at, self._listings)]

    def rows(self, journal: Journal, banned: bool) -> list[Mapping[str, bytes]]:
        participation = journal.participation(self._challenge_id)
        entrants = participation.entrants if participation else []
        return [{entrant.id: ROWS.encode(Row.of(entrant, banned)) for entrant in entrants}]

    def _listings(self, player_id: str, sealed: bytes) -> Iterator[Listing]:
        row, judging = ROWS.decode(player_id, sealed), self._judging
        for attempt in row.attempts:
            if attempt.entry is None:
                yield Listing(self._key("open"), f"{attempt.game_id} {attempt.owner}", attempt.deadline(judging))
            if attempt.address:
                yield Listing(self._key("addresses"), f"{attempt.address} {attempt.started_at:013} {player_id}")
        if (best := row.entrant.best(judging)) and best.entry:
            member, is_barred = best.sort_key(judging) + player_id, row.disqualified or row.banned
            is_ranked = best.is_ranked(judging) and not is_barred
            yield Listing(self._key("ranks" if is_ranked else "unranked"), member)
            if is_ranked and best.entry.won:
                yield Listing(self._key("winners"), player_id, None)
            if (best.entry.suspect or best.has_signals) and not (best.reviewed or is_barred):
                yield Listing(self._key("flagged"), member)

    def _key(self, part: str) -> str:
        return self._boards.key(self._challenge_id, part)


def _row(player_id: str, sealed: bytes | None) -> Row:
    return ROWS.decode(player_id, sealed) if sealed else Row(player_id)


def _row_or_empty(player_id: str, sealed: bytes | None) -> Row:
    try:
        return _row(player_id, sealed)
    except Unreadable:
        return Row(player_id)
