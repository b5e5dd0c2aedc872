"""Profiles as features get them: each under the name that its site shows."""

from collections.abc import Callable

from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.records import Records

from .naming import Naming
from .stored import PLAYERS, Player


class Profiles(Records[Player]):
    """Only `read` and `tries` give a profile as it is stored."""

    def __init__(self, space: Keyspace, naming: Naming) -> None:
        super().__init__(space, PLAYERS)
        self._named = naming.apply

    def create(self, record_id: str, record: Player) -> Player:
        return self._named(super().create(record_id, self._named(record)))

    def load(self, record_id: str) -> Player:
        return self._named(super().load(record_id))

    def cached(self, record_id: str, within_ms: int | None = None) -> Player | None:
        player = super().cached(record_id, within_ms)
        return player and self._named(player)

    def find_many(self, record_ids: list[str]) -> list[Player | None]:
        return [player and self._named(player) for player in super().find_many(record_ids)]

    def update(self, record_id: str, change: Callable[[Player], Player]) -> Player:
        return super().update(record_id, lambda stored: self._named(change(self._named(stored))))
