"""One player's entries in all challenges, as their journal has them."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from klondike.infra.core.callers import Caller
from klondike.infra.core.errors import Missing
from klondike.infra.core.slices import in_slices
from klondike.infra.wire.paging import page_of
from klondike.results.entrants import Entrant, series_contest, tournament_contest
from klondike.results.journal import Journal
from klondike.results.journals import Journals

from ..accounts.keepers import Keeper
from ..accounts.service import Accounts
from ..accounts.stored import Player
from .moderation import Moderation
from .reading import Reader
from .rulings import Rulings
from .service import Challenges
from .stored import Challenge

_CONTESTS = {"tournament": tournament_contest, "series": series_contest}


class PlayerEntries(Keeper):
    def __init__(
        self,
        accounts: Accounts,
        journals: Journals,
        challenges: Challenges,
        reader: Reader,
        moderation: Moderation,
        rulings: Rulings,
    ) -> None:
        self._accounts = accounts
        self._journals = journals
        self._challenges = challenges
        self._reader = reader
        self._moderation = moderation
        self._rulings = rulings

    def page(self, player_id: str, query: Mapping[str, Any], caller: Caller) -> dict[str, Any]:
        if not (self._accounts.find(player_id) or self._journals.records.find(player_id)):
            raise Missing("player")
        ended = (pair for pair in self._entered(player_id) if any(attempt.entry for attempt in pair[1].attempts))
        page, has_more = page_of(ended, query)
        entries = [
            view | {"challenge": self._reader.for_organiser(challenge)}
            for challenge, entrant in in_slices(page)
            for view in self._moderation.views(challenge, [entrant.id], caller)
        ]
        return {"entries": entries, "exclusions": self._exclusions(player_id), "has_more": has_more}

    def rule(self, player_id: str, ruling: Mapping[str, Any]) -> None:
        """`ruling` holds disqualified, and may hold reason, tournament and series."""

        def is_covered(challenge: Challenge) -> bool:
            its = {"tournament": challenge.tournament, "series": challenge.day and challenge.day.series}
            return all(ruling[name].lower() == value for name, value in its.items() if name in ruling)

        covered = any(is_covered(challenge) for challenge, _ in self._entered(player_id))
        named = {contest_of(ruling[name].lower()) for name, contest_of in _CONTESTS.items() if name in ruling}

        def set_exclusions(journal: Journal) -> bool:
            before = journal.exclusions
            if ruling["disqualified"]:
                journal.exclusions = dict.fromkeys(named if covered else (), ruling.get("reason")) | before
            else:
                journal.exclusions = {one: why for one, why in before.items() if named and one not in named}
            if not covered and named.isdisjoint(before) and journal.exclusions == before:
                raise Missing("entry")
            return journal.exclusions != before

        # First, so that no attempt begins between the listing of their entries and the last ruling.
        self._journals.amend(player_id, set_exclusions)
        for challenge, entrant in self._entered(player_id):
            if is_covered(challenge) and entrant.disqualified != ruling["disqualified"]:
                self._rulings.rule(challenge, entrant.id, ruling["disqualified"], ruling.get("reason"))

    def follow(self, player: Player) -> None:
        """A merge can join someone who is out of a contest to entries in it. Any that was reinstated stays."""
        journal = self._journals.of(player.id)
        for challenge, entrant in self._entered(player.id) if journal.exclusions else ():
            contest = journal.excluding_contest(challenge.participation())
            if contest and not entrant.disqualified and not all(one.reviewed for one in entrant.attempts):
                self._rulings.rule(challenge, entrant.id, True, journal.exclusions[contest])

    def export(self, player: Player) -> Mapping[str, Iterable[Any]]:
        exclusions = self._exclusions(player.id)
        return {"exclusions": exclusions} if exclusions else {}

    def _exclusions(self, player_id: str) -> list[dict[str, str | None]]:
        return [
            {name: contest.removeprefix(contest_of("")), "reason": reason}
            for contest, reason in self._journals.of(player_id).exclusions.items()
            for name, contest_of in _CONTESTS.items()
            if contest.startswith(contest_of(""))
        ]

    def _entered(self, player_id: str) -> Iterator[tuple[Challenge, Entrant]]:
        """The latest to open first. A guest whom they took over may be a second entrant in one challenge."""
        participations = self._journals.of(player_id).participations.value
        challenges = self._challenges.find_many(list(participations))
        for challenge in sorted(challenges, key=lambda one: (one.opens_at, one.id), reverse=True):
            yield from ((challenge, entrant) for entrant in participations[challenge.id].entrants)
