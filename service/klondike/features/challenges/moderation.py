"""Entries as the organiser sees them: ranked or not, with rulings and signals."""

from collections.abc import Iterator, Mapping
from typing import Any

from klondike.infra.core.errors import Missing

from ..rankings.crowd import Crowd
from ..rankings.ranking import player_id_in
from . import evidence
from .boards import Boards
from .stored import Challenge

# The rankings of a board that each choice of `show` reads, one after the other.
SHOWN = {"all": ("ranks", "unranked"), "ranked": ("ranks",), "unranked": ("unranked",), "flagged": ("flagged",)}
DEFAULT_LIMIT = 50


class Review:
    def __init__(self, boards: Boards, crowd: Crowd) -> None:
        self._boards = boards
        self._crowd = crowd

    def entries(self, challenge: Challenge, query: Mapping[str, Any]) -> dict[str, Any]:
        offset, limit = query.get("offset", 0), query.get("limit", DEFAULT_LIMIT)
        total, members = 0, list[str]()
        for part in SHOWN[query.get("show", "all")]:
            ranking = self._boards.ranking(challenge.id, part)
            if len(members) < limit:
                members += ranking.members(max(0, offset - total), limit - len(members))
            total += ranking.total()
        entries = list(self._views(challenge, [player_id_in(member) for member in members]))
        return {"total": total, "entries": entries, "has_more": offset + limit < total}

    def entry(self, challenge: Challenge, player_id: str) -> dict[str, Any]:
        if not self._boards.entrants(challenge.id, player_id)[0].best(challenge):
            raise Missing("entry")
        return next(self._views(challenge, [player_id]))

    def _views(self, challenge: Challenge, player_ids: list[str]) -> Iterator[dict[str, Any]]:
        entrants, ranking = self._boards.readable_entrants(challenge.id, player_ids), self._boards.ranking(challenge.id)
        for entrant, label in zip(entrants, self._crowd.labels(player_ids, for_organiser=True), strict=True):
            attempt = entrant.best_attempt(challenge)
            if attempt and attempt.outcome:
                signals = evidence.signals(self._boards, challenge, entrant, attempt)
                yield {
                    "rank": ranking.rank_of(entrant.member) if entrant.member else None,
                    **label,
                    **attempt.outcome.figures(),
                    "attempts_used": entrant.used,
                    "banned": entrant.banned,
                    "disqualified": entrant.disqualified,
                    "reason": entrant.reason,
                    "signals": [{"code": code, "detail": detail} for code, detail in signals],
                }
