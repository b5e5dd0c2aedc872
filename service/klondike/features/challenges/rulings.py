"""Disqualifying and reinstating entries."""

from collections.abc import Mapping
from typing import Any

from klondike.infra.core.errors import Missing
from klondike.results.journal import Journal
from klondike.results.journals import Journals

from ..notices.announcer import Announcer
from ..rankings.writer import RankingWriter
from .service import Challenges
from .stored import Challenge


class Rulings:
    def __init__(
        self, journals: Journals, rankings: RankingWriter, announcer: Announcer, challenges: Challenges
    ) -> None:
        self._announcer = announcer
        self._journals = journals
        self._rankings = rankings
        self._challenges = challenges
        self._clock = challenges.clock

    def rule(self, challenge: Challenge, player_id: str, disqualified: bool, reason: str | None) -> None:
        def amend(journal: Journal) -> None:
            participation = journal.participation(challenge.id)
            entrant = participation.entrant(player_id) if participation else None
            if not (participation and entrant):
                raise Missing("entry")
            entrant.rule(disqualified, reason)
            journal.restate(participation, self._clock())

        if self._journals.of(player_id).entrant(challenge.id, player_id) is None:
            raise Missing("entry")
        with (
            self._announcer.ruling(player_id, challenge.id),
            self._challenges.amending(challenge),
            self._rankings.promise(player_id),
        ):
            self._rankings.update(self._journals.amend(player_id, amend), challenge.participation())

    def describe(self, path: Mapping[str, str], body: Any) -> str:
        """For the log: what a ruling that is about to be made will do."""
        if body["disqualified"]:
            return "Disqualify an entry"
        participation = self._journals.of(path["player_id"]).participation(path["challenge_id"].strip().lower())
        entrant = participation.entrant(path["player_id"]) if participation else None
        is_ranked = participation and entrant and entrant.ranked(participation.judging)
        return "Let an entry stand" if is_ranked else "Reinstate an entry"
