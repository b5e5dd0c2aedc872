"""One player's attempts at one challenge, and where they place the player."""

from typing import Any

from klondike.engine.conditions import PLAIN
from klondike.infra.core.clock import instant
from klondike.infra.storage.codecs import Codec, Part, Stored
from klondike.results.values import GameResult

from .setups import Terms
from .stored import Challenge


class Outcome(Part):
    """What an attempt came to. It holds the actions too, since the game itself may be deleted."""

    cards: int
    score: int | None
    moves: int  # those undone included
    elapsed_ms: int
    suspect: bool
    ended_at: int
    log: bytes
    time_up: bool
    won: bool = False
    undos: int = 0
    scouted: int = 0
    hints: int = 0
    times: bytes = b""  # see fairplay/timing.py
    signals: list[tuple[str, str]] | None = None  # None until they have been looked for
    reviewed: bool = False  # the organiser has reinstated it

    @classmethod
    def of(cls, result: GameResult) -> "Outcome":
        return cls(
            cards=result.cards,
            score=result.score,
            moves=result.moves + result.undos,
            elapsed_ms=result.elapsed_ms,
            suspect=result.too_fast,
            ended_at=result.ended_at,
            log=result.log,
            time_up=result.end_reason == "time_up",
            won=result.won,
            undos=result.undos,
            scouted=result.scouted,
            hints=result.hints,
            times=result.times,
        )

    @classmethod
    def of_no_game(cls, challenge: Challenge, deadline: int) -> "Outcome":
        """For an attempt whose game was never stored, or is gone from Redis."""
        score = challenge.new_game().score()
        return cls(0, score, 0, challenge.terms.time_limit_seconds * 1000, False, deadline, b"", time_up=True)

    def is_ranked(self, terms: Terms) -> bool:
        return terms.rank_suspect or self.reviewed or not self.suspect

    def sort_key(self, challenge: Challenge) -> str:
        """All digits, and as long as any other of its challenge. Lower is better."""
        unranked = not self.is_ranked(challenge.terms)
        return f"{unranked:d}{self._merit(challenge):08}{self.elapsed_ms:010}{self.ended_at:013}{self.won:d}"

    def _merit(self, challenge: Challenge) -> int:
        rank_by, conditions = challenge.terms.rank_by, challenge.conditions
        is_plain, scouted = conditions == PLAIN, conditions.scouting == "ranked_lower" and self.scouted > 0
        if rank_by == "score" and is_plain:
            return 50_000_000 - (self.score or 0)
        if rank_by == "score":
            tier = int(scouted) if self.won else 2
            return tier * 30_000_000 + (10_000_000 - (self.score or 0)) * 2 + scouted
        # A goal of points can be missed with every card played.
        short_by = 0 if self.won else 52 - self.cards + (not is_plain)
        return short_by * 1_000_000 + scouted * 500_000 + (self.moves if rank_by == "moves" else 0)

    def figures(self) -> dict[str, Any]:
        return {
            "won": self.won,
            "cards": self.cards,
            "score": self.score,
            "moves": self.moves,
            "elapsed_ms": self.elapsed_ms,
            "suspect": self.suspect,
            "undos": self.undos,
            "scouted": self.scouted,
            "hints": self.hints,
            "finished_at": instant(self.ended_at),
        }


class Attempt(Part):
    game_id: str
    owner: str  # a guest, if the attempt came along with their results
    started_at: int
    outcome: Outcome | None = None
    address: str = ""  # see evidence.py

    def deadline(self, terms: Terms) -> int:
        return self.started_at + terms.time_limit_seconds * 1000


class Entrant(Stored):
    id: str  # the player's
    attempts: list[Attempt] = []  # noqa: RUF012  # In the order of starting. msgspec copies an empty default.
    spent: int = 0  # earlier attempts, of which only the number is known
    disqualified: bool = False
    banned: bool = False
    place: str = ""  # the sort key under which the board ranks them, if it does
    reason: str | None = None  # for the last ruling

    @property
    def member(self) -> str | None:
        """Of the board's ranking."""
        return self.place + self.id if self.place else None

    @property
    def used(self) -> int:
        return self.spent + len(self.attempts)

    @property
    def under_way(self) -> Attempt | None:
        return next((attempt for attempt in self.attempts if attempt.outcome is None), None)

    def best_attempt(self, challenge: Challenge) -> Attempt | None:
        """A merge can bring more attempts than the terms allow. Then only the earliest stand."""
        standing = self.attempts[: max(0, challenge.terms.attempts - self.spent)]
        keyed = [(attempt.outcome.sort_key(challenge), attempt) for attempt in standing if attempt.outcome]
        return min(keyed, key=lambda pair: pair[0])[1] if keyed else None

    def best(self, challenge: Challenge) -> Outcome | None:
        attempt = self.best_attempt(challenge)
        return attempt.outcome if attempt else None

    def allowed_outcome(self, challenge: Challenge) -> Outcome | None:
        """The one that is ranked, unless the player is banned."""
        best = self.best(challenge)
        return best if best and best.is_ranked(challenge.terms) and not self.disqualified else None

    def outcome_with(self, challenge: Challenge, sort_key: str) -> Outcome | None:
        outcomes = (attempt.outcome for attempt in self.attempts if attempt.outcome)
        return next((outcome for outcome in outcomes if outcome.sort_key(challenge) == sort_key), None)

    def rule(self, disqualified: bool, reason: str | None) -> None:
        """Disqualifying covers later attempts too. Reinstating vouches only for those that have ended."""
        self.disqualified, self.reason = disqualified, reason
        for attempt in self.attempts:
            if attempt.outcome:
                attempt.outcome.reviewed = not disqualified

    def take_over(self, other: "Entrant") -> None:
        """Leaves the other empty."""
        self.attempts = sorted(self.attempts + other.attempts, key=lambda attempt: attempt.started_at)
        self.spent += other.spent
        if other.used and (other.disqualified > self.disqualified or self.reason is None):
            self.reason = other.reason
        self.disqualified |= other.disqualified
        other.attempts, other.spent = [], 0


ENTRANTS = Codec("entrant", Entrant)
