"""Making a player's journal from what format 2 kept: their counters, their rows on boards, and their standings.

An account is adopted together with the guests that it had taken over, since a board has their attempts in its row.
"""

from collections.abc import Iterator, Mapping, Sequence
from typing import TypeAlias

from klondike.features.challenges.stored import Challenge
from klondike.features.games.results import counted_variant, game_result
from klondike.infra.core.errors import Problem
from klondike.infra.storage.codecs import Codec, Stored
from klondike.infra.storage.envelope import Unreadable
from klondike.infra.storage.retries import until_committed
from klondike.infra.storage.structures import Hash, SortedSet
from klondike.results.entrants import Attempt, Participation, series_contest, tournament_contest
from klondike.results.entries import Day, Entry
from klondike.results.journal import Journal, Rounds
from klondike.results.journals import open_seat
from klondike.results.marks import PLAYED, WON
from klondike.results.totals import Sum

from .counters import Counted, Counters, settled
from .old_player import DRAINED, OldPlayer
from .parts import Parts

_PAGE = 100
_Entered: TypeAlias = list[tuple[Challenge, Participation]]


class _Standing(Stored):
    """A row of format 2's standings. It lay under the id that entered, whoever had taken that over since."""

    id: str
    rounds: dict[str, tuple[bool, int, int]] = {}  # noqa: RUF012  # won, cards and milliseconds
    banned: bool = False


_STANDINGS = Codec("standing", _Standing)


