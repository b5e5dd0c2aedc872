"""Giving a player a game on a ladder: in a stranger's race, or else in a new one."""

import contextlib
from collections.abc import Iterator

from msgspec.structs import replace

from klondike.infra.core import tokens
from klondike.infra.core.clock import DAY_MS
from klondike.infra.core.errors import Missing, Problem
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.limits import Limits
from klondike.infra.storage.retries import until_committed
from klondike.infra.storage.structures import String
from klondike.results.journal import Journal
from klondike.results.journals import Journals
from klondike.results.ratings import Rating

from ..accounts.service import Accounts
from ..accounts.stored import Player
from ..challenges import evidence
from ..challenges.assessor import Assessed
from ..challenges.attempts import Attempts
from ..challenges.race import ERASED, Race, Racer
from ..challenges.service import Challenges
from ..challenges.stored import Challenge
from ..games.dealer import Dealer
from ..games.stored import StoredGame
from ..races.changes import race_of
from ..races.seats import Seats
from .service import Ladder
from .waiting import WAIT_MS, Entrance, WaitingRace, WaitingRoom, player_mark

# A keen player races many times a day, and their journal holds each race for as long as it can be ruled on.
RACE_LIFE_MS = 7 * DAY_MS
_ENTERING_MS = 8000


class Pairer:
    def __init__(
        self,
        space: Keyspace,
        challenges: Challenges,
        attempts: Attempts,
        seats: Seats,
        dealer: Dealer,
        accounts: Accounts,
        journals: Journals,
        limits: Limits,
    ) -> None:
        self._space = space
        self._challenges = challenges
        self._attempts = attempts
        self._seats = seats
        self._dealer = dealer
        self._accounts = accounts
        self._journals = journals
        self._limits = limits

    def enter(self, game_id: str, ladder: Ladder, player: Player, address: str, likely_address: str) -> StoredGame:
        """Their game that is under way, or a new one with that id. `address` is charged, and the other pairs."""
        player.check_standing()
        with self._one_at_a_time(ladder, player):
            journal = self._journals.of(player.id)
            if game := self._under_way(game_id, ladder, journal, player, address):
                return game
            if ladder.retired:
                raise Problem("not_found", "This ladder is retired, and opens no more races.")
            if player.is_guest and not ladder.terms.guests:
                raise Problem("forbidden", "This ladder is not open to guests.")
            # A refusal must come before a stranger's seat is taken.
            journal.check_room(self._space.clock())
            self._limits.spend_on_creating("attempt", address)
            rating = journal.ratings.get(ladder.id, Rating())
            mark = evidence.address_mark(ladder.address_key, likely_address)
            entrance = Entrance(rating.points, mark, [player_mark(ladder, one) for one in player.ids])
            racer, room = (
                Racer(player.id, rating=(rating.mu, rating.sigma), address=mark),
                WaitingRoom(self._space, ladder.id),
            )
            if joined := self._join(ladder, room, entrance, player, racer):
                return self._attempts.enter(game_id, joined, player, address)
            self._limits.spend_on_creating("game", address)  # for the race's own record
            opened = self._open(ladder, racer, address)
            game = self._attempts.enter(game_id, opened, player, address)
            room.add(WaitingRace(opened.id, opened.opens_at, mark, entrance.players[0]), rating.points)
            return game

    def _under_way(
        self, game_id: str, ladder: Ladder, journal: Journal, player: Player, address: str
    ) -> StoredGame | None:
        for challenge in self._challenges.find_many(list(journal.under_way)) if journal.under_way else ():
            if challenge.race and challenge.race.ladder == ladder.id and not challenge.voided:
                # If its time has run out, this counts it, and then finds no attempt left.
                with _passing_over("no_attempts_left", "challenge_not_open"):
                    return self._attempts.enter(game_id, challenge, player, address)
        return None

    def _join(
        self, ladder: Ladder, room: WaitingRoom, entrance: Entrance, player: Player, racer: Racer
    ) -> Challenge | None:
        for waiting in room.to_try(entrance):
            challenge = self._challenges.find(waiting.challenge_id)
            if challenge is None or challenge.voided or not _is_waiting_for_rivals(race_of(challenge)):
                room.remove(waiting)
                continue
            others = race_of(challenge).racers
            heirs = self._accounts.heirs_of([other.player_id for other in others])
            rivals = [player_mark(ladder, one) for heir in heirs if heir for one in heir.ids]
            is_stranger = all(
                other.address != entrance.address and other.player_id not in player.ids for other in others
            )
            is_admitted = challenge.terms.guests or not player.is_guest
            if is_stranger and is_admitted and room.note_meeting(entrance, rivals):
                with _passing_over("challenge_full", "challenge_not_open"), contextlib.suppress(Missing):
                    joined = self._seats.add(challenge.id, player, racer, beside=len(others))
                    if race_of(joined).is_full:
                        room.remove(waiting)
                    return joined
                room.forget_meeting(entrance, rivals)
        return None

    def _open(self, ladder: Ladder, racer: Racer, address: str) -> Challenge:
        dealt, now = Assessed(self._dealer.choose(ladder.setup.deal, address)), self._space.clock()
        draft = self._challenges.draft(tokens.new_id(), ladder.setup, dealt, (now, now + WAIT_MS))
        race = Race(ladder.seats, racers=(racer,), ladder=ladder.id)
        expires_at = min(draft.expires_at, draft.public_at + RACE_LIFE_MS)
        return self._challenges.store(replace(draft, race=race, address_key=ladder.address_key, expires_at=expires_at))

    @contextlib.contextmanager
    def _one_at_a_time(self, ladder: Ladder, player: Player) -> Iterator[None]:
        """So that a player's two tabs get the same game."""
        turn = String(self._space.keys.of("ladder", ladder.id, f"entering:{player_mark(ladder, player.id)}"))
        for _ in until_committed():
            if self._space.write(turn.if_absent(), turn.put(1, _ENTERING_MS)):
                break
        try:
            yield
        finally:
            self._space.write(turn.delete())


def _is_waiting_for_rivals(race: Race) -> bool:
    return not race.is_full and all(racer.player_id != ERASED for racer in race.racers)


@contextlib.contextmanager
def _passing_over(*codes: str) -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        if problem.code not in codes:
            raise
