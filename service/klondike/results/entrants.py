"""One player's attempts at one challenge, and which of them stand."""

from typing import NamedTuple

from klondike.infra.storage.codecs import Part

from .entries import Day, Entry
from .ratings import Pairing


class Judging(Part):
    """The terms that decide which attempts stand, and their order. Only a race's `public_at` ever changes."""

    public_at: int
    expires_at: int
    rank_by: str = "time"
    attempts: int = 1
    time_limit_ms: int = 3_600_000
    rank_suspect: bool = False
    is_plain: bool = False  # the goal is `win`, with no move limit and free scouting
    scouting_ranks_lower: bool = True
    tournament: str | None = None
    ladder: str | None = None


class Attempt(Part):
    game_id: str
    owner: str  # a guest, if the attempt came along with their results
    started_at: int
    entry: Entry | None = None  # None while it is under way
    address: str = ""  # see challenges/evidence.py
    place: int | None = None  # among the player's games of its variant
    has_signals: bool = False
    reviewed: bool = False  # the organiser has reinstated it
    before_reset: bool = False  # the player has since started their solo figures afresh
    is_granted: bool = False  # the organiser gave it, beyond those that the terms allow

    def deadline(self, judging: Judging) -> int:
        return self.started_at + judging.time_limit_ms

    def is_ranked(self, judging: Judging) -> bool:
        return self.entry is not None and (judging.rank_suspect or self.reviewed or not self.entry.suspect)

    def sort_key(self, judging: Judging) -> str:
        """All digits, and as long as any other of its challenge. Lower is better."""
        entry, unranked = self.entry, not self.is_ranked(judging)
        assert entry is not None
        return f"{unranked:d}{_merit(entry, judging):08}{entry.elapsed_ms:010}{entry.ended_at:013}{entry.won:d}"

    def rating_order(self, judging: Judging) -> str:
        """As `sort_key`, but time parts only winners, so that giving up sooner gains nothing."""
        assert self.entry is not None
        return f"{_merit(self.entry, judging):08}{self.entry.elapsed_ms * self.entry.won:010}"


def _merit(entry: Entry, judging: Judging) -> int:
    scouted = judging.scouting_ranks_lower and entry.scouted > 0
    if judging.rank_by == "score" and judging.is_plain:
        return 50_000_000 - (entry.score or 0)
    if judging.rank_by == "score":
        tier = int(scouted) if entry.won else 2
        return tier * 30_000_000 + (10_000_000 - (entry.score or 0)) * 2 + scouted
    # A goal of points can be missed with every card played.
    short_by = 0 if entry.won else 52 - entry.cards + (not judging.is_plain)
    return short_by * 1_000_000 + scouted * 500_000 + (entry.moves + entry.undos if judging.rank_by == "moves" else 0)


class Entrant(Part):
    id: str  # under which the board shows them: the player's, or that of a guest who was merged after `public_at`
    attempts: list[Attempt] = []  # noqa: RUF012  # In the order of starting. msgspec copies an empty default.
    spent: int = 0  # earlier attempts, of which only the number is known
    disqualified: bool = False
    reason: str | None = None  # for the last ruling

    @property
    def used(self) -> int:
        return self.spent + len(self.attempts)

    @property
    def under_way(self) -> Attempt | None:
        return next((attempt for attempt in self.attempts if attempt.entry is None), None)

    def attempt(self, game_id: str) -> Attempt | None:
        return next((attempt for attempt in self.attempts if attempt.game_id == game_id), None)

    def standing(self, judging: Judging) -> list[Attempt]:
        """A merge can bring more attempts than the terms allow. Then only the earliest stand, and any granted."""
        by_the_terms = [attempt for attempt in self.attempts if not attempt.is_granted]
        surplus = {attempt.game_id for attempt in by_the_terms[max(0, judging.attempts - self.spent) :]}
        return [attempt for attempt in self.attempts if attempt.game_id not in surplus]

    def best(self, judging: Judging) -> Attempt | None:
        """Of those that stand and have ended."""
        ended = (attempt for attempt in self.standing(judging) if attempt.entry)
        return min(ended, key=lambda attempt: attempt.sort_key(judging), default=None)

    def ranked(self, judging: Judging) -> Attempt | None:
        """The one that boards and standings count, unless the player is banned."""
        best = self.best(judging)
        return best if best and best.is_ranked(judging) and not self.disqualified else None

    def rule(self, disqualified: bool, reason: str | None) -> None:
        """Disqualifying covers later attempts too. Reinstating vouches only for those that have ended."""
        self.disqualified, self.reason = disqualified, reason
        for attempt in self.attempts:
            if attempt.entry:
                attempt.reviewed = not disqualified

    def take_over(self, other: "Entrant") -> None:
        self.attempts = sorted(self.attempts + other.attempts, key=lambda attempt: attempt.started_at)
        self.spent += other.spent
        if other.disqualified > self.disqualified or self.reason is None:
            self.reason = other.reason
        self.disqualified |= other.disqualified


class GrantedAttempts(NamedTuple):
    """One player's at one challenge. They are kept apart from the entrant, since a grant alone enters nobody."""

    closes_at: int
    given: int = 0
    grant_ids: tuple[str, ...] = ()  # by which a repeat is known
    used: int = 0

    @property
    def left(self) -> int:
        return self.given - self.used

    def plus(self, other: "GrantedAttempts") -> "GrantedAttempts":
        sums = self.given + other.given, self.grant_ids + other.grant_ids, self.used + other.used
        return GrantedAttempts(self.closes_at, *sums)


class Participation(Part):
    """All that a journal holds about one challenge, for as long as that can be amended."""

    challenge_id: str
    judging: Judging
    # Only the first counts beyond the board. Any more are guests who were merged after `public_at`.
    entrants: list[Entrant] = []  # noqa: RUF012
    pairing: Pairing | None = None  # on a ladder, once the race is rated

    @property
    def day(self) -> Day | None:
        return Day.of(self.challenge_id)

    @property
    def contest_round(self) -> tuple[str, str] | None:
        return contest_round(self.challenge_id, self.judging.tournament)

    @property
    def attempts(self) -> list[Attempt]:
        return [attempt for entrant in self.entrants for attempt in entrant.attempts]

    def entrant(self, player_id: str) -> Entrant | None:
        return next((entrant for entrant in self.entrants if entrant.id == player_id), None)


def series_contest(name: str) -> str:
    return f"series-{name}"


def tournament_contest(tournament_id: str) -> str:
    return f"tournament-{tournament_id}"


def contest_round(challenge_id: str, tournament_id: str | None) -> tuple[str, str] | None:
    """The series or tournament whose standings a challenge counts in, and its name there: its date, or its id."""
    if day := Day.of(challenge_id):
        return series_contest(day.series), day.date
    return (tournament_contest(tournament_id), challenge_id) if tournament_id else None
