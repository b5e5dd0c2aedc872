"""What a game or a match came to: an entry for each seat, and the result that carries them to consumers."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from klondike.infra.storage.codecs import Part

_DAY_ID = re.compile(r"(.+)-([0-9]{4}-[0-9]{2}-[0-9]{2})")


class Entry(Part):
    """One seat's result. A game counts as it stood at its first peek."""

    won: bool
    cards: int
    ended_at: int
    elapsed_ms: int = 0
    score: int | None = None
    moves: int = 0  # those that stand
    variant: str | None = None  # only for a game under that variant's own rules, with the goal `win`
    counts: bool = True  # false if the player knew the deal, or never touched it
    time_up: bool = False
    suspect: bool = False  # a win at a pace that no person has
    undos: int = 0
    scouted: int = 0
    hints: int = 0
    hints_granted: int = 0
    undos_granted: int = 0


class SeatResult(NamedTuple):
    player_id: str | None  # whoever it was dealt to. If that is a guest, an account may have taken them over since
    entry: Entry


class Result(Struct, frozen=True, kw_only=True):
    """All that a consumer is told."""

    kind: str  # "game" or "match"
    id: str
    seats: tuple[SeatResult, ...]
    created_at: int
    ended_at: int
    end_reason: str
    by_organiser: bool
    was_played: bool  # false for a deal that nobody touched, and an invite that nobody took
    # From each seat's player, as a notice names them, to the game or match as a notice describes it.
    describe: Callable[[Sequence[Mapping[str, Any] | None]], dict[str, Any]]
    challenge_id: str | None = None
    ranked: bool = False  # an attempt at that challenge, and not practice
    in_race: bool = False
    log: bytes = b""  # see engine/log.py
    times: bytes = b""  # of a ranked attempt's requests; see fairplay/timing.py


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
