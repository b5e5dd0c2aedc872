"""Creating and entering challenges."""

from ..core.clock import instant
from ..core.errors import Problem
from ..games.deal_input import DealRequest
from ..games.dealer import choose_deal
from ..games.service import Games
from ..games.stored import Attempt, Day, StoredGame
from ..players.accounts import Player
from ..players.tallies import Tallies
from ..solver_pool.winnable import WinnableDeals
from .boards import Boards, Claim
from .stored import Challenge, Terms


class Challenges:
    def __init__(self, boards: Boards, games: Games, tallies: Tallies, pool: WinnableDeals, ttl_seconds: int) -> None:
        self.boards = boards
        self.clock = games.clock
        self.ttl_ms = ttl_seconds * 1000
        self._games = games
        self._tallies = tallies
        self._pool = pool

    def create(
        self,
        challenge_id: str,
        request: DealRequest,
        terms: Terms,
        window: tuple[int, int],
        *,
        day: Day | None = None,
        creator: str | None = None,
        caller: str | None = None,
    ) -> Challenge:
        """If the id is taken, as when instances race at midnight, the challenge that got there first stands."""
        deal = choose_deal(request, self._pool, caller)
        variant, rules, chosen, winnable, difficulty = request
        expires_at = max(self.clock(), window[1] + terms.time_limit_seconds * 1000) + self.ttl_ms
        challenge = Challenge(
            challenge_id, deal, rules, terms, day, variant, winnable, difficulty, creator if chosen else None,
            *window, expires_at,
        )  # fmt: skip
        return self.boards.challenges.create(challenge_id, challenge)

    def settle(self, challenge: Challenge) -> None:
        self.boards.settle(challenge, self._games)

    def enter(self, challenge: Challenge, player: Player) -> tuple[StoredGame, bool]:
        """The player's attempt under way, or a new one, and whether it is new."""
        player.check_standing()
        if player.is_guest and not challenge.terms.guests:
            raise Problem("forbidden", "This challenge is not open to guests.")
        self._tallies.note_challenge(player.id, challenge.id, challenge.expires_at, self.clock())
        # An attempt that turns out to have ended is counted, which makes room for the next.
        for _ in range(3):
            claim = self.boards.claim(challenge, player.id, self.clock())
            if claim is None:
                raise self._refusal(challenge)
            # Creating is harmless if the game exists, and mends a crash that came between claim and game.
            self._games.create(self._attempt(challenge, player, claim))
            stored = self._games.current(claim.game_id)
            if claim.is_new or not stored.game.is_over:
                return stored, claim.is_new
            self._games.count(stored)
        raise Problem("unavailable", "The last attempt is still being counted.")

    def practise(self, challenge: Challenge, owner: str | None) -> StoredGame:
        if self.clock() < challenge.public_at:
            raise Problem("challenge_not_open", f"The deal can be practised from {instant(challenge.public_at)}.")
        draft = self._games.draft(challenge.deal, challenge.rules, challenge.variant, chosen=True, owner=owner)
        draft.challenge_id = challenge.id
        return self._games.create(draft)

    def _attempt(self, challenge: Challenge, player: Player, claim: Claim) -> StoredGame:
        chosen = challenge.chosen_by in player.ids
        draft = self._games.draft(
            challenge.deal, challenge.rules, challenge.variant, chosen=chosen, owner=claim.player_id
        )
        draft.id, draft.created_at, draft.challenge_id = claim.game_id, claim.started_at, challenge.id
        deadline = claim.started_at + challenge.terms.time_limit_seconds * 1000
        draft.attempt = Attempt(
            deadline, challenge.public_at, challenge.expires_at, challenge.terms.hints, challenge.day
        )
        return draft

    def _refusal(self, challenge: Challenge) -> Problem:
        status = challenge.status(self.clock())
        if status == "scheduled":
            return Problem("challenge_not_open", f"This challenge opens at {instant(challenge.opens_at)}.")
        if status == "closed":
            return Problem("challenge_not_open", f"This challenge closed at {instant(challenge.closes_at)}.")
        return Problem("no_attempts_left", "You have used every attempt at this challenge.")
