"""The players on a leaderboard or in standings: what to call them, and which of them a reader has asked for."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from ..accounts.service import Accounts


class Crowd:
    """`members_of` gives the ids in a group, or raises `Missing`."""

    def __init__(self, accounts: Accounts, members_of: Callable[[str], Sequence[str]]) -> None:
        self.accounts = accounts
        self._members_of = members_of

    def labels(self, player_ids: list[str], *, for_organiser: bool = False) -> list[dict[str, Any]]:
        """For each, the `player` of an entry and, for the organiser, its `subject`."""
        labels: list[dict[str, Any]] = [{"player": label} for label in self.accounts.labels(player_ids)]
        if for_organiser:
            for label, heir in zip(labels, self.accounts.heirs_of(player_ids), strict=True):
                label["subject"] = heir and heir.subject
        return labels

    def chosen(self, query: Mapping[str, Any]) -> list[tuple[str, ...]] | None:
        """Each player that `group` or `players` names, as their own id and then their guests'. None for everyone."""
        if "group" not in query and "players" not in query:
            return None
        ids = list(query["players"] if "players" in query else self._members_of(query["group"]))
        heirs = zip(ids, self.accounts.heirs_of(ids), strict=True)
        return sorted({heir.ids if heir else (player_id,) for player_id, heir in heirs})
