"""The use cases of players. The settler finishes those that touch many keys, if a crash cuts them short."""

import contextlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from msgspec.structs import replace

from klondike.infra.core.errors import Missing, Problem, invalid
from klondike.results.due import Agenda
from klondike.results.journals import Journals

from ..accounts.keepers import Keeper
from ..accounts.lists import PlayerLists
from ..accounts.name_index import matching_tail
from ..accounts.naming import locked, named
from ..accounts.service import Accounts
from ..accounts.stored import ORGANISER, PLAYER, Player
from ..games.service import Games
from ..games.stored import StoredGame
from ..notices.announcer import Announcer
from ..progress.service import Progress
from ..rankings.writer import RankingWriter
from . import views
from .remains import Remains

MOST_GUESTS = 50


class Players:
    def __init__(
        self,
        *,
        accounts: Accounts,
        lists: PlayerLists,
        journals: Journals,
        rankings: RankingWriter,
        progress: Progress,
        games: Games,
        agenda: Agenda,
        keepers: Sequence[Keeper],
        remains: Remains,
        announcer: Announcer,
    ) -> None:
        self.remains = remains
        self._announcer = announcer
        self.accounts = accounts
        self._lists = lists
        self._journals = journals
        self._rankings = rankings
        self._progress = progress
        self._games = games
        self._agenda = agenda
        self._keepers = keepers

    def view(self, player: Player) -> dict[str, Any]:
        view = views.player_view(player, self._progress.stats(player))
        return view | {"name_locked": self.accounts.naming.is_locked(player)}

    def organisers_view(self, player: Player) -> dict[str, Any]:
        return self.view(player) | ({"reason": player.ban_reason} if player.ban_reason else {})

    def games(self, player: Player) -> Iterator[StoredGame]:
        """The newest first."""
        return self._games.loop.each(self._lists.newest_first(player.ids, "games"))

    def search(self, subject: str | None, name: str | None) -> Iterable[Player]:
        accounts = self.accounts
        if subject is None:
            return accounts.names.beginning_with(name or "")
        found = accounts.with_subject(subject) + self.remains.with_subject(subject)
        return [one for one in found if matching_tail(one.name, name or "") is not None]

    def export(self, player: Player) -> Mapping[str, Any]:
        """Its lists are lazy."""
        now = self._games.clock()
        export = {"player": self.view(player), "games": (views.exported_game(one, now) for one in self.games(player))}
        for keeper in self._keepers:
            export |= keeper.export(player)
        return export

    def rename(self, player: Player, name: str) -> Player:
        def renamed(current: Player) -> Player:
            if current.name_locked:
                raise Problem("forbidden", "The organiser has set this name.")
            if self.accounts.naming.is_locked(current):
                raise Problem("forbidden", "On this site, a player's name comes from their log-in.")
            return named(current, name, PLAYER)

        return self.accounts.change(player.id, renamed)

    def moderate(self, player_id: str, changes: Mapping[str, Any]) -> Player:
        """`changes` may hold name, name_locked, banned and reason."""
        # A board that was final before a merge shows the guest, so a ban on them is meant for the account.
        before = self.remains.load(player_id)
        heir_id = before.merged_into
        if heir_id and "banned" in changes:
            with contextlib.suppress(Missing):
                self.moderate(heir_id, {field: changes[field] for field in ("banned", "reason") if field in changes})
        is_news = changes.get("banned", before.banned) != before.banned and not heir_id
        told = self._announcer.banning(player_id) if is_news else contextlib.nullcontext()
        with told, self._agenda.promise("player", player_id):
            if "banned" in changes and "name" not in changes and self.accounts.find(player_id) is None:
                self._lists.set_ban(player_id, changes["banned"])
                player = replace(before, banned=changes["banned"])
            else:
                player = self.accounts.change(player_id, partial(_moderated, changes))
                self._lists.note_ban(player)
            if "banned" in changes and not heir_id:
                self.follow(player_id)
        return player

    def merge(self, player: Player, guest_token: str) -> Player:
        """Make a guest's games, stats and places the player's own."""
        player.check_standing()
        guest_id = self.accounts.guest(guest_token).id
        if not player.is_signed_in:
            raise Problem("forbidden", "Only a player with a signed token can take over a guest's results.")

        def holding_a_place(current: Player) -> Player:
            if guest_id in current.guests + current.merging:
                return current
            if len(current.guests + current.merging) >= MOST_GUESTS:
                raise invalid({"guest_token": [f"A player can take over at most {MOST_GUESTS} guests."]})
            return replace(current, merging=(*current.merging, guest_id))

        def handed_over(guest: Player) -> Player:
            return guest if guest.banned or guest.merged_into else replace(guest, merged_into=player.id)

        with self._announcer.merging(player.id, guest_id), self._agenda.promise("player", player.id):
            self.accounts.change(player.id, holding_a_place)
            is_ours = self.accounts.change(guest_id, handed_over).merged_into == player.id
            self._end_merge(player.id, guest_id)
            self.follow(player.id)
        if not is_ours:
            raise Problem("forbidden", "That guest is banned, or belongs to another player.")
        return self.accounts.records.load(player.id)

    def finish_changes(self, player_id: str) -> None:
        """The settler's chore, for a merge or a ban that was cut short."""
        if player := self.accounts.find(player_id):
            for guest_id in player.merging:
                self._end_merge(player_id, guest_id)
        self.follow(player_id)

    def follow(self, player_id: str) -> None:
        """Bring keepers and rankings up to date. It starts again if another change lands meanwhile."""
        followed = None
        while (player := self.accounts.find(player_id)) and (player.banned, player.guests) != followed:
            followed = player.banned, player.guests
            self._lists.note_ban(player)
            for keeper in self._keepers:
                keeper.follow(player)
            self._rankings.update_player(player_id)
        if followed is None:  # Their rows outlast their profile.
            self._rankings.update_player(player_id)

    def _end_merge(self, player_id: str, guest_id: str) -> None:
        """Give the guest the place that was held for them if they were handed over, and otherwise free it."""
        guest = self.accounts.find(guest_id)
        joining = {guest_id} if guest and guest.merged_into == player_id else set()
        if joining:
            self._journals.hand_over(guest_id, player_id)
        self._lists.renew(guest_id)

        def ended(old: Player) -> Player:
            if guest and joining - {*old.guests}:
                old = self.accounts.naming.after_merge(old, guest)
            guests = tuple(sorted({*old.guests, *joining}))
            return replace(old, guests=guests, merging=_without(old.merging, guest_id))

        self.accounts.change(player_id, ended)


def _moderated(changes: Mapping[str, Any], player: Player) -> Player:
    if "name" in changes:
        player = named(player, changes["name"], ORGANISER)
    if (lock := changes.get("name_locked", "name" in changes or None)) is not None:
        player = locked(player) if lock else replace(player, name_locked=False)
    if "banned" in changes:
        reason = changes.get("reason", player.ban_reason) if changes["banned"] else None
        player = replace(player, banned=changes["banned"], ban_reason=reason)
    return player


def _without(ids: tuple[str, ...], unwanted: str) -> tuple[str, ...]:
    return tuple(one for one in ids if one != unwanted)
