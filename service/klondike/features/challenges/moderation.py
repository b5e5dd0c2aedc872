"""Entries as the organiser sees them: ranked or not, with rulings and signals."""

import contextlib
from collections.abc import Iterator, Mapping
from typing import Any

from klondike.infra.core.callers import Caller
from klondike.infra.core.errors import Missing
from klondike.infra.core.slices import in_slices
from klondike.infra.storage.envelope import Unreadable
from klondike.results.journals import Journals

from ..rankings.crowd import Crowd
from ..rankings.ranking import player_id_in
from . import views
from .evidence import Evidence
from .leaderboards import Leaderboards
from .rows import Row
from .stored import Challenge

# The rankings of a board that each choice of `show` reads, one after the other.
SHOWN = {"all": ("ranks", "unranked"), "ranked": ("ranks",), "unranked": ("unranked",), "flagged": ("flagged",)}
DEFAULT_LIMIT = 50


class Moderation:
    """It reads the journals, which are the truth, and takes only the order from the board."""

    def __init__(self, boards: Leaderboards, journals: Journals, evidence: Evidence, crowd: Crowd) -> None:
        self._boards = boards
        self._journals = journals
        self._evidence = evidence
        self._crowd = crowd

    def entries(self, challenge: Challenge, query: Mapping[str, Any], caller: Caller) -> dict[str, Any]:
        offset, limit = query.get("offset", 0), query.get("limit", DEFAULT_LIMIT)
        total, members = 0, list[str]()
        for part in SHOWN[query.get("show", "all")]:
            ranking = self._boards.ranking(challenge.id, part)
            if len(members) < limit:
                members += ranking.members(max(0, offset - total), limit - len(members))
            total += ranking.total()
        entries = list(self.views(challenge, [player_id_in(member) for member in members], caller))
        return {"total": total, "entries": entries, "has_more": offset + limit < total}

    def entry(self, challenge: Challenge, player_id: str, caller: Caller) -> dict[str, Any]:
        if (view := self._view(challenge, self._boards.rows(challenge.id, player_id)[0], caller)) is None:
            raise Missing("entry")
        return view

    def views(self, challenge: Challenge, player_ids: list[str], caller: Caller) -> Iterator[dict[str, Any]]:
        for row in in_slices(self._boards.readable_rows(challenge.id, player_ids)):
            with contextlib.suppress(Unreadable):
                if view := self._view(challenge, row, caller):
                    yield view

    def _view(self, challenge: Challenge, row: Row, caller: Caller) -> dict[str, Any] | None:
        entrant = self._journals.of(row.id).entrant(challenge.id, row.id) if row.attempts else None
        attempt = entrant.best(challenge.judging) if entrant else None
        if not (entrant and attempt and attempt.entry):
            return None
        member = row.member(challenge.judging)
        signals = self._evidence.signals_to_show(challenge, entrant, attempt)
        return {
            "rank": self._boards.ranking(challenge.id).rank_of(member) if member else None,
            "subject": None,
            **self._crowd.labels([row.id], for_organiser=caller.may("see_subjects"))[0],
            **views.figures(attempt.entry),
            "attempts_used": entrant.used,
            "banned": row.banned,
            "disqualified": entrant.disqualified,
            "reason": entrant.reason,
            "signals": [{"code": code, "detail": detail} for code, detail in signals],
        }
