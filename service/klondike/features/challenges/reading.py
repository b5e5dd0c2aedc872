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
from klondike.results.entrants import Attempt, Judging
from klondike.results.entries import Entry
from klondike.results.journals import Journals

from ..accounts.stored import Player, player_of
from ..rankings.crowd import Crowd
from ..rankings.ranking import Ranking, RankRange, Selection, check_viewer, read_page, sort_key_in
from ..rankings.sheets import PROVISIONAL, Sheet, file_name, read_sheet
from . import views
from .counting import Counting
from .leaderboards import trace_id
from .plays import Plays
from .race import ERASED
from .rows import Row
from .service import Challenges
from .stored import Challenge


class Reader:
    def __init__(
        self, challenges: Challenges, counting: Counting, journals: Journals, plays: Plays, crowd: Crowd
    ) -> None:
        self._challenges = challenges
        self._boards = challenges.boards
        self._clock = challenges.clock
        self._counting = counting
        self._journals = journals
        self._plays = plays
        self._crowd = crowd

    def challenge(self, challenge: Challenge, viewer: Player | None = None) -> dict[str, Any]:
        view = views.challenge_view(challenge, self._boards.turnout(challenge.id), self._clock())
        return view | {"attempts_left": self.attempts_left(challenge, viewer)} if viewer else view

    def with_names(self, challenge: Challenge, viewer: Player | None = None) -> dict[str, Any]:
        """With its creator, and the players that it is for."""
        view, accounts = self.challenge(challenge, viewer), self._crowd.accounts
        if challenge.created_by:
            view["creator"] = accounts.labels([challenge.created_by])[0]
        if challenge.players:
            view["players"] = accounts.labels([one for one in challenge.players if one != ERASED])
        return view

    def for_organiser(self, challenge: Challenge) -> dict[str, Any]:
        return self.with_names(challenge) | self._boards.counts_for_organiser(challenge.id)

    def for_caller(self, challenge: Challenge, caller: Caller) -> dict[str, Any]:
        return self.for_organiser(challenge) if caller.is_organiser else self.with_names(challenge, player_of(caller))

    def challenges_of(self, player: Player, query: Mapping[str, Any]) -> dict[str, Any]:
        """Those that they made, entered, or have a seat or an invitation in, the latest to open first."""

        def is_theirs(challenge: Challenge) -> bool:
            rows = self._boards.rows(challenge.id, *player.ids)
            named = (challenge.creator, *challenge.players)
            is_seated = bool(challenge.race and challenge.race.racers_among(player.ids))
            return is_seated or any(one in player.ids for one in named) or any(row.attempts for row in rows)

        def view(challenge: Challenge) -> dict[str, Any]:
            me = self.leaderboard(challenge, {"limit": 1}, player)["me"]
            return self.with_names(challenge, player) | {"created": challenge.creator in player.ids, "me": me}

        known = sorted(self._challenges.of_player(player.ids), key=lambda one: (one.opens_at, one.id), reverse=True)
        page, has_more = page_of(filter(is_theirs, known), query)
        return {"challenges": list(map(view, page)), "has_more": has_more}

    def leaderboard(self, challenge: Challenge, query: Mapping[str, Any], viewer: Player | None) -> dict[str, Any]:
        mine = self._own_row(challenge, query, viewer)
        pending = self._boards.turnout(challenge.id).pending
        page = read_page(self._ranking(challenge, query), query, mine.member(challenge.judging) if mine else None)
        board: dict[str, Any] = {
            "total": page.total,
            "pending": pending,
            "final": self._is_final(challenge, pending),
            "entries": [entry for piece in page.ranks.pieces() for entry in self._entries(challenge, piece)],
            "has_more": page.has_more,
        }
        if viewer:
            board["me"] = mine and views.own_entry_view(challenge, mine.entrant, viewer.name, page.own_rank, page.total)
            if mine:
                board["me"] |= self._rating_change(challenge, mine.id)
        return board

    def sheet(self, challenge: Challenge, query: Mapping[str, Any], caller: Caller) -> Sheet:
        mine, for_organiser = self._own_row(challenge, query, player_of(caller)), caller.is_organiser
        is_closed = challenge.status(self._clock()) == "closed"
        is_provisional = is_closed and not self._is_final(challenge, self._boards.turnout(challenge.id).pending)
        about = [challenge.title or challenge.tournament_title or "challenge"] if challenge.day is None else []
        name = challenge.id if query["format"] == "csv" else file_name(*about, challenge.id, "leaderboard")
        return read_sheet(
            name + PROVISIONAL * is_provisional,
            self._ranking(challenge, query),
            partial(self._entries, challenge, for_organiser=caller.may("see_subjects")),
            views.columns_for(caller),
            query,
            mine.member(challenge.judging) if mine else None,
            for_organiser=for_organiser,
        )

    def top(self, challenge: Challenge, places: int) -> list[dict[str, Any]]:
        """With each player's `subject`."""
        ranks = RankRange(1, self._boards.ranking(challenge.id).members(0, places))
        return list(self._entries(challenge, ranks, for_organiser=True))

    def entry_record(self, challenge: Challenge, player_id: str, caller: Caller) -> dict[str, Any]:
        if not challenge.shows_play_to(caller, self._clock()):
            raise Problem("challenge_not_open", f"Records are secret until {instant(challenge.public_at)}.")
        entrant = self._journals.of(player_id).entrant(challenge.id, player_id)
        if not (entrant and (best := entrant.best(challenge.judging)) and best.entry):
            raise Missing("entry")
        play = self._plays.find(challenge.id, best.game_id)
        record = views.record_view(
            challenge, best.entry, play, with_deal=caller.may("see_deals") or challenge.deal_is_public(self._clock())
        )
        record["player"] = self._crowd.labels([player_id], for_organiser=False)[0]["player"]
        return record | {"times": views.times_view(best.entry, play)} if caller.is_organiser else record

    def _is_final(self, challenge: Challenge, pending: int) -> bool:
        return self._clock() >= challenge.public_at and not pending

    def attempts_left(self, challenge: Challenge, player: Player) -> int:
        if challenge.voided:
            return 0
        trace, *rows = self._boards.rows(challenge.id, trace_id(challenge.id, player.id), *player.ids)
        # Their own row, once they have one again, counts those from before an erasure too.
        by_the_terms = max(0, challenge.terms.attempts - max(trace.spent, sum(row.entrant.used for row in rows)))
        return by_the_terms + self._journals.of(player.id).granted_attempts_left(challenge.id)

    def _own_row(self, challenge: Challenge, query: Mapping[str, Any], viewer: Player | None) -> Row | None:
        check_viewer(query, viewer)
        return self._counting.own_row(challenge, viewer.ids) if viewer else None

    def _ranking(self, challenge: Challenge, query: Mapping[str, Any]) -> Ranking | Selection:
        if (players := self._crowd.chosen(query)) is None:
            return self._boards.ranking(challenge.id)
        ids, judging = [one for player_ids in players for one in player_ids], challenge.judging
        members = {row.id: row.member(judging) for row in self._boards.readable_rows(challenge.id, ids)}
        # A board that was final before a merge has the entry under the guest's id.
        firsts = (next(filter(None, map(members.get, player_ids)), None) for player_ids in players)
        return Selection(filter(None, firsts))

    def _entries(
        self, challenge: Challenge, ranks: RankRange, *, for_organiser: bool = False
    ) -> Iterator[dict[str, Any]]:
        rows, judging = self._boards.readable_rows(challenge.id, ranks.player_ids), challenge.judging
        labels = self._crowd.labels(ranks.player_ids, for_organiser=for_organiser)
        for rank, (member, row, label) in enumerate(zip(ranks.members, rows, labels, strict=True), ranks.first_rank):
            sort_key = sort_key_in(member)
            if entry := _ranked_at(sort_key, row.attempts, judging) or self._moved(challenge, row.id, sort_key):
                yield {"rank": rank, **label, **views.figures(entry), **self._rating_change(challenge, row.id)}

    def _rating_change(self, challenge: Challenge, player_id: str) -> dict[str, int | None]:
        if not (challenge.race and challenge.race.ladder):
            return {}
        participation = self._journals.of(player_id).participation(challenge.id)
        return {"rating_change": participation.pairing.change if participation and participation.pairing else None}

    def _moved(self, challenge: Challenge, player_id: str, sort_key: str) -> Entry | None:
        """An entry that a merge has taken to another row since the ranking was read."""
        with contextlib.suppress(Unreadable):
            if participation := self._journals.of(player_id).participation(challenge.id):
                return _ranked_at(sort_key, participation.attempts, participation.judging)
        return None


def _ranked_at(sort_key: str, attempts: list[Attempt], judging: Judging) -> Entry | None:
    """The entry that had this place when the ranking was read. A better one may have come since."""
    return next((one.entry for one in attempts if one.entry and one.sort_key(judging) == sort_key), None)
