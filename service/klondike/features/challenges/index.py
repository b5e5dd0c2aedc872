"""The list of a site's challenges, for its organiser."""

from collections.abc import Iterator

from klondike.infra.core.clock import TEN_YEARS_MS
from klondike.infra.storage.keyspace import Keyspace

from .stored import Challenge

_PAGE, _PRUNED_AT_ONCE = 500, 20


class ChallengeIndex:
    def __init__(self, space: Keyspace) -> None:
        self._space = space
        self._by_opening, self._by_expiry = (space.keys.of("challenges", "all", part) for part in ("opens", "expires"))

    def add(self, challenge: Challenge) -> None:
        """This also drops a few that have expired."""
        now, keys = self._space.clock(), (self._by_opening, self._by_expiry)
        expired = self._space.store.read("ZRANGEBYSCORE", self._by_expiry, "-inf", now, "LIMIT", 0, _PRUNED_AT_ONCE)
        writes = self._space.writes()
        for key, at in zip(keys, (challenge.opens_at, challenge.expires_at), strict=True):
            if expired:
                writes.add("ZREM", key, *expired)
            writes.add("ZADD", key, at, challenge.id)
        writes.keep(TEN_YEARS_MS, *keys).apply()

    def newest_first(self) -> Iterator[list[str]]:
        """Pages of ids, of which some may have expired."""
        start = 0
        while page := self._space.store.read("ZREVRANGE", self._by_opening, start, start + _PAGE - 1):
            yield [challenge_id.decode() for challenge_id in page]
            start += _PAGE
