"""A player's results in one contest, and what they add up to."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

from klondike.infra.storage.codecs import Codec, Stored

# Whether the round was won, the cards, and the milliseconds.
Figures: TypeAlias = tuple[bool, int, int]


class Row(Stored):
    """Kept under the id that entered, whoever has taken it over since, so that a merge can be undone by erasure."""

    id: str
    rounds: dict[str, Figures] = {}  # noqa: RUF012  # msgspec copies an empty default.
    banned: bool = False  # as their profile last said


ROWS = Codec("standing", Row)


class Sum(NamedTuple):
    played: int
    won: int
    cards: int
    elapsed_ms: int

    @classmethod
    def of(cls, rounds: Iterable[Figures]) -> "Sum | None":
        listed = list(rounds)
        return cls(len(listed), *map(sum, zip(*listed, strict=True))) if listed else None

    @classmethod
    def from_sort_key(cls, key: str) -> "Sum":
        return cls(int(key[26:31]), 99_999 - int(key[:5]), 9_999_999 - int(key[5:12]), int(key[12:26]))

    @property
    def sort_key(self) -> str:
        """Lower is better. It holds the whole sum, so a page of standings needs nothing else."""
        return f"{99_999 - self.won:05}{9_999_999 - self.cards:07}{self.elapsed_ms:014}{self.played:05}"
