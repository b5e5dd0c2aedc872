"""The players, as far as games and matches need them."""

from collections.abc import Mapping

from klondike.infra.core.tokens import ID_PATTERN
from klondike.infra.storage.envelope import Unreadable

from .lists import PlayerLists
from .service import Accounts
from .stored import FORMER


class Owners:
    def __init__(self, accounts: Accounts, lists: PlayerLists) -> None:
        self._accounts = accounts
        self.lists = lists

    def id_for(self, reference: Mapping[str, str]) -> str | None:
        """The player that a `PlayerReference` names."""
        accounts, issuer = self._accounts, reference.get("issuer")
        if "id" in reference:
            player = accounts.heir_of(reference["id"]) if ID_PATTERN.fullmatch(reference["id"]) else None
        elif issuer is None or issuer in accounts.issuers:
            player = accounts.introduced(issuer, reference["subject"], reference.get("name"))
        else:
            return None
        return accounts.keep_alive(player).id if player else None

    def label(self, player_id: str, *, hurried: bool) -> Mapping[str, str]:
        """The id and name to show. With `hurried`, they may be as this worker lately saw them."""
        try:
            player = self._accounts.heir_of(player_id, hurried=hurried)
        except Unreadable:
            player = None
        return {"id": player.id, "name": player.name} if player else {"id": player_id, "name": FORMER}
