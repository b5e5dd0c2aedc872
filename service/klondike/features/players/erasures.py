"""The list of erasures, by which they are made again after a backup has been restored.

An erasure is written as one word: a hash of the site and the player's id, and the time. It is also written to the
service's log, which outlasts the store. It can be matched only against an id that one has already.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from hashlib import sha256
from typing import Any, NamedTuple, Self

from klondike.engine import InvalidInput
from klondike.infra.core import logs, tokens
from klondike.infra.core.clock import DAY_MS
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.structures import SortedSet

KEPT_DAYS, MOST_AT_ONCE = 400, 1000
WORD = re.compile(rf"erased_({tokens.ID_PATTERN.pattern})_([0-9]{{13}})")


class Erasure(NamedTuple):
    mark: str
    at: int

    @classmethod
    def read(cls, word: Any) -> Self:
        if not (found := isinstance(word, str) and WORD.fullmatch(word)):
            raise InvalidInput("Must be an erasure as the service wrote it, which begins with erased_.")
        return cls(found[1], int(found[2]))

    def __str__(self) -> str:
        return f"erased_{self.mark}_{self.at:013}"


def mark_of(site_handle: str, player_id: str) -> str:
    return tokens.derived_id(sha256(f"erased {site_handle} {player_id}".encode()).digest())


class Erasures:
    """`space` is the root's, since a backup holds every site."""

    def __init__(self, space: Keyspace) -> None:
        self._space = space
        self._times = SortedSet(space.keys.of("index", "erasures"))

    def note(self, site_handle: str, player_ids: Iterable[str]) -> None:
        erasures = [Erasure(mark_of(site_handle, player_id), self._space.clock()) for player_id in player_ids]
        for erasure in erasures:
            logs.write_line("info", "player_erased", {"erasure": str(erasure)})  # at any level of logging
        self.add(dict(erasures))

    def add(self, times: Mapping[str, int]) -> None:
        life_ms = KEPT_DAYS * DAY_MS
        self._space.write(
            self._times.put(times), self._times.trim(up_to=self._space.clock() - life_ms), self._times.keep(life_ms)
        )

    def page(self, offset: int, limit: int) -> tuple[list[Erasure], bool]:
        """The newest first, and whether there are more."""
        marks = self._space.read(self._times.members(offset, limit + 1, descending=True))
        times = zip(marks[:limit], self._space.read(self._times.scores(marks[:limit])), strict=True)
        return [Erasure(mark, int(at)) for mark, at in times if at], len(marks) > limit

    def unknown(self, erasures: Sequence[Erasure]) -> dict[str, int]:
        """By mark, the latest time of each that this store has not seen."""
        latest = dict(sorted(erasures))
        known = self._space.read(self._times.scores(list(latest)))
        return {mark: at for (mark, at), seen in zip(latest.items(), known, strict=True) if at > (seen or 0)}
