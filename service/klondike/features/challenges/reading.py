"""What someone who looks at a challenge or its leaderboard is shown. It costs the same whatever is pending."""

import contextlib
from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from klondike.infra.core.callers import Caller
from klondike.infra.core.clock import instant
from klondike.infra.core.errors import Missing, Problem
from klondike.infra.storage.envelope import Unreadable
from klondike.infra.wire.paging import page_of

from ..accounts.stored import Player, player_of
from ..rankings.crowd import Crowd
from ..rankings.ranking import Batch, Ranking, Selection, check_viewer, read_page, sort_key_in
from ..rankings.sheets import Sheet, read_sheet
from . import views
from .attempts import Attempts
from .entrants import Entrant, Outcome
from .service import Challenges
from .stored import Challenge


class Reader:
    def __init__(self, challenges: Challenges, attempts: Attempts, crowd: Crowd) -> None:
        self._challenges = challenges
        self._boards = challenges.boards
        self._clock = challenges.clock
        self._attempts = attempts
        self._crowd = crowd

    def challenge(self, challenge: Challenge, viewer: Player | None = None) -> dict[str, Any]:
        view = views.challenge_view(challenge, self._boards.turnout(challenge.id), self._clock())
        return view | {"attempts_left": self._attempts.attempts_left(challenge, viewer)} if viewer else view

    def for_organiser(self, challenge: Challenge) -> dict[str, Any]:
        return self.challenge(challenge) | self._boards.counts_for_review(challenge.id)

    def for_caller(self, challenge: Challenge, caller: Caller) -> dict[str, Any]:
        return self.for_organiser(challenge) if caller.is_organiser else self.challenge(challenge, player_of(caller))

    def challenges_of(self, player: Player, query: Mapping[str, Any]) -> dict[str, Any]:
        """Those that they made or entered, the latest to open first."""

        def is_theirs(challenge: Challenge) -> bool:
            entrants = self._boards.entrants(challenge.id, *player.ids)
            return challenge.creator in player.ids or any(entrant.attempts for entrant in entrants)

        def view(challenge: Challenge) -> dict[str, Any]:
            me = self.leaderboard(challenge, {"limit": 1}, player)["me"]
            return self.challenge(challenge, player) | {"created": challenge.creator in player.ids, "me": me}

        known = sorted(self._challenges.of_player(player.ids), key=lambda one: (one.opens_at, one.id), reverse=True)
        page, has_more = page_of(filter(is_theirs, known), query)
        return {"challenges": list(map(view, page)), "has_more": has_more}

    def leaderboard(self, challenge: Challenge, query: Mapping[str, Any], viewer: Player | None) -> dict[str, Any]:
        mine = self._own_entrant(challenge, query, viewer)
        now, pending = self._clock(), self._boards.turnout(challenge.id).pending
        page = read_page(self._ranking(challenge, query), query, mine.member if mine else None)
        board = {
            "total": page.total,
            "pending": pending,
            "final": now >= challenge.public_at and not pending,
            "entries": list(self._entries(challenge, page.batch)),
            "has_more": page.has_more,
        }
        if viewer:
            board["me"] = mine and views.own_entry_view(challenge, mine, viewer.name, page.own_rank, page.total)
        return board

    def sheet(self, challenge: Challenge, query: Mapping[str, Any], caller: Caller) -> Sheet:
        mine, for_organiser = self._own_entrant(challenge, query, player_of(caller)), caller.is_organiser
        return read_sheet(
            challenge.id,
            self._ranking(challenge, query),
            partial(self._entries, challenge, for_organiser=for_organiser),
            views.ORGANISERS_COLUMNS if for_organiser else views.COLUMNS,
            query,
            mine.member if mine else None,
            for_organiser=for_organiser,
        )

    def top(self, challenge: Challenge, places: int) -> list[dict[str, Any]]:
        """With each player's `subject`."""
        batch = Batch(1, self._boards.ranking(challenge.id).members(0, places))
        return list(self._entries(challenge, batch, for_organiser=True))

    def entry_record(self, challenge: Challenge, player_id: str, caller: Caller) -> dict[str, Any]:
        if not (caller.is_organiser or challenge.deal_is_public(self._clock())):
            raise Problem("challenge_not_open", f"Records are secret until {instant(challenge.public_at)}.")
        (entrant,) = self._boards.entrants(challenge.id, player_id)
        if (best := entrant.best(challenge)) is None:
            raise Missing("entry")
        record = views.record_view(challenge, best, with_deal=True)
        return record | {"times": views.times_view(best)} if caller.is_organiser else record

    def _own_entrant(self, challenge: Challenge, query: Mapping[str, Any], viewer: Player | None) -> Entrant | None:
        check_viewer(query, viewer)
        return self._attempts.own_entrant(challenge, viewer) if viewer else None

    def _ranking(self, challenge: Challenge, query: Mapping[str, Any]) -> Ranking | Selection:
        if (players := self._crowd.chosen(query)) is None:
            return self._boards.ranking(challenge.id)
        ids = [one for player_ids in players for one in player_ids]
        members = {entrant.id: entrant.member for entrant in self._boards.readable_entrants(challenge.id, ids)}
        # A board that was final before a merge has the entry under the guest's id.
        firsts = (next(filter(None, map(members.get, player_ids)), None) for player_ids in players)
        return Selection(filter(None, firsts))

    def _entries(self, challenge: Challenge, batch: Batch, *, for_organiser: bool = False) -> Iterator[dict[str, Any]]:
        entrants = self._boards.readable_entrants(challenge.id, batch.player_ids)
        labels = self._crowd.labels(batch.player_ids, for_organiser=for_organiser)
        for rank, (member, entrant, label) in enumerate(zip(batch.members, entrants, labels, strict=True)):
            if outcome := self._outcome_ranked(challenge, entrant, sort_key_in(member)):
                yield {"rank": batch.first_rank + rank, **label, **outcome.figures()}

    def _outcome_ranked(self, challenge: Challenge, entrant: Entrant, sort_key: str) -> Outcome | None:
        """The one that had this place when the ranking was read. A better one, or a merge, may have come since."""
        outcome = entrant.outcome_with(challenge, sort_key)
        if outcome is None:
            with contextlib.suppress(Unreadable):
                (heir,) = self._boards.entrants(challenge.id, self._crowd.heir_id(entrant.id))
                return heir.outcome_with(challenge, sort_key)
        return outcome
