"""What someone who looks at a challenge or its leaderboard is shown. It costs the same whatever is pending."""

from collections.abc import Mapping
from typing import Any

from ..core.clock import instant
from ..core.errors import Missing, Problem
from ..players.accounts import Accounts
from ..players.stored import FORMER, Player
from . import views
from .attempts import Attempts
from .boards import Boards
from .stored import Challenge


class Reader:
    def __init__(self, boards: Boards, attempts: Attempts, accounts: Accounts) -> None:
        self._boards = boards
        self._clock = boards.space.clock
        self._attempts = attempts
        self._accounts = accounts

    def challenge(self, challenge: Challenge, viewer: Player | None = None) -> dict[str, Any]:
        view = views.challenge_view(challenge, self._boards.turnout(challenge.id), self._clock())
        return view | {"attempts_left": self._attempts.attempts_left(challenge, viewer)} if viewer else view

    def leaderboard(self, challenge: Challenge, query: Mapping[str, Any], viewer: Player | None) -> dict[str, Any]:
        if "around" in query and viewer is None:
            raise Problem("unauthorized", "around=me needs a player's token.")
        limit, offset = query.get("limit", 1000 if query.get("format") == "csv" else 50), query.get("offset", 0)
        mine = self._attempts.own_place(challenge, viewer) if viewer else None
        now, turnout = self._clock(), self._boards.turnout(challenge.id)
        if "around" in query and mine and mine.rank:
            offset = max(0, min(mine.rank - 1 - limit // 2, turnout.ranked - limit))
        page = self._boards.page(challenge, offset, limit)
        players = self._accounts.records.find_many([placed.player_id for placed in page])
        board = {
            "total": turnout.ranked,
            "pending": turnout.pending,
            "final": now >= challenge.public_at and not turnout.pending,
            "entries": [
                views.entry_view(placed, player.name if player else FORMER)
                for placed, player in zip(page, players, strict=True)
            ],
        }
        if viewer:
            board["me"] = mine and views.own_entry_view(challenge, mine, viewer.name, turnout.ranked)
        return board

    def entry_record(self, challenge: Challenge, player_id: str) -> dict[str, Any]:
        now = self._clock()
        if not challenge.deal_is_public(now):
            raise Problem("challenge_not_open", f"Records are secret until {instant(challenge.public_at)}.")
        (entrant,) = self._boards.entrants(challenge.id, player_id)
        if (best := entrant.best(challenge.terms)) is None:
            raise Missing("entry")
        return best.record(challenge, now)
