"""Players whose profiles have expired. Their standings, places, groups and ban can all outlast one."""

from collections.abc import Iterator

from msgspec.structs import replace

from klondike.infra.core.errors import Missing
from klondike.infra.core.tokens import ID_PATTERN
from klondike.infra.storage.keyspace import Keyspace
from klondike.results.journals import Journals

from ..accounts.lists import PlayerLists
from ..accounts.service import Accounts
from ..accounts.stored import FORMER, Player

# An index of this size is quickly read through. In a larger one, newcomers soon sweep out a name that is left over.
_SMALL_INDEX = 20_000


class Remains:
    def __init__(self, space: Keyspace, accounts: Accounts, lists: PlayerLists, journals: Journals) -> None:
        self._space = space
        self._accounts = accounts
        self._lists = lists
        self._journals = journals

    def load(self, player_id: str) -> Player:
        if player := self.find(player_id):
            return player
        raise Missing("player")

    def find(self, player_id: str) -> Player | None:
        """Their profile or, if anything else is kept of them, a stand-in for it that has expired."""
        if not ID_PATTERN.fullmatch(player_id):
            return None
        player, journal = self._accounts.find(player_id), self._journals.own(player_id)
        if player:
            # One who has come back has a new profile, which does not list the guests of the last.
            return replace(player, guests=tuple(sorted({*player.guests, *journal.guests})))
        if not (self.are_kept(player_id) or self._accounts.names.entries_under(player_id)):
            return None
        now, guests, is_banned = self._space.clock(), tuple(journal.guests), self._lists.is_banned(player_id)
        return Player(player_id, FORMER, now, now, banned=is_banned, guests=guests, merged_into=journal.heir)

    def are_kept(self, player_id: str) -> bool:
        """Whether there is no profile, but a journal, a list or a ban."""
        if self._accounts.find(player_id):
            return False
        lists, has_journal = self._lists, self._journals.records.find(player_id) is not None
        return has_journal or lists.has_any(player_id) or lists.is_banned(player_id)

    def with_subject(self, subject: str) -> list[Player]:
        accounts = self._accounts
        ids = {one for issuer in (None, *accounts.issuers) for one in accounts.ids.all_of(issuer, subject)}
        return [replace(self.load(one), subject=subject) for one in sorted(ids) if self.are_kept(one)]

    def unindex(self, player_id: str) -> None:
        """Remove names that no profile has any more."""
        names = self._accounts.names
        if self._accounts.find(player_id) is None or names.size() <= _SMALL_INDEX:
            names.remove_entries(names.entries_under(player_id))

    def every_id(self) -> Iterator[str]:
        """Of all the site's players, present or former. One may come several times."""
        for kind in ("player", "journal"):
            yield from self._space.ids_of(kind)
        yield from self._accounts.names.player_ids()
