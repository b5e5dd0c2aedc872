"""An attempt's life: entering, and being counted on its board."""

import contextlib
from hashlib import sha256

from klondike.infra.core import tokens
from klondike.infra.core.clock import instant
from klondike.infra.core.errors import Missing, Problem
from klondike.infra.storage.envelope import Unreadable
from klondike.infra.storage.limits import Limits
from klondike.results.values import GameResult, Result

from ..accounts.lists import PlayerLists
from ..accounts.service import Accounts
from ..accounts.stored import Player
from ..games.service import Games
from ..games.stored import StoredGame
from ..players.stats import Stats
from . import evidence
from .entrants import Attempt, Entrant, Outcome
from .service import Challenges
from .stored import Challenge
from .tallies import Tallies

_CLOSED_AT_ONCE = 20


def erased_id(challenge_id: str, player_id: str) -> str:
    """Under this, a board keeps how many attempts an erased player used. Otherwise erasing would buy new ones."""
    return tokens.derived_id(sha256(f"erased {challenge_id} {player_id}".encode()).digest())


class Attempts:
    def __init__(
        self,
        challenges: Challenges,
        games: Games,
        accounts: Accounts,
        lists: PlayerLists,
        stats: Stats,
        limits: Limits,
        tallies: Tallies,
    ) -> None:
        self._challenges = challenges
        self._boards = challenges.boards
        self._clock = challenges.clock
        self._games = games
        self._accounts = accounts
        self._lists = lists
        self._stats = stats
        self._limits = limits
        self._tallies = tallies

    def enter(self, new_id: str, challenge: Challenge, player: Player, address: str) -> StoredGame:
        """The player's attempt under way, or a new one with that id."""
        player.check_standing()
        _check_not_voided(challenge)
        if player.is_guest and not challenge.terms.guests:
            raise Problem("forbidden", "This challenge is not open to guests.")
        self._lists.add_challenge(player.id, challenge.id, challenge.expires_at)
        # An attempt that turns out to have ended is counted, which makes room for the next.
        for _ in range(3):
            attempt = self._claim(new_id, challenge, player, address)
            stored = self._games.tables.find(attempt.game_id) or self._deal(challenge, player, attempt)
            if attempt.game_id == new_id or not stored.is_over:
                return stored
            self.count(stored.result())
        raise Problem("unavailable", "The last attempt is still being counted.")

    def practise(self, new_id: str, challenge: Challenge, owner: str, address: str) -> StoredGame:
        _check_not_voided(challenge)
        if not challenge.deal_is_public(self._clock()):
            raise Problem("challenge_not_open", f"The deal can be practised from {instant(challenge.public_at)}.")
        self._limits.spend("games", address)
        return self._games.create(self._draft(new_id, challenge, owner=owner, known_deal=True))

    def attempts_left(self, challenge: Challenge, player: Player) -> int:
        if challenge.voided:
            return 0
        entrants = self._boards.entrants(challenge.id, *player.ids, erased_id(challenge.id, player.id))
        return max(0, challenge.terms.attempts - sum(entrant.used for entrant in entrants))

    def own_entrant(self, challenge: Challenge, player: Player) -> Entrant | None:
        """An attempt of theirs that has run out is counted first. A guest's entry is theirs if they have none."""
        entrants = self._boards.entrants(challenge.id, *player.ids)
        attempt = entrants[0].under_way
        if attempt and attempt.deadline(challenge.terms) <= self._clock():
            with contextlib.suppress(Unreadable):
                self._close(challenge, attempt.game_id, attempt.owner)
            entrants = self._boards.entrants(challenge.id, *player.ids)
        return next((entrant for entrant in entrants if entrant.best(challenge)), None)

    def count(self, result: Result) -> None:
        """A consumer. It gives an attempt its outcome, so a repeat finds nothing to do."""
        if not (isinstance(result, GameResult) and result.ranked and result.challenge_id and result.player_id):
            return
        if challenge := self._challenges.find(result.challenge_id):
            self._record(challenge, result.id, result.player_id, Outcome.of(result))
            self._tallies.follow(challenge, result.player_id)

    def close_some(self, challenge: Challenge) -> int:
        """From `public_at`: count a few of the attempts that their games did not close, and return how many."""
        closed = 0
        for game_id, owner in self._boards.some_open(challenge.id, _CLOSED_AT_ONCE):
            with contextlib.suppress(Unreadable):  # It stays pending, and its own place on the due list logs it.
                self._close(challenge, game_id, owner)
                closed += 1
        return closed

    def _claim(self, new_id: str, challenge: Challenge, player: Player, address: str) -> Attempt:
        for draft in self._boards.drafts(challenge, player.id, erased_id(challenge.id, player.id)):
            entrant, erased = draft.entrants
            entrant.take_over(erased)
            entrant.banned = False
            attempt = next((one for one in entrant.attempts if one.game_id == new_id), None) or entrant.under_way
            if attempt is None:
                now = self._clock()
                if challenge.status(now) != "open" or entrant.used >= challenge.terms.attempts:
                    raise self._refusal(challenge)
                self._limits.spend("games", address)
                attempt = Attempt(new_id, player.id, now, address=evidence.address_mark(challenge, address))
                entrant.attempts.append(attempt)
            # Resuming writes too, so that it waits for replicas as the first request did.
            if draft.commit():
                return attempt
        raise AssertionError("Drafts end by raising.")

    def _deal(self, challenge: Challenge, player: Player, attempt: Attempt) -> StoredGame:
        """Also mends a crash that came between the claim and the game."""
        if attempt.outcome:
            raise Missing("game")
        deadline = attempt.deadline(challenge.terms)
        if challenge.day:
            self._stats.note_playing(attempt.owner, challenge.day, deadline)
        draft = self._draft(
            attempt.game_id,
            challenge,
            created_at=attempt.started_at,
            owner=attempt.owner,
            known_deal=challenge.chosen_by in player.ids,
            deadline=deadline,
            secret_until=challenge.public_at,
            open_until=challenge.expires_at,
            hints_allowed=challenge.terms.hints,
        )
        self._games.create(draft)
        return self._games.tables.current(draft.id)

    def _draft(self, game_id: str, challenge: Challenge, **fields: object) -> StoredGame:
        game, chosen = challenge.new_game(), challenge.chosen_by is not None
        fields |= {"challenge_id": challenge.id, "dealt_by_creator": chosen}
        return self._games.draft(game_id, game, challenge.variant, **fields)

    def _close(self, challenge: Challenge, game_id: str, owner: str) -> None:
        """Count an attempt whose deadline has passed."""
        if self._games.tables.settle(game_id) is None:
            with self._tallies.following(challenge, owner):
                self._record(challenge, game_id, owner, None)

    def _record(self, challenge: Challenge, game_id: str, owner: str, outcome: Outcome | None) -> None:
        # A merge hands the guest over before it moves their attempts, so one of the two has it.
        if not self._record_for(owner, challenge, game_id, outcome):
            heir = self._accounts.heir_of(owner)
            if heir and heir.id != owner:
                self._record_for(heir.id, challenge, game_id, outcome)

    def _record_for(self, player_id: str, challenge: Challenge, game_id: str, outcome: Outcome | None) -> bool:
        """Whether the attempt is that player's."""
        for draft in self._boards.drafts(challenge, player_id):
            attempt = next((one for one in draft.entrants[0].attempts if one.game_id == game_id), None)
            if attempt is None or attempt.outcome:
                break
            attempt.outcome = outcome or Outcome.of_no_game(challenge, attempt.deadline(challenge.terms))
            # Attempts that run out come in crowds, so the signals of those that lost wait for the organiser to look.
            if attempt.outcome.won:
                attempt.outcome.signals = evidence.signals(self._boards, challenge, draft.entrants[0], attempt)
            if draft.commit():
                break
        return attempt is not None

    def _refusal(self, challenge: Challenge) -> Problem:
        status = challenge.status(self._clock())
        if status == "scheduled":
            return Problem("challenge_not_open", f"This challenge opens at {instant(challenge.opens_at)}.")
        if status == "closed":
            return Problem("challenge_not_open", f"This challenge closed at {instant(challenge.closes_at)}.")
        return Problem("no_attempts_left", "You have used every attempt at this challenge.")


def _check_not_voided(challenge: Challenge) -> None:
    if challenge.voided:
        raise Problem("challenge_not_open", "This challenge has been voided.")
