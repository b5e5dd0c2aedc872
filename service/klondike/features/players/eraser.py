"""Erasing a player. The settler finishes an erasure that a crash cuts short."""

import contextlib
from collections.abc import Callable, Sequence
from functools import partial

from msgspec.structs import replace

from klondike.infra.core.errors import Missing
from klondike.results.due import Agenda
from klondike.results.journal import Journal
from klondike.results.journals import Journals

from ..accounts.keepers import Keeper
from ..accounts.lists import PlayerLists
from ..accounts.service import Accounts
from ..accounts.stored import Player
from ..games.service import Games
from ..rankings.writer import RankingWriter
from .remains import Remains


class Eraser:
    """`note` puts ids on the list of erasures."""

    def __init__(
        self,
        *,
        accounts: Accounts,
        lists: PlayerLists,
        journals: Journals,
        rankings: RankingWriter,
        games: Games,
        agenda: Agenda,
        keepers: Sequence[Keeper],
        remains: Remains,
        note: Callable[[Sequence[str]], None],
    ) -> None:
        self._accounts = accounts
        self._lists = lists
        self._journals = journals
        self._rankings = rankings
        self._games = games
        self._agenda = agenda
        self._keepers = keepers
        self._remains = remains
        self._note = note

    def erase(self, player_id: str) -> None:
        player = self._accounts.find(player_id)
        _, *other_ids = self._accounts.ids.past_and_present(player) if player else [player_id]
        # An earlier profile of theirs may have had another id.
        for one_id in (*(one for one in other_ids if self._remains.are_kept(one)), player_id):
            with self._agenda.promise("erasure", one_id):
                self.finish(one_id)

    def finish(self, player_id: str) -> None:
        """Also the settler's chore."""
        if player := self._remains.find(player_id):
            self._erase(player)
        for keeper in self._keepers:
            keeper.after_erasure(player.ids if player else [player_id])

    def _erase(self, player: Player) -> None:
        self._note(player.ids)
        for game_id in self._lists.newest_first(player.ids, "games"):
            self._games.loop.forget(game_id)
        for guest_id in [player.id] if player.merged_into else player.guests:
            self._journals.hand_over(guest_id, player.merged_into or player.id)
        for keeper in self._keepers:
            keeper.before_erasure(player)
        journal = self._journals.amend(player.id, partial(self._strike, player))
        for keeper in self._keepers:
            keeper.erase(player)
        self._rankings.update(journal)
        if player.merged_into:
            with contextlib.suppress(Missing):
                self._accounts.change(player.merged_into, partial(_without_guest, player.id))
        # What is the player's own goes last, since it names the rest.
        for one_id in reversed(player.ids):
            self._remains.unindex(one_id)
            self._lists.erase(one_id)
            self._journals.delete(one_id)
            self._erase_profile(one_id)

    def _strike(self, player: Player, journal: Journal) -> None:
        if player.merged_into:
            journal.forget_guest(player.id, self._games.clock())
        else:
            journal.is_erased = True

    def _erase_profile(self, player_id: str) -> None:
        records = self._accounts.records
        with contextlib.suppress(Missing):
            for read in records.tries(player_id):
                player = read.record
                self._accounts.names.remove(player)
                if player.is_signed_in:
                    self._lists.note_ban(player)
                if records.swap(player_id, read, None):
                    return


def _without_guest(guest_id: str, heir: Player) -> Player:
    return replace(heir, guests=tuple(one for one in heir.guests if one != guest_id))
