"""Disqualifying and reinstating entries, and voiding challenges."""

from msgspec.structs import replace

from klondike.infra.core.callers import Caller
from klondike.infra.core.errors import Missing, Problem
from klondike.results.due import Agenda

from .service import Challenges
from .stored import Challenge
from .streaks import VoidedDays
from .tallies import Tallies


class Rulings:
    def __init__(self, challenges: Challenges, voided_days: VoidedDays, tallies: Tallies, agenda: Agenda) -> None:
        self._challenges = challenges
        self._boards = challenges.boards
        self._voided_days = voided_days
        self._tallies = tallies
        self._agenda = agenda

    def rule(self, challenge: Challenge, player_id: str, disqualified: bool, reason: str | None) -> None:
        if not self._boards.entrants(challenge.id, player_id)[0].used:
            raise Missing("entry")
        with self._tallies.following(challenge, player_id):
            for draft in self._boards.drafts(challenge, player_id):
                draft.entrants[0].rule(disqualified, reason)
                if draft.commit():
                    break

    def void(self, challenge: Challenge, caller: Caller) -> None:
        if not (caller.is_organiser or caller.is_player(challenge.creator)):
            raise Problem("forbidden", "Only the organiser, or the player who created a challenge, can void it.")
        with self._agenda.promise("voiding", challenge.id):
            self._challenges.records.update(challenge.id, lambda old: replace(old, voided=True))
            self.finish_voiding(challenge.id)

    def finish_voiding(self, challenge_id: str) -> None:
        """Also the settler's chore, for a voiding that was cut short."""
        challenge = self._challenges.find(challenge_id)
        if challenge and challenge.voided:
            if challenge.day:
                self._voided_days.add(challenge.day)
            self._tallies.recount(challenge)
