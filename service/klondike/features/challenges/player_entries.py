"""One player's entries in all challenges, as their journal has them."""

from collections.abc import Iterator, Mapping
from typing import Any

from klondike.infra.core.callers import Caller
from klondike.infra.core.errors import Missing
from klondike.infra.core.slices import in_slices
from klondike.infra.wire.paging import page_of
from klondike.results.entrants import Entrant
from klondike.results.journals import Journals

from .moderation import Moderation
from .reading import Reader
from .rulings import Rulings
from .service import Challenges
from .stored import Challenge


class PlayerEntries:
    def __init__(
        self, journals: Journals, challenges: Challenges, reader: Reader, moderation: Moderation, rulings: Rulings
    ) -> None:
        self._journals = journals
        self._challenges = challenges
        self._reader = reader
        self._moderation = moderation
        self._rulings = rulings

    def page(self, player_id: str, query: Mapping[str, Any], caller: Caller) -> dict[str, Any]:
        ended = (pair for pair in self._entered(player_id) if any(attempt.entry for attempt in pair[1].attempts))
        page, has_more = page_of(ended, query)
        entries = [
            view | {"challenge": self._reader.for_organiser(challenge)}
            for challenge, entrant in in_slices(page)
            for view in self._moderation.views(challenge, [entrant.id], caller)
        ]
        return {"entries": entries, "has_more": has_more}

    def rule(self, player_id: str, ruling: Mapping[str, Any]) -> None:
        """`ruling` holds disqualified, and may hold reason, tournament and series."""

        def is_covered(challenge: Challenge) -> bool:
            its = {"tournament": challenge.tournament, "series": challenge.day and challenge.day.series}
            return all(ruling[name].lower() == value for name, value in its.items() if name in ruling)

        covered = [(challenge, entrant) for challenge, entrant in self._entered(player_id) if is_covered(challenge)]
        if not covered:
            raise Missing("entry")
        for challenge, entrant in covered:
            if entrant.disqualified != ruling["disqualified"]:
                self._rulings.rule(challenge, entrant.id, ruling["disqualified"], ruling.get("reason"))

    def _entered(self, player_id: str) -> Iterator[tuple[Challenge, Entrant]]:
        """The latest to open first. A guest whom they took over may be a second entrant in one challenge."""
        participations = self._journals.of(player_id).participations.value
        challenges = self._challenges.find_many(list(participations))
        for challenge in sorted(challenges, key=lambda one: (one.opens_at, one.id), reverse=True):
            yield from ((challenge, entrant) for entrant in participations[challenge.id].entrants)
