"""A player's stats: the consumer that counts their results, and the sums over each id that is theirs.

The counters are one hash. A series' fields end in its name. Each day won has the field `day SERIES DATE`, and an
attempt that is under way has `playing SERIES DATE`, which holds its deadline.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import date
from hashlib import blake2b
from typing import Any, NamedTuple

from msgspec import msgpack

from klondike.engine import Game
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.store import Argument, Script
from klondike.play.codecs import pack_rules
from klondike.results.values import Day, GameResult, Result

from ..accounts.lists import PlayerLists, open_member

_COUNT = Script.load(__package__, "count")


class SeriesDays(NamedTuple):
    won: set[date]
    playing: dict[date, int]  # each attempt's deadline


class Stats:
    def __init__(self, space: Keyspace, lists: PlayerLists) -> None:
        self._space = space
        self._lists = lists

    def count(self, result: Result) -> None:
        """A consumer. It counts a game by taking it off its player's open ones, so a repeat does nothing."""
        if isinstance(result, GameResult) and result.player_id:
            keys = self._lists.key(result.player_id, "open"), self._lists.key(result.player_id, "stats")
            member = open_member(result.id, result.rules.scoring)
            self._space.store.run(_COUNT, keys, self._lists.life_ms, member, *_changes(result))

    def note_playing(self, player_id: str, day: Day, deadline: int) -> None:
        key = self._lists.key(player_id, "stats")
        writes = self._space.writes().add("HSET", key, f"playing {day.series} {day.date}", deadline)
        writes.keep(self._lists.life_ms, key).apply()

    def count_offline(self, player_ids: Sequence[str], game: Game) -> bool:
        """Count a game for the first of the ids, unless one of them has handed in its deal before."""
        mark = blake2b(msgpack.encode([game.deal.deck, pack_rules(game.rules)]), digest_size=8).digest()
        own, *guests = (self._lists.key(player_id, "offline") for player_id in player_ids)
        if any(self._space.store.read_many([("SISMEMBER", key, mark) for key in guests])):
            return False
        stats = self._lists.key(player_ids[0], "stats")
        writes = self._space.writes().expect(0, "SISMEMBER", own, mark).add("SADD", own, mark)
        writes.add("HINCRBY", stats, "offline_played", 1).add(
            "HINCRBY", stats, "offline_won", int(game.status == "won")
        )
        return writes.keep(self._lists.life_ms, own, stats).apply() is not None

    def counters(self, player_ids: Sequence[str]) -> list[dict[str, int]]:
        found = self._space.store.read_many([("HGETALL", self._lists.key(one, "stats")) for one in player_ids])
        return [{field.decode(): int(number) for field, number in counters.items()} for counters in found]


def _changes(result: GameResult) -> Iterator[Argument]:
    day = Day.of(result.challenge_id) if result.ranked else None
    if day:
        yield from ("clear", f"playing {day.series} {day.date}", 0)
    if result.known_deal or (result.untouched and not result.ranked):
        return
    won = result.won and not result.peeked
    for scope in ("", f" {day.series}") if day else ("",):
        yield from ("add", f"played{scope}", 1)
        if won:
            yield from ("add", f"won{scope}", 1)
        if won and not result.too_fast:
            yield from ("least", f"best_time_ms{scope}", result.elapsed_ms)
    if day and won:
        yield from ("set", f"day {day.series} {day.date}", 1)
    if result.rules.scoring == "vegas":
        yield from ("add", "vegas_balance", (result.score_at_peek if result.peeked else result.score) or 0)


def days_by_series(counters: Sequence[dict[str, int]]) -> dict[str, SeriesDays]:
    """For each series in which a game has been counted."""
    days: defaultdict[str, SeriesDays] = defaultdict(lambda: SeriesDays(set(), {}))
    played = set()
    for field, number in (item for one in counters for item in one.items()):
        match field.split():
            case ["played", series]:
                played.add(series)
            case ["day", series, day]:
                days[series].won.add(date.fromisoformat(day))
            case ["playing", series, day]:
                days[series].playing[date.fromisoformat(day)] = number
    return {series: days[series] for series in sorted(played)}


def stats_view(counters: Sequence[dict[str, int]], streaks: dict[str, tuple[int, int]]) -> dict[str, Any]:
    """`streaks` has the current and the longest of each series."""

    def total(field: str) -> int:
        return sum(one.get(field, 0) for one in counters)

    def totals(scope: str) -> dict[str, Any]:
        best = min((one[f"best_time_ms{scope}"] for one in counters if f"best_time_ms{scope}" in one), default=None)
        return {"played": total(f"played{scope}"), "won": total(f"won{scope}"), "best_time_ms": best}

    return {
        **totals(""),
        "vegas_balance": total("vegas_balance"),
        "offline": {"played": total("offline_played"), "won": total("offline_won")},
        "series": {
            name: totals(f" {name}") | {"current_streak": current, "longest_streak": longest}
            for name, (current, longest) in streaks.items()
        },
    }
