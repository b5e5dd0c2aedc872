"""A player's stats as JSON."""

from collections.abc import Mapping
from typing import Any

from klondike.results.journal import Journal
from klondike.results.marks import UNCOUNTED, Marks
from klondike.results.ratings import Rating
from klondike.results.totals import GAMES, MATCHES, OFFLINE, SERIES, VARIANT, Tally


def named_tallies(journal: Journal, kind: str) -> dict[str, Tally]:
    """Those of each variant, or of each series, by name."""
    return {
        scope.removeprefix(kind): journal.totals[scope] for scope in sorted(journal.totals) if scope.startswith(kind)
    }


def count_view(journal: Journal, scope: str) -> dict[str, int]:
    tally = journal.totals.get(scope, Tally())
    return {"played": tally.played, "won": tally.won}


def stats_view(journal: Journal, streaks: Mapping[str, tuple[int, int]]) -> dict[str, Any]:
    """`streaks` has the current and the longest of each series."""
    games = journal.totals.get(GAMES, Tally())
    return {
        **_with_best_time(games),
        "vegas_balance": games.vegas_balance,
        "offline": count_view(journal, OFFLINE),
        "matches": count_view(journal, MATCHES),
        "variants": {
            name: _variant_view(tally, journal.games.get(name, Marks()))
            for name, tally in named_tallies(journal, VARIANT).items()
        },
        "ladders": ladders_view(journal),
        "series": {
            name: _with_best_time(tally) | _streaks_view(*streaks[name])
            for name, tally in named_tallies(journal, SERIES).items()
        },
    }


def ladders_view(journal: Journal) -> dict[str, Any]:
    return {name: _rating_view(rating) for name, rating in sorted(journal.ratings.items()) if rating.played}


def _rating_view(rating: Rating) -> dict[str, Any]:
    return {"rating": rating.points, "provisional": rating.is_provisional, "played": rating.played, "won": rating.won}


def _variant_view(tally: Tally, games: Marks) -> dict[str, Any]:
    bests = {"fewest_moves": tally.fewest_moves, "best_score": tally.best_score}
    return _with_best_time(tally) | bests | _streaks_view(games.streaks(UNCOUNTED)[-1], games.longest(UNCOUNTED))


def _with_best_time(tally: Tally) -> dict[str, Any]:
    return {"played": tally.played, "won": tally.won, "best_time_ms": tally.best_time_ms}


def _streaks_view(current: int, longest: int) -> dict[str, int]:
    return {"current_streak": current, "longest_streak": longest}
