"""The players on a leaderboard or in standings: what to call them, and which of them a reader has asked for."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from ..accounts.service import Accounts
from ..accounts.stored import FORMER


class Crowd:
    """`members_of` gives the ids in a group, or raises `Missing`."""

    def __init__(self, accounts: Accounts, members_of: Callable[[str], Sequence[str]]) -> None:
        self._profiles = accounts.records
        self._members_of = members_of

    def labels(self, player_ids: list[str], *, for_organiser: bool = False) -> list[dict[str, Any]]:
        """For each, the `player` of an entry and, for the organiser, its `subject`."""
        labels = []
        for player_id, player in zip(player_ids, self._profiles.find_many(player_ids), strict=True):
            label: dict[str, Any] = {"player": {"id": player_id, "name": player.name if player else FORMER}}
            if for_organiser:
                heir = self._profiles.find(player.merged_into) if player and player.merged_into else player
                label["subject"] = heir and heir.subject
            labels.append(label)
        return labels

    def chosen(self, query: Mapping[str, Any]) -> list[tuple[str, ...]] | None:
        """Each player that `group` or `players` names, as their own id and then their guests'. None for everyone."""
        if "group" not in query and "players" not in query:
            return None
        ids = list(query["players"] if "players" in query else self._members_of(query["group"]))
        found = zip(ids, self._profiles.find_many(ids), strict=True)
        heirs = sorted({(player and player.merged_into) or player_id for player_id, player in found})
        found = zip(heirs, self._profiles.find_many(heirs), strict=True)
        return [player.ids if player else (player_id,) for player_id, player in found]

    def heir_id(self, player_id: str) -> str:
        player = self._profiles.find(player_id)
        return (player and player.merged_into) or player_id
