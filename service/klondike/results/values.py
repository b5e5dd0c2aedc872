"""What a game or a match came to. This is all that a consumer is told."""

import re
from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from msgspec import Struct

from klondike.engine import Conditions, Rules

_DAY_ID = re.compile(r"(.+)-([0-9]{4}-[0-9]{2}-[0-9]{2})")


class GameResult(Struct, frozen=True, kw_only=True):
    id: str  # the game's
    player_id: str | None  # whoever it was dealt to. If that is a guest, an account may have taken them over since
    created_by: str  # organiser, player or anonymous
    dealt_by: str  # server or creator
    metadata: Mapping[str, str]
    challenge_id: str | None
    ranked: bool  # an attempt at that challenge, and not practice
    known_deal: bool  # the player chose the deal, or had seen it before
    variant: str
    rules: Rules
    conditions: Conditions
    won: bool
    end_reason: str  # the engine's, or "expired" for a game that was left unfinished
    untouched: bool  # it ran out or expired without an action or a peek
    cards: int
    score: int | None
    moves: int  # those that stand
    undos: int
    scouted: int
    hints: int
    hints_allowed: bool
    peeked: bool
    score_at_peek: int | None
    too_fast: bool  # a win at a pace that no person has
    created_at: int
    ended_at: int
    elapsed_ms: int
    deadline: int | None
    log: bytes  # see engine/log.py
    times: bytes  # of a ranked attempt's requests; see fairplay/timing.py


class MatchResult(Struct, frozen=True, kw_only=True):
    id: str  # the match's
    player_ids: tuple[str | None, ...]  # by seat
    created_by: str
    metadata: Mapping[str, str]
    mode: str
    rules: Rules
    winner: int | None
    end_reason: str
    cards: tuple[int, ...]  # by seat
    created_at: int
    ended_at: int


Result: TypeAlias = GameResult | MatchResult


class Day(NamedTuple):
    """A challenge's place in its series."""

    series: str
    date: str

    @classmethod
    def of(cls, challenge_id: str | None) -> "Day | None":
        found = _DAY_ID.fullmatch(challenge_id or "")
        return cls(*found.groups()) if found else None

    @property
    def challenge_id(self) -> str:
        return f"{self.series}-{self.date}"
