"""Entering a challenge, and practising its deal."""

import contextlib
from collections.abc import Callable

from klondike.infra.core.clock import instant
from klondike.infra.core.errors import Missing, Problem
from klondike.infra.storage.limits import Limits
from klondike.results.entrants import Attempt, Entrant, Participation
from klondike.results.journal import Journal

from ..accounts.ids import PlayerIds
from ..accounts.lists import PlayerLists
from ..accounts.stored import Player
from ..games.results import game_result
from ..games.service import Games
from ..games.stored import StoredGame
from ..rankings.writer import RankingWriter
from . import evidence
from .counting import Counting
from .service import Challenges
from .stored import Challenge


class Attempts:
    admit_to_race: Callable[[Challenge, Player], str]  # which races provide

    def __init__(
        self,
        challenges: Challenges,
        games: Games,
        rankings: RankingWriter,
        counting: Counting,
        lists: PlayerLists,
        limits: Limits,
        ids: PlayerIds,
    ) -> None:
        self._boards = challenges.boards
        self._clock = challenges.clock
        self._games = games
        self._rankings = rankings
        self._counting = counting
        self._lists = lists
        self._limits = limits
        self._ids = ids

    def enter(self, new_id: str, challenge: Challenge, player: Player, address: str) -> StoredGame:
        """The player's attempt under way, or a new one with that id."""
        check_admitted(challenge, player)
        # An attempt that turns out to have ended is counted, which makes room for the next.
        for _ in range(3):
            attempt = self._claim(new_id, challenge, player, address)
            stored = self._games.loop.find(attempt.game_id) or self._deal(challenge, player, attempt)
            if attempt.game_id == new_id or not stored.is_over:
                return stored
            self._counting.count(game_result(stored))
        raise Problem("unavailable", "The last attempt is still being counted.")

    def practise(self, new_id: str, challenge: Challenge, owner: str, address: str) -> StoredGame:
        _check_not_voided(challenge)
        if not challenge.deal_is_public(self._clock()):
            raise Problem("challenge_not_open", f"The deal can be practised from {instant(challenge.public_at)}.")
        self._limits.spend_on_creating("game", address)
        return self._games.create(self._draft(new_id, challenge, owner=owner, known_deal=True))

    def _claim(self, new_id: str, challenge: Challenge, player: Player, address: str) -> Attempt:
        claimed: list[Attempt] = []
        promises = contextlib.ExitStack()

        # Resuming writes too, so that it waits for replicas as the first request did.
        def claim(journal: Journal) -> None:
            participation, now = journal.participation(challenge.id) or challenge.participation(), self._clock()
            participation.entrants = participation.entrants or [self._newcomer(challenge, journal, player)]
            entrant = participation.entrants[0]
            attempt = entrant.attempt(new_id) or entrant.under_way
            if attempt is None:
                _check_not_excluded(journal, participation)
                needs_grant = entrant.used >= challenge.terms.attempts
                if challenge.status(now) != "open" or (needs_grant and not journal.granted_attempts_left(challenge.id)):
                    raise self._refusal(challenge, entrant)
                journal.check_room(now)
                race = challenge.race
                if not (race and race.ladder):  # A ladder charges before it takes a stranger's seat.
                    self._limits.spend_on_creating("attempt", address)
                self._lists.add_challenge(player.id, challenge.id, challenge.expires_at)
                if race:
                    self.admit_to_race(challenge, player)
                started_at = challenge.opens_at if race and race.together else now
                attempt = Attempt(
                    new_id, player.id, started_at, address=evidence.address_mark(challenge.address_key, address)
                )
                if needs_grant:
                    journal.use_granted_attempt(challenge.id)
                    attempt.is_granted = True
                entrant.attempts.append(attempt)
                journal.note_begun(participation, now)
            # Not sooner, so that a refusal leaves nothing on the due list.
            promises.enter_context(self._rankings.promise(player.id))
            claimed.append(attempt)

        with promises:
            self._rankings.amend(player.id, claim, challenge.participation())
        return claimed[-1]

    def _newcomer(self, challenge: Challenge, journal: Journal, player: Player) -> Entrant:
        trace = self._boards.trace(challenge.id, self._ids.past_and_present(player))
        return Entrant(journal.id, [], trace.spent, trace.disqualified)

    def _deal(self, challenge: Challenge, player: Player, attempt: Attempt) -> StoredGame:
        """Also mends a crash that came between the claim and the game."""
        if attempt.entry:
            raise Missing("game")
        draft = self._draft(
            attempt.game_id,
            challenge,
            created_at=attempt.started_at,
            owner=attempt.owner,
            known_deal=challenge.chosen_by in player.ids,
            deadline=attempt.deadline(challenge.judging),
            secret_until=challenge.public_at,
            open_until=challenge.expires_at,
            hints_allowed=challenge.terms.hints,
            racer=self.admit_to_race(challenge, player) if challenge.race else None,
        )
        self._games.create(draft)
        return self._games.loop.current(draft.id)

    def _draft(self, game_id: str, challenge: Challenge, **fields: object) -> StoredGame:
        game, chosen = challenge.new_game(), challenge.chosen_by is not None
        fields |= {"challenge_id": challenge.id, "dealt_by_creator": chosen}
        fields |= {"winnable": challenge.winnable, "difficulty": challenge.difficulty}
        fields |= {"hint_limit": challenge.terms.hint_limit, "peek": challenge.terms.peek}
        return self._games.draft(game_id, game, challenge.variant, **fields)

    def _refusal(self, challenge: Challenge, entrant: Entrant) -> Problem:
        status, race = challenge.status(self._clock()), challenge.race
        if race and race.is_full and not (entrant.used or race.racers_among((entrant.id,))):
            return Problem("challenge_full")
        if status == "waiting":
            return Problem("challenge_not_open", "This race has not been started. Take a seat meanwhile.")
        if status == "scheduled":
            return Problem("challenge_not_open", f"This challenge opens at {instant(challenge.opens_at)}.")
        if status == "closed":
            return Problem("challenge_not_open", f"This challenge closed at {instant(challenge.closes_at)}.")
        return Problem("no_attempts_left", "You have used every attempt at this challenge.")


def check_admitted(challenge: Challenge, player: Player) -> None:
    player.check_standing()
    _check_not_voided(challenge)
    if player.is_guest and not challenge.terms.guests:
        raise Problem("forbidden", "This challenge is not open to guests.")
    if challenge.players and set(player.ids).isdisjoint(challenge.players):
        raise Problem("forbidden", "This challenge is open only to the players that it names.")


def _check_not_excluded(journal: Journal, participation: Participation) -> None:
    if contest := journal.excluding_contest(participation):
        refusal = f"The organiser has put you out of this {'series' if participation.day else 'tournament'}."
        raise Problem("forbidden", " ".join(filter(None, (refusal, journal.exclusions[contest]))))


def _check_not_voided(challenge: Challenge) -> None:
    if challenge.voided:
        raise Problem("challenge_not_open", "This challenge has been voided.")
