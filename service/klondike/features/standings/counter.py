"""Keeping standings in step with boards and with players. Every step copies the truth, so any may be repeated."""

import contextlib
import random
import time
from collections.abc import Callable, Iterable, Iterator

from klondike.infra.storage.envelope import Unreadable
from klondike.infra.storage.store import StoreDown
from klondike.results.due import Agenda

from ..accounts.service import Accounts
from ..accounts.stored import Player
from ..challenges.service import Challenges
from ..challenges.stored import Challenge
from .ledger import Draft, Ledger
from .periods import Contest
from .sums import Row
from .tournaments import Tournaments

_MOST_TRIES = 200
_RECOUNTED_AT_ONCE = 100


class Counter:
    """The `Tallies` of challenges."""

    def __init__(
        self, ledger: Ledger, challenges: Challenges, tournaments: Tournaments, accounts: Accounts, agenda: Agenda
    ) -> None:
        self._ledger = ledger
        self._space = ledger.space
        self._challenges = challenges
        self._tournaments = tournaments
        self._accounts = accounts
        self._agenda = agenda

    def follow(self, challenge: Challenge, player_id: str) -> None:
        if (contest := self._contest_of(challenge)) is None:
            return
        round_name = challenge.day.date if challenge.day else challenge.id

        def copy_entries(rows: list[Row]) -> list[str]:
            current = self._challenges.records.find(challenge.id)
            entrants = self._challenges.boards.entrants(challenge.id, *(row.id for row in rows))
            if current is None or not any(entrant.used for entrant in entrants):
                return []  # The board has expired, and what it came to stands.
            for row, entrant in zip(rows, entrants, strict=True):
                if not current.voided and (outcome := entrant.allowed_outcome(current)):
                    row.rounds[round_name] = outcome.won, outcome.cards, outcome.elapsed_ms
                else:
                    row.rounds.pop(round_name, None)
            return [round_name]

        self.revise(contest, player_id, copy_entries)

    @contextlib.contextmanager
    def following(self, challenge: Challenge, player_id: str) -> Iterator[None]:
        if not (challenge.day or challenge.tournament):
            yield
            return
        with self._agenda.promise("standing", f"{challenge.id} {player_id}"):
            yield
            self.follow(challenge, player_id)

    def finish_following(self, subject: str) -> None:
        """The settler's chore, for a change to an entry that was cut short."""
        challenge_id, player_id = subject.split()
        if challenge := self._challenges.find(challenge_id):
            self.follow(challenge, player_id)

    def recount(self, challenge: Challenge) -> None:
        if again_at := self.recount_some(challenge.id):
            self._agenda.put("recount", challenge.id, again_at)

    def recount_some(self, challenge_id: str) -> int | None:
        """Also the settler's chore. It notes how far it has got, and starts again once the challenge is voided."""
        challenge, boards = self._challenges.find(challenge_id), self._challenges.boards
        if challenge is None or self._contest_of(challenge) is None:
            return None
        key, now = boards.key(challenge_id, "recount_void" if challenge.voided else "recount"), self._space.clock()
        cursor, player_ids = boards.scan(challenge_id, int(self._space.store.read("GET", key) or 0), _RECOUNTED_AT_ONCE)
        for player_id in player_ids:
            with contextlib.suppress(Unreadable):
                self.follow(challenge, player_id)
        self._space.writes().add("SET", key, cursor).keep(challenge.expires_at - now, key).apply()
        return now if cursor else None

    def revise(self, contest: Contest, player_id: str, change: Callable[[list[Row]], Iterable[str]]) -> None:
        """`change` alters the rows of all of that player's ids, and returns the rounds to add up again."""
        ids = [player_id]
        for _ in range(_MOST_TRIES):
            draft, profiles = Draft(self._ledger, contest, ids), self._profiles(player_id)
            if list(profiles) != ids:
                ids = list(profiles)
                continue
            for row, profile in zip(draft.rows, profiles.values(), strict=True):
                row.banned = profile.banned if profile else row.banned
            if draft.commit(change(draft.rows)):
                return
            time.sleep(random.uniform(0, 0.005))
        raise StoreDown("Too many writers on one standing.")

    def _profiles(self, player_id: str) -> dict[str, Player | None]:
        """Of whoever has that id's results, and then of their guests."""
        records = self._accounts.records
        player = records.find(player_id)
        if player and player.merged_into and (heir := records.find(player.merged_into)) and player_id in heir.guests:
            player = heir
        if player is None:
            return {player_id: None}
        return {player.id: player, **dict(zip(player.guests, records.find_many(list(player.guests)), strict=True))}

    def _contest_of(self, challenge: Challenge) -> Contest | None:
        if challenge.day:
            return Contest.of_series(challenge.day.series, self._space.clock())
        return self._tournaments.contest(challenge.tournament) if challenge.tournament else None