class Adoption:
    def __init__(self, site: Parts) -> None:
        self._site = site
        self._space = site.space

    def adopt(self, player_id: str) -> None:
        """Do nothing if it has been done, even if the player has since been erased."""
        old = OldPlayer(self._site, player_id)
        for _ in until_committed():
            frozen_for = old.freeze(self._heir_of(player_id))
            if frozen_for == DRAINED or self._site.journals.records.find(player_id):
                return
            if frozen_for != player_id and player_id in self._site.journals.own(frozen_for).guests:
                # The heir's journal has the rest.
                emptied = Journal(player_id, heir=frozen_for, parcel=1)
                old.drain(frozen_for, old.counters(), emptied, self._open_seats(old, set()))
            else:
                self._adopt_with_guests(old, frozen_for)

    def _heir_of(self, player_id: str) -> str:
        (player,) = self._site.accounts.records.find_many([player_id])
        if player and player.merged_into:
            (heir,) = self._site.accounts.records.find_many([player.merged_into])
            return heir.id if heir and player_id in heir.guests else player_id
        return player_id

    def _adopt_with_guests(self, own: OldPlayer, frozen_for: str) -> None:
        (player,) = self._site.accounts.records.find_many([own.id])
        listed = [OldPlayer(self._site, one) for one in (player.guests if player else ())]
        family = [own, *(guest for guest in listed if guest.freeze(own.id) == own.id)]
        journal = Journal(own.id, guests={guest.id: 0 for guest in family[1:]})

        uncounted = {game_id for one in family for game_id in one.open_games()}
        counters, entered = [one.counters() for one in family], self._entered(journal.ids)
        attempts = {attempt.game_id for _, participation in entered for attempt in participation.attempts}
        other_times = self._times_of_solo_wins(journal.ids, uncounted)
        journal.add_totals(settled(counters, list(self._counted(entered, uncounted)), other_times))
        self._add_standings(journal, has_profile=player is not None)
        _mark_days_won(journal, counters)
        # As for a merge, this joins a guest's attempts to the player's where the deal is still secret.
        on_boards = Journal(own.id)
        on_boards.participations.value.update({challenge.id: one for challenge, one in entered})
        journal.take_in(on_boards, self._space.clock())

        own.drain(frozen_for, counters[0], journal, self._open_seats(own, attempts))
        if self._site.journals.records.find(own.id):
            for guest in family[1:]:
                self.adopt(guest.id)

    def _entered(self, player_ids: tuple[str, ...]) -> _Entered:
        entered = []
        for challenge in self._site.challenges.of_player(player_ids):
            rows = self._site.boards.readable_rows(challenge.id, player_ids)
            entrants = [row.entrant for row in rows if row.attempts]
            if entrants and self._space.clock() < challenge.expires_at:
                participation = Participation(challenge.id, challenge.judging, entrants)
                variant = counted_variant(challenge.variant, challenge.new_game())
                for attempt in participation.attempts:
                    if attempt.entry:
                        attempt.entry.variant = variant
                        attempt.entry.counts = not _knew_deal(challenge, attempt, player_ids)
                if challenge.voided and participation.contest_round:
                    self._site.voiding.rounds.add(*participation.contest_round)
                entered.append((challenge, participation))
        return entered

    def _counted(self, entered: _Entered, uncounted: set[str]) -> Iterator[Counted]:
        for challenge, participation in entered:
            for attempt in participation.attempts:
                if attempt.game_id not in uncounted:
                    # A result may have reached the counters and not yet the board.
                    entry = attempt.entry or self._entry_of(attempt.game_id)
                    if entry and entry.counts:
                        series = challenge.day.series if challenge.day else None
                        yield Counted(entry, series, challenge.rules.scoring == "vegas")

    def _entry_of(self, game_id: str) -> Entry | None:
        (stored,) = self._site.games.find_many([game_id])
        return game_result(stored).seats[0].entry if stored and stored.is_over else None

    def _times_of_solo_wins(self, player_ids: tuple[str, ...], uncounted: set[str]) -> Iterator[int]:
        """Of those whose games are still stored."""
        game_ids = [one for one in self._site.lists.newest_first(player_ids, "games") if one not in uncounted]
        for start in range(0, len(game_ids), _PAGE):
            for stored in self._site.games.find_many(game_ids[start : start + _PAGE]):
                if stored and stored.game.status == "won" and not stored.is_ranked:
                    entry = game_result(stored).seats[0].entry
                    if entry.won and entry.counts and entry.variant and not entry.suspect:
                        yield entry.elapsed_ms

    def _add_standings(self, journal: Journal, *, has_profile: bool) -> None:
        try:
            series = {series_contest(name): name for name in self._site.calendar.all()}
        except Unreadable:
            # The walk passes over one record that it cannot read. This one must stop it, or all standings would go.
            raise Problem("record_damaged") from None
        tournaments = SortedSet(self._space.keys.of("tournaments", "all")).by_score(above=self._space.clock())
        expiries = {tournament_contest(one): int(at) for one, at in self._space.read(tournaments).items()}
        contests = [*series, *expiries]
        lookups = [Hash(self._space.keys.of("standings", one, "rows")).get_many(journal.ids) for one in contests]
        for contest, found in zip(contests, self._space.read_many(lookups), strict=True):
            # The player's own result stands before a guest's. Only a profile can now say that they are banned.
            rows = [row for row in _standings(journal.ids, found) if has_profile or not row.banned]
            rounds = {name: figures for row in reversed(rows) for name, figures in row.rounds.items()}
            if rounds:
                sums: dict[str, Sum | None] = {name: Sum(1, int(won), *rest) for name, (won, *rest) in rounds.items()}
                journal.contests.value[contest] = Rounds(sums, expiries.get(contest))
            for date in rounds if contest in series else ():
                journal.mark_day(Day(series[contest], date), PLAYED)

    def _open_seats(self, old: OldPlayer, attempts: set[str]) -> Mapping[str, float]:
        seats = {open_seat("game", one): at for one, at in old.open_games().items() if one not in attempts}
        match_ids = self._site.lists.newest_first([old.id], "matches")
        for start in range(0, len(match_ids), _PAGE):
            for stored in filter(None, self._site.matches.find_many(match_ids[start : start + _PAGE])):
                # One that has ended is on the due list until it is counted, which may be what led here.
                if not stored.is_over or self._site.agenda.holds("match", stored.id):
                    taken = (number for number, seat in enumerate(stored.seats) if seat.player_id == old.id)
                    seats |= {open_seat("match", stored.id, number): stored.due_at for number in taken}
        return seats


def _knew_deal(challenge: Challenge, attempt: Attempt, player_ids: tuple[str, ...]) -> bool:
    return challenge.chosen_by in (player_ids if attempt.owner == player_ids[0] else (attempt.owner,))


def _standings(player_ids: Sequence[str], found: Sequence[bytes | None]) -> Iterator[_Standing]:
    for player_id, sealed in zip(player_ids, found, strict=True):
        try:
            if sealed:
                yield _STANDINGS.decode(player_id, sealed)
        except Unreadable:
            continue


def _mark_days_won(journal: Journal, counters: Sequence[Counters]) -> None:
    """A guest's win does not stand on a day that the standings count as lost."""
    for one in counters:
        for day in one.days_won():
            rounds = journal.contests.value.get(series_contest(day.series))
            counted = rounds.sums.get(day.date) if rounds else None
            if one is counters[0] or counted is None or counted.won:
                journal.mark_day(day, PLAYED | WON)
