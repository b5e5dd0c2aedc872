"""Challenges, series and leaderboards as JSON and CSV."""

import csv
import io
import re
from collections.abc import Iterable
from typing import Any

from msgspec.structs import asdict

from ..core.clock import instant
from ..games.views import deal_view
from .boards import Placed, Turnout
from .stored import Challenge, Series

# A spreadsheet runs a cell that begins like this. Where the list separator is a semicolon, one begins a cell too.
_FORMULA = re.compile(r'(^|;)(?=[\s"]*[-=+@＝＋－＠])')
_COLUMNS = ("won", "cards", "score", "moves", "elapsed_ms", "suspect")


def series_view(series: Series) -> dict[str, Any]:
    return {
        "name": series.id,
        "timezone": series.timezone,
        "retired": series.retired,
        "variant": series.variant,
        "rules": series.rules.as_json(),
        "winnable": series.winnable,
        "difficulty": series.difficulty,
        **asdict(series.terms),
    }


def challenge_view(challenge: Challenge, turnout: Turnout, now: int) -> dict[str, Any]:
    return {
        "id": challenge.id,
        "series": challenge.day and challenge.day.series,
        "date": challenge.day and challenge.day.date,
        "status": challenge.status(now),
        "variant": challenge.variant,
        "rules": challenge.rules.as_json(),
        "seed": None,
        **(deal_view(challenge.deal) if challenge.deal_is_public(now) else {}),
        "dealt_by": "creator" if challenge.chosen_by else "server",
        "winnable": challenge.winnable,
        "difficulty": challenge.difficulty,
        "opens_at": instant(challenge.opens_at),
        "closes_at": instant(challenge.closes_at),
        "public_at": instant(challenge.public_at),
        "expires_at": instant(challenge.expires_at),
        **asdict(challenge.terms),
        "entrants": turnout.entrants,
        "winners": turnout.winners,
        "win_rate": round(turnout.winners / turnout.entrants, 4) if turnout.entrants else None,
    }


def entry_view(placed: Placed, name: str) -> dict[str, Any]:
    return {"rank": placed.rank, "player": {"id": placed.player_id, "name": name}, **placed.outcome.figures()}


def own_entry_view(challenge: Challenge, placed: Placed, name: str, total: int) -> dict[str, Any]:
    total = max(total, placed.rank or 0)
    percentile = round(100 * (total - placed.rank + 1) / total, 1) if placed.rank else None
    return {**entry_view(placed, name), "percentile": percentile, "share": _share(challenge, placed, total)}


def _share(challenge: Challenge, placed: Placed, total: int) -> str:
    result = placed.outcome
    title = f"{challenge.day.series} {challenge.day.date}" if challenge.day else "challenge"
    outcome = "won" if result.won else f"{result.cards} of 52 cards"
    minutes, seconds = divmod(result.elapsed_ms // 1000, 60)
    parts = [f"{outcome} in {minutes}:{seconds:02}", f"{result.moves} move{'s' * (result.moves != 1)}"]
    parts += [] if result.score is None else [f"{result.score} points"]
    parts += [f"#{placed.rank} of {total}"] if placed.rank else []
    return f"Klondike {title}: {', '.join(parts)}"


def as_csv(entries: Iterable[dict[str, Any]]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["rank", "player_id", "name", *_COLUMNS])
    for entry in entries:
        figures = [str(value).lower() if isinstance(value, bool) else value for value in map(entry.get, _COLUMNS)]
        writer.writerow([entry["rank"], entry["player"]["id"], _FORMULA.sub(r"\1'", entry["player"]["name"]), *figures])
    # Without the byte order mark, Excel misreads names in other scripts.
    return text.getvalue().encode("utf-8-sig")
