"""The list of a site's challenges, for its organiser."""

from collections.abc import Iterator

from klondike.infra.core.clock import TEN_YEARS_MS
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.structures import SortedSet

from .stored import Challenge

_PAGE, _PRUNED_AT_ONCE = 500, 20


class ChallengeIndex:
    def __init__(self, space: Keyspace) -> None:
        self._space = space
        self._by_opening = SortedSet(space.keys.of("challenges", "all", "opens"))
        self._by_expiry = SortedSet(space.keys.of("challenges", "all", "expires"))

    def add(self, challenge: Challenge) -> None:
        """This also drops a few that have expired."""
        expired = self._space.read(self._by_expiry.by_score(up_to=self._space.clock(), most=_PRUNED_AT_ONCE))
        writes = []
        for index, at in (self._by_opening, challenge.opens_at), (self._by_expiry, challenge.expires_at):
            writes += [index.remove(*expired), index.put({challenge.id: at}), index.keep(TEN_YEARS_MS)]
        self._space.write(*writes)

    def newest_first(self) -> Iterator[list[str]]:
        """Pages of ids, of which some may have expired."""
        start = 0
        while page := self._space.read(self._by_opening.members(start, _PAGE, descending=True)):
            yield page
            start += _PAGE
