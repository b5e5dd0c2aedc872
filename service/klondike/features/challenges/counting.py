"""Counting an attempt that has ended: its entry goes in its player's journal, and from there into the rankings."""

import contextlib

from klondike.infra.storage.envelope import Unreadable
from klondike.results.entrants import Attempt, Entrant, Participation
from klondike.results.entries import Entry, Result
from klondike.results.journal import Journal

from ..games.results import counted_variant
from ..games.service import Games
from ..rankings.writer import RankingWriter
from .evidence import Evidence
from .par import Pars
from .plays import Play
from .rows import Row
from .service import Challenges
from .stored import Challenge

_CLOSED_AT_ONCE = 20
_RECENT_MS = 60_000


class Counting:
    def __init__(
        self,
        challenges: Challenges,
        games: Games,
        rankings: RankingWriter,
        evidence: Evidence,
        pars: Pars,
    ) -> None:
        self._challenges = challenges
        self._boards = challenges.boards
        self._clock = challenges.clock
        self._games = games
        self._rankings = rankings
        self._evidence = evidence
        self._pars = pars

    def count(self, result: Result) -> None:
        """A consumer. It gives an attempt its entry, so a repeat only ranks the player again."""
        if result.ranked and (challenge := self._terms_of(str(result.challenge_id))):
            ((player_id, entry),) = result.seats
            self._record(challenge, str(player_id), Play(result.id, result.log, result.times), entry)
            if entry.won:
                self._pars.note_win(challenge, entry.moves + entry.undos)

    def own_row(self, challenge: Challenge, player_ids: tuple[str, ...]) -> Row | None:
        """An attempt of theirs that has run out is counted first. A guest's row is theirs if they have none."""
        rows, judging = self._boards.rows(challenge.id, *player_ids), challenge.judging
        attempt = rows[0].entrant.under_way
        if attempt and attempt.deadline(judging) <= self._clock():
            with contextlib.suppress(Unreadable):
                self._close(challenge, attempt.game_id, attempt.owner)
            rows = self._boards.rows(challenge.id, *player_ids)
        return next((row for row in rows if row.entrant.best(judging)), None)

    def close_some(self, challenge: Challenge) -> int:
        """From `public_at`: count a few of the attempts that their games did not close, and return how many."""
        closed = 0
        for game_id, owner in self._boards.some_open(challenge.id, _CLOSED_AT_ONCE):
            with contextlib.suppress(Unreadable):  # It stays pending, and its own place on the due list logs it.
                self._close(challenge, game_id, owner)
                closed += 1
        return closed

    def _terms_of(self, challenge_id: str) -> Challenge | None:
        """An old copy will do: what judges an attempt never changes, and par only falls."""
        return self._challenges.records.cached(challenge_id, _RECENT_MS) or self._challenges.find(challenge_id)

    def _close(self, challenge: Challenge, game_id: str, owner: str) -> None:
        """Count an attempt whose deadline has passed. It stays open on the board until all is done."""
        if self._games.loop.settle(game_id) is None:
            self._record(challenge, owner, Play(game_id), None)

    def _record(self, challenge: Challenge, player_id: str, play: Play, entry: Entry | None) -> None:
        """Without an entry, the attempt's game was never stored, or is gone from Redis."""

        def give_entry(journal: Journal) -> bool:
            participation = journal.participation(challenge.id)
            found = _uncounted(participation, play.id) if participation else None
            if not (participation and found):
                return False
            entrant, attempt = found
            attempt.entry = entry or _entry_of_no_game(challenge, attempt, journal)
            attempt.place = journal.place_game(attempt.entry)
            # Attempts that run out come in crowds, so the signals of those that lost wait for the organiser to look.
            if attempt.entry.won:
                play.signals = self._evidence.signals(challenge, entrant, attempt, play)
                attempt.has_signals = bool(play.signals)
            if play.log:
                self._evidence.plays.keep(challenge, play)
            journal.note_ended(participation, attempt, self._clock())
            return True

        self._rankings.amend(player_id, give_entry, challenge.participation())


def _uncounted(participation: Participation, game_id: str) -> tuple[Entrant, Attempt] | None:
    for entrant in participation.entrants:
        if (attempt := entrant.attempt(game_id)) and attempt.entry is None:
            return entrant, attempt
    return None


def _entry_of_no_game(challenge: Challenge, attempt: Attempt, journal: Journal) -> Entry:
    game, judging = challenge.new_game(), challenge.judging
    return Entry(
        won=False,
        cards=0,
        ended_at=attempt.deadline(judging),
        elapsed_ms=judging.time_limit_ms,
        score=game.score(),
        variant=counted_variant(challenge.variant, game),
        counts=challenge.chosen_by not in journal.ids,
        time_up=True,
    )
