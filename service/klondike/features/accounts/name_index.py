"""Finding players by how their names begin."""

import random
import unicodedata
from collections.abc import Iterator

from klondike.infra.core.clock import TEN_YEARS_MS
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.records import Records
from klondike.infra.storage.structures import SortedSet

from .stored import Player

_PAGE = 100
# One addition in ten checks this many entries, so those of expired players go faster than new ones come.
_SWEEP = 50


def _folded(name: str) -> str:
    return unicodedata.normalize("NFKC", name).casefold()


def _entry(player_id: str, name: str) -> str:
    return f"{_folded(name)}\0{player_id}"


class NameIndex:
    """An entry is only a lead: it counts if the player's profile still has that name."""

    def __init__(self, space: Keyspace, profiles: Records[Player]) -> None:
        self._space = space
        self._profiles = profiles
        self._entries = SortedSet(space.keys.of("index", "names"))

    def add(self, player: Player) -> None:
        self._space.write(self._entries.put({_entry(player.id, player.name): 0}), self._entries.keep(TEN_YEARS_MS))
        if random.random() < 0.1:
            self._checked(self._space.read(self._entries.random_members(_SWEEP)))

    def rename(self, player_id: str, old: str, new: str) -> None:
        self._space.write(
            self._entries.remove(_entry(player_id, old)),
            self._entries.put({_entry(player_id, new): 0}),
            self._entries.keep(TEN_YEARS_MS),
        )

    def remove(self, player: Player) -> None:
        self._space.write(self._entries.remove(_entry(player.id, player.name)))

    def beginning_with(self, start: str) -> Iterator[Player]:
        last = None
        while entries := self._space.read(self._entries.beginning_with(_folded(start), _PAGE, past=last)):
            yield from self._checked(entries)
            last = entries[-1]

    def _checked(self, entries: list[str]) -> list[Player]:
        """The players of the entries that hold. The rest are removed."""
        players = self._profiles.find_many([entry.rpartition("\0")[2] for entry in entries])
        current = {_entry(player.id, player.name): player for player in players if player}
        self._space.write(self._entries.remove(*(entry for entry in entries if entry not in current)))
        return [current[entry] for entry in entries if entry in current]
