"""A player's row on a board: what the ranking writer last copied from their journal."""

from typing import Any

from msgspec.structs import astuple

from klondike.infra.storage.codecs import Codec, Stored
from klondike.results.entrants import Attempt, Entrant, Judging
from klondike.results.entries import Entry


class Row(Stored):
    id: str  # the player's
    attempts: list[Attempt] = []  # noqa: RUF012  # msgspec copies an empty default.
    spent: int = 0
    disqualified: bool = False
    banned: bool = False
    reason: str | None = None

    @classmethod
    def of(cls, entrant: Entrant, banned: bool = False) -> "Row":
        return cls(entrant.id, entrant.attempts, entrant.spent, entrant.disqualified, banned, entrant.reason)

    @property
    def entrant(self) -> Entrant:
        return Entrant(self.id, self.attempts, self.spent, self.disqualified, self.reason)

    def member(self, judging: Judging) -> str | None:
        """Of the board's ranking, if they are in it."""
        ranked = None if self.banned else self.entrant.ranked(judging)
        return ranked.sort_key(judging) + self.id if ranked else None


_LATER_DEFAULTS: list[Any] = [False, 0, 0, 0, b"", None, False]


def _from_version_1(old: list[Any]) -> list[Any]:
    """Its attempts held their actions too, and it held its sort key."""
    attempts, spent, disqualified, banned, _, reason = old[:6]
    return [[_attempt_from_version_1(*attempt) for attempt in attempts], spent, disqualified, banned, reason]


def _attempt_from_version_1(
    game_id: str, owner: str, started_at: int, outcome: list[Any] | None = None, address: str = ""
) -> list[Any]:
    if outcome is None:
        return [game_id, owner, started_at, None, address]
    cards, score, moves, elapsed_ms, suspect, ended_at, _, time_up, *later = outcome
    won, undos, scouted, hints, _, signals, reviewed = later + _LATER_DEFAULTS[len(later) :]
    entry = Entry(
        won, cards, ended_at, elapsed_ms, score, moves - undos,
        time_up=time_up, suspect=suspect, undos=undos, scouted=scouted, hints=hints,
    )  # fmt: skip
    # Format 1 did not keep the game's id.
    return [game_id or owner, owner, started_at, astuple(entry), address, None, bool(signals), reviewed]


ROWS = Codec("entrant", Row, version=2, upgrades={1: _from_version_1})
