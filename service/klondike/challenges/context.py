"""What the routes of challenges and series work with."""

from dataclasses import dataclass
from typing import Any

from ..core.errors import Problem
from ..http.call import Call
from ..http.organiser import Organiser
from ..players.accounts import Accounts, Player
from ..storage.limits import Limits
from .calendar import Calendar
from .service import Challenges
from .stored import Challenge
from .views import challenge_view


@dataclass(frozen=True)
class Context:
    challenges: Challenges
    calendar: Calendar
    accounts: Accounts
    limits: Limits
    organiser: Organiser

    def find(self, challenge_id: str) -> Challenge:
        return self.calendar.challenge(challenge_id.strip().lower())

    def viewer(self, call: Call) -> Player | None:
        """None for the organiser, and for a caller without a token."""
        token = call.optional_bearer()
        try:
            return self.accounts.identify(token) if token else None
        except Problem:
            if self.organiser.is_calling(call):
                return None
            raise

    def view(self, challenge: Challenge, viewer: Player | None = None) -> dict[str, Any]:
        boards = self.challenges.boards
        self.challenges.settle(challenge)
        view = challenge_view(challenge, boards.turnout(challenge.id), self.challenges.clock())
        if viewer:
            view["attempts_left"] = max(0, challenge.terms.attempts - boards.attempts_used(challenge.id, viewer.id))
        return view
