"""A contest's standings in Redis.

The hash `rows` has each player's results. For each period, a ranking and the hash `places`, of each player's sort key
in it, are derived from the rows in the same atomic step.

The rows copy what is on boards and in profiles, which may lie on other Cluster nodes. So that a slow copy cannot
overwrite a newer one, each writer reads the player's *fence*, a counter, before it reads what it will copy, and
commits only if that has not moved. Every commit moves it, even one that changes nothing. Players share fences by a
hash of their ids, so that none is left to name a player who has been erased.
"""

import zlib
from collections.abc import Iterable, Sequence

from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.store import Argument, Script

from ..rankings.ranking import Ranking
from .periods import Contest, Period
from .sums import ROWS, Figures, Row, Sum

_FENCES = 4096
_REVISE = Script.load(__package__, "revise")


class Ledger:
    def __init__(self, space: Keyspace) -> None:
        self.space = space

    def key(self, contest: Contest, part: str) -> str:
        return self.space.keys.of("standings", contest.id, part)

    def ranking(self, contest: Contest, period: Period) -> Ranking:
        return Ranking(self.space, "standings", contest.id, period.name)

    def places_key(self, contest: Contest, period: Period) -> str:
        return self.key(contest, f"{period.name}:places")

    def members(self, contest: Contest, period: Period, player_ids: Sequence[str]) -> list[str]:
        """Of the period's ranking, for those of the players who are in it."""
        places = self.space.store.read("HMGET", self.places_key(contest, period), *player_ids) if player_ids else []
        return [place.decode() + one for one, place in zip(player_ids, places, strict=True) if place]

    def entered(self, contests: Sequence[Contest], player_ids: Sequence[str]) -> list[tuple[Contest, list[Row]]]:
        """Those of the contests in which any of the ids has a result."""
        found = self.space.store.read_many([("HMGET", self.key(one, "rows"), *player_ids) for one in contests])
        pairs = zip(contests, found, strict=True)
        return [(contest, _rows(player_ids, sealed)) for contest, sealed in pairs if any(sealed)]


class Draft:
    """The rows of one player's ids, their own first, to alter in place."""

    def __init__(self, ledger: Ledger, contest: Contest, player_ids: Sequence[str]) -> None:
        self._ledger = ledger
        self._contest = contest
        self._keys = ledger.key(contest, "fences"), ledger.key(contest, "rows")
        self._fences = [zlib.crc32(one.encode()) % _FENCES for one in player_ids]
        # In this order: rows that are newer than the fences only make the commit fail.
        self._counts = ledger.space.store.read("HMGET", self._keys[0], *self._fences)
        self.rows = _rows(player_ids, ledger.space.store.read("HMGET", self._keys[1], *player_ids))

    def commit(self, round_names: Iterable[str]) -> bool:
        """Store the rows, and add up again each period that holds one of those rounds."""
        ledger, contest, now = self._ledger, self._contest, self._ledger.space.clock()
        keys, rounds = list(self._keys), counted_rounds(self.rows)
        arguments: list[Argument] = [max(1, contest.expires_at - now), len(self.rows)]
        for row, fence, count in zip(self.rows, self._fences, self._counts, strict=True):
            arguments += [row.id, fence, count or "", ROWS.encode(row) if row.rounds else ""]
        for period in {period for name in round_names for period in contest.periods_of(name)}:
            if (life_ms := contest.expiry_of(period) - now) > 0:
                total = Sum.of(period.among(rounds))
                keys += [ledger.ranking(contest, period).key, ledger.places_key(contest, period)]
                arguments += [life_ms, total.sort_key if total else ""]
        return bool(ledger.space.store.run(_REVISE, keys, *arguments))


def counted_rounds(rows: Sequence[Row]) -> dict[str, Figures]:
    """A round counts once. If a player and their guest both have it, as when they merge late, the first row wins."""
    if rows[0].banned:
        return {}
    return {name: figures for row in reversed(rows) if not row.banned for name, figures in row.rounds.items()}


def _rows(player_ids: Sequence[str], found: Sequence[bytes | None]) -> list[Row]:
    return [ROWS.decode(one, sealed) if sealed else Row(one) for one, sealed in zip(player_ids, found, strict=True)]
