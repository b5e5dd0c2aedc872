"""One player's attempts at one challenge, and where they place the player."""

from typing import Any

from ..engine import Game, log
from ..engine.conditions import PLAIN
from ..games.views import record_view
from ..results.values import GameResult
from ..storage.codecs import Codec, Part, Stored
from .stored import Challenge, Terms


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
        score = Game.start(challenge.deal, challenge.rules).score()
        return cls(0, score, 0, challenge.terms.time_limit_seconds * 1000, False, deadline, b"", time_up=True)

    def is_ranked(self, terms: Terms) -> bool:
        return terms.rank_suspect or not self.suspect

    def sort_key(self, terms: Terms) -> str:
        """All digits, and as long as any other of its challenge. Lower is better."""
        if terms.rank_by == "score":
            merit = 50_000_000 - (self.score or 0)
        else:
            merit = (52 - self.cards) * 1_000_000 + (self.moves if terms.rank_by == "moves" else 0)
        return f"{not self.is_ranked(terms):d}{merit:08}{self.elapsed_ms:010}{self.ended_at:013}{self.won:d}"

    def figures(self) -> dict[str, Any]:
        return {
            "won": self.won,
            "cards": self.cards,
            "score": self.score,
            "moves": self.moves,
            "elapsed_ms": self.elapsed_ms,
            "suspect": self.suspect,
        }

    def record(self, challenge: Challenge, now: int) -> dict[str, Any]:
        deal = challenge.deal if challenge.deal_is_public(now) else None
        actions = [action for action, _ in log.read(self.log)]
        variant, rules = challenge.variant, challenge.rules
        return record_view(variant, rules, PLAIN, deal, actions, self.elapsed_ms, time_up=self.time_up)


class Attempt(Part):
    game_id: str
    owner: str  # a guest, if the attempt came along with their results
    started_at: int
    outcome: Outcome | None = None

    def deadline(self, terms: Terms) -> int:
        return self.started_at + terms.time_limit_seconds * 1000


class Entrant(Stored):
    id: str  # the player's
    attempts: list[Attempt] = []  # noqa: RUF012  # In the order of starting. msgspec copies an empty default.
    spent: int = 0  # earlier attempts, of which only the number is known
    disqualified: bool = False
    banned: bool = False
    place: str = ""  # the sort key under which the board ranks them, if it does

    @property
    def used(self) -> int:
        return self.spent + len(self.attempts)

    @property
    def under_way(self) -> Attempt | None:
        return next((attempt for attempt in self.attempts if attempt.outcome is None), None)

    def best(self, terms: Terms) -> Outcome | None:
        """A merge can bring more attempts than the terms allow. Then only the earliest stand."""
        standing = self.attempts[: max(0, terms.attempts - self.spent)]
        outcomes = (attempt.outcome for attempt in standing if attempt.outcome)
        return min(outcomes, key=lambda outcome: outcome.sort_key(terms), default=None)

    def ranked_outcome(self, terms: Terms) -> Outcome | None:
        best = self.best(terms)
        return best if best and best.is_ranked(terms) and not (self.disqualified or self.banned) else None

    def take_over(self, other: "Entrant") -> None:
        """Leaves the other empty."""
        self.attempts = sorted(self.attempts + other.attempts, key=lambda attempt: attempt.started_at)
        self.spent += other.spent
        self.disqualified |= other.disqualified
        other.attempts, other.spent = [], 0


ENTRANTS = Codec("entrant", Entrant)
