"""What entries add up to. To keep a new figure, give `Tally` a field and say in `game_totals` what an entry adds."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeAlias

from klondike.engine import VARIANTS

from .entries import Entry

GAMES, MATCHES, OFFLINE = "games", "matches", "offline"
VARIANT, SERIES = "variant ", "series "  # Each is followed by a name.


class Tally(NamedTuple):
    played: int = 0
    won: int = 0
    best_time_ms: int | None = None
    fewest_moves: int | None = None
    best_score: int | None = None
    vegas_balance: int = 0

    def plus(self, other: "Tally") -> "Tally":
        return Tally(
            self.played + other.played,
            self.won + other.won,
            _best(min, self.best_time_ms, other.best_time_ms),
            _best(min, self.fewest_moves, other.fewest_moves),
            _best(max, self.best_score, other.best_score),
            self.vegas_balance + other.vegas_balance,
        )


def _best(choose: Callable[[int, int], int], one: int | None, other: int | None) -> int | None:
    return other if one is None else one if other is None else choose(one, other)


Totals: TypeAlias = dict[str, Tally]  # by scope: one of the names above


def add_to(totals: Totals, more: Iterable[tuple[str, Tally]]) -> None:
    for scope, tally in more:
        totals[scope] = totals[scope].plus(tally) if scope in totals else tally


def is_solo(scope: str) -> bool:
    """Whether the player may start it afresh."""
    return scope in (GAMES, OFFLINE) or scope.startswith(VARIANT)


def game_totals(entry: Entry, series: str | None = None, *, disqualified: bool = False) -> Totals:
    """What one solo game adds."""
    if not entry.counts:
        return {}
    won = entry.won and not disqualified
    best_time_ms = entry.elapsed_ms if won and not entry.suspect else None
    totals = {GAMES: Tally(1, int(won))}
    if entry.variant:
        score = None if disqualified else entry.score
        balance = (score or 0) if VARIANTS[entry.variant].rules.scoring == "vegas" else 0
        totals[GAMES] = Tally(1, int(won), best_time_ms, vegas_balance=balance)
        totals[VARIANT + entry.variant] = Tally(1, int(won), best_time_ms, entry.moves if won else None, score)
    if series:
        totals[SERIES + series] = Tally(1, int(won), best_time_ms)
    return totals


def match_totals(entry: Entry) -> Totals:
    return {MATCHES: Tally(1, int(entry.won))} if entry.counts else {}


class Sum(NamedTuple):
    """What standings add up, for one round or many."""

    played: int
    won: int
    cards: int
    elapsed_ms: int

    @classmethod
    def of(cls, sums: Iterable["Sum | None"]) -> "Sum | None":
        listed = [one for one in sums if one]
        return cls(*map(sum, zip(*listed, strict=True))) if listed else None
