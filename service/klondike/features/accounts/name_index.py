"""Finding players by how any word of their names begins, whatever its case and accents."""

import random
import re
import unicodedata
from collections.abc import Iterator

from klondike.infra.core.clock import TEN_YEARS_MS
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.records import Records
from klondike.infra.storage.structures import SortedSet

from .naming import possible_names
from .stored import Player

_PAGE = 100
# One addition in ten checks this many entries, so those of expired players go faster than new ones come.
_SWEEP = 100
_ACCENTS = re.compile("[\u0300-\u036f]")
# Unicode does not take these apart.
_PLAIN_LETTERS = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ħ": "h", "\u0131": "i", "æ": "ae", "œ": "oe"})
_LATER_WORD = re.compile(r"(?<=[\s\-_.,'\u2019\"(@/\u30fb])[^\W_]")


def _folded(name: str) -> str:
    bare = _ACCENTS.sub("", unicodedata.normalize("NFKD", name).casefold()).translate(_PLAIN_LETTERS)
    return " ".join(unicodedata.normalize("NFC", bare).split())


def _tails(name: str) -> list[str]:
    """The whole name, and then the name from each later word on."""
    folded = _folded(name)
    return [folded, *(folded[word.start() :] for word in _LATER_WORD.finditer(folded))]


def matching_tail(name: str, start: str) -> str | None:
    start = _folded(start)
    return next((tail for tail in _tails(name) if tail.startswith(start)), None)


def _entries_of(player: Player) -> set[str]:
    return {f"{tail}\0{player.id}" for name in possible_names(player) for tail in _tails(name)}


def _entry_of_format_2(player: Player) -> str:
    return f"{unicodedata.normalize('NFKC', player.name).casefold()}\0{player.id}"


class NameIndex:
    """An entry is only a lead: it counts if the player is shown under that name.

    There are entries for each name that the site's settings could show, so changing those needs no work here.
    """

    def __init__(self, space: Keyspace, profiles: Records[Player]) -> None:
        self._space = space
        self._profiles = profiles
        self._entries = SortedSet(space.keys.of("index", "names"))

    def add(self, player: Player) -> None:
        self._replace(set(), _entries_of(player))
        if random.random() < 0.1:
            self._checked(self._space.read(self._entries.random_members(_SWEEP)))

    def upgrade(self, stored: Player) -> None:
        self._replace({_entry_of_format_2(stored)}, _entries_of(stored))

    def follow(self, before: Player, after: Player) -> None:
        if possible_names(before) != possible_names(after):
            self._replace(_entries_of(before), _entries_of(after))

    def remove(self, stored: Player) -> None:
        self._space.write(self._entries.remove(_entry_of_format_2(stored), *_entries_of(stored)))

    def size(self) -> int:
        return self._space.read(self._entries.size())

    def entries_under(self, player_id: str) -> list[str]:
        """For when the profile cannot say. It reads the whole index."""
        return [entry for found in self._space.members_matching(self._entries, f"*{player_id}") for entry in found]

    def remove_entries(self, entries: list[str]) -> None:
        self._space.write(self._entries.remove(*entries))

    def player_ids(self) -> Iterator[str]:
        for found in self._space.members_matching(self._entries, "*"):
            yield from (entry.rpartition("\0")[2] for entry in found)

    def beginning_with(self, start: str) -> Iterator[Player]:
        last = None
        while entries := self._space.read(self._entries.beginning_with(_folded(start), _PAGE, past=last)):
            for entry, player in self._checked(entries):
                if entry == f"{matching_tail(player.name, start)}\0{player.id}":
                    yield player
            last = entries[-1]

    def _replace(self, old: set[str], new: set[str]) -> None:
        entries = self._entries
        self._space.write(entries.remove(*old), entries.put(dict.fromkeys(new, 0)), entries.keep(TEN_YEARS_MS))

    def _checked(self, entries: list[str]) -> list[tuple[str, Player]]:
        """The entries that hold, with their players. The rest are removed."""
        players = self._profiles.find_many([entry.rpartition("\0")[2] for entry in entries])
        current = {entry: player for player in players if player for entry in _entries_of(player)}
        self._space.write(self._entries.remove(*(entry for entry in entries if entry not in current)))
        return [(entry, current[entry]) for entry in entries if entry in current]
