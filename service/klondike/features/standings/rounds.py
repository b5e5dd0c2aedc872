"""Dealing a tournament's rounds, and showing the organiser those that have not opened."""

from typing import Any

from msgspec.structs import replace

from klondike.infra.core.clock import instant
from klondike.infra.core.errors import Problem, invalid

from ..challenges.assessor import Assessed
from ..challenges.requests import ChallengeRequest
from ..challenges.service import Challenges
from ..challenges.setups import Setup
from ..challenges.stored import Challenge
from ..challenges.views import setup_view
from ..games.deal_input import DealRequest
from ..games.views import deal_view
from ..series.previews import Previews


class Rounds:
    def __init__(self, challenges: Challenges, previews: Previews) -> None:
        self._challenges = challenges
        self._previews = previews

    def draft(
        self,
        tournament_id: str,
        round_id: str,
        request: ChallengeRequest,
        window: tuple[int, int],
        address: str,
        path: str = "",
    ) -> Challenge:
        """`path` is where in the body this request lies, for a refusal to name."""
        wanted = request.setup.deal
        if wanted.deal and wanted.winnable:
            dealt = self._assess(wanted, address, path)
        else:
            dealt = self._challenges.assessor.to_play(wanted, address)
        return replace(self._challenges.draft(round_id, request.setup, dealt, window), tournament=tournament_id)

    def preview(self, request: ChallengeRequest, address: str) -> dict[str, Any]:
        setup, window = request.setup, request.window(self._challenges.clock())
        return round_plan_view(setup, window, self._assess(setup.deal, address), is_chosen=bool(setup.deal.deal))

    def planned(self, round_id: str, address: str) -> dict[str, Any]:
        one = self._challenges.records.load(round_id)
        self._check_unopened(one)
        found = self._assess(one.setup.deal._replace(deal=one.deal, winnable=False, difficulty=None), address)
        found = found._replace(par=one.par or found.par, difficulty=one.difficulty or found.difficulty)
        return round_plan_view(one.setup, (one.opens_at, one.closes_at), found, is_chosen=bool(one.chosen_by))

    def change(self, tournament_id: str, round_id: str, request: ChallengeRequest, address: str) -> None:
        self._check_unopened(self._challenges.records.load(round_id))
        draft = self.draft(tournament_id, round_id, request, request.window(self._challenges.clock()), address)

        def changed(old: Challenge) -> Challenge:
            self._check_unopened(old)
            if (old.game_terms, old.winnable) != (draft.game_terms, draft.winnable):
                return draft
            par = min(filter(None, (old.par, draft.par)), default=None)
            return replace(draft, chosen_by=old.chosen_by, difficulty=old.difficulty, par=par)

        stored = self._challenges.records.update(round_id, changed)
        self._challenges.store(stored)  # which lists it for its new times
        self._challenges.schedule(stored, sooner=True)

    def _check_unopened(self, one: Challenge) -> None:
        if one.voided or one.status(self._challenges.clock()) != "scheduled":
            raise Problem("round_already_open", "This round has opened or been voided. Void it, and add another.")

    def _assess(self, wanted: DealRequest, address: str, path: str = "") -> Assessed:
        try:
            return self._previews.assess(wanted, address)
        except Problem as refusal:
            if errors := refusal.members.get("errors"):
                raise invalid({path + field: messages for field, messages in errors.items()}) from None
            raise


def round_plan_view(setup: Setup, window: tuple[int, int], found: Assessed, *, is_chosen: bool) -> dict[str, Any]:
    return {
        **setup_view(setup),
        "opens_at": instant(window[0]),
        "closes_at": instant(window[1]),
        **deal_view(found.deal),
        "dealt_by": "creator" if is_chosen else "server",
        "verdict": found.verdict,
        "difficulty": found.difficulty,
        "par": found.par,
        "solution": [action.as_json() for action in found.line] if found.verdict == "winnable" else None,
    }
