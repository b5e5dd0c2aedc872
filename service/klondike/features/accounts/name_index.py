"""Finding players by how their names begin."""

import random
import unicodedata
from collections.abc import Iterator

from klondike.infra.core.clock import TEN_YEARS_MS
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.records import Records

from .stored import Player

_PAGE = 100
# One addition in ten checks this many entries, so those of expired players go faster than new ones come.
_SWEEP = 50


def _folded(name: str) -> bytes:
    return unicodedata.normalize("NFKC", name).casefold().encode()


def _entry(player_id: str, name: str) -> bytes:
    return _folded(name) + b"\0" + player_id.encode()


class NameIndex:
    """An entry is only a lead: it counts if the player's profile still has that name."""

    def __init__(self, space: Keyspace, profiles: Records[Player]) -> None:
        self._space = space
        self._profiles = profiles
        self._key = space.keys.of("index", "names")

    def add(self, player: Player) -> None:
        writes = self._space.writes().add("ZADD", self._key, 0, _entry(player.id, player.name))
        writes.keep(TEN_YEARS_MS, self._key).apply()
        if random.random() < 0.1:
            self._checked(self._space.store.read("ZRANDMEMBER", self._key, _SWEEP))

    def rename(self, player_id: str, old: str, new: str) -> None:
        writes = self._space.writes().add("ZREM", self._key, _entry(player_id, old))
        writes.add("ZADD", self._key, 0, _entry(player_id, new)).keep(TEN_YEARS_MS, self._key).apply()

    def remove(self, player: Player) -> None:
        self._space.writes().add("ZREM", self._key, _entry(player.id, player.name)).apply()

    def beginning_with(self, start: str) -> Iterator[Player]:
        after, until = b"[" + _folded(start), b"(" + _folded(start) + b"\xff"
        while entries := self._space.store.read("ZRANGEBYLEX", self._key, after, until, "LIMIT", 0, _PAGE):
            yield from self._checked(entries)
            after = b"(" + entries[-1]

    def _checked(self, entries: list[bytes]) -> list[Player]:
        """The players of the entries that hold. The rest are removed."""
        players = self._profiles.find_many([entry.rpartition(b"\0")[2].decode() for entry in entries])
        current = {_entry(player.id, player.name): player for player in players if player}
        if stale := [entry for entry in entries if entry not in current]:
            self._space.writes().add("ZREM", self._key, *stale).apply()
        return [current[entry] for entry in entries if entry in current]
