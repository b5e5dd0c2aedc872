"""The use cases of players. Those that touch many keys can be repeated safely until they succeed."""

import contextlib
from collections.abc import Iterator
from typing import Any, Protocol

from ..core.errors import Missing, Problem, invalid
from ..games.service import Games
from ..games.stored import StoredGame
from ..storage.envelope import Unreadable
from .accounts import Accounts, Player
from .stats import stats_view
from .tallies import Tallies

MOST_GUESTS = 50
_PAGE = 100


class Entries(Protocol):
    """A player's places on the leaderboards."""

    def merge(self, challenge_id: str, guest_id: str, player_id: str) -> None: ...

    def erase(self, challenge_id: str, player_id: str) -> None: ...

    def bar(self, challenge_id: str, player_id: str, why: str, barred: bool) -> None: ...

    def export(self, challenge_id: str, player_id: str) -> dict[str, Any] | None: ...


class Players:
    def __init__(self, accounts: Accounts, tallies: Tallies, games: Games, entries: Entries) -> None:
        self.accounts = accounts
        self.clock = games.clock
        self._tallies = tallies
        self._games = games
        self._entries = entries

    def stats(self, player: Player) -> dict[str, Any]:
        for player_id in player.ids:
            self._tallies.settle(player_id, self._games)
        return stats_view(self._tallies.counters(player.ids), self.clock())

    def games(self, player: Player) -> Iterator[StoredGame]:
        """The newest first."""
        game_ids = self._tallies.game_ids(player.ids)
        for start in range(0, len(game_ids), _PAGE):
            for stored in self._games.records.find_many(game_ids[start : start + _PAGE]):
                if stored:
                    yield self._games.current(stored.id) if stored.is_overdue(self.clock()) else stored

    def entries(self, player: Player) -> list[dict[str, Any]]:
        found = (self._entries.export(one, player.id) for one in self._tallies.challenge_ids(player.ids))
        return [entry for entry in found if entry]

    def rename(self, player: Player, name: str) -> Player:
        def renamed(current: Player) -> Player:
            if current.name_locked:
                raise Problem("forbidden", "The organiser has set this name.")
            return current._replace(name=name)

        return self.accounts.change(player.id, renamed)

    def merge(self, player: Player, guest_token: str) -> Player:
        """Make a guest's games, stats and places the player's own."""
        player.check_standing()
        guest = self.accounts.guest(guest_token)
        if player.is_guest:
            raise Problem("forbidden", "Only a player with a signed token can take over a guest's results.")
        if guest.id not in player.guests and len(player.guests) >= MOST_GUESTS:
            raise invalid({"guest_token": [f"A player can take over at most {MOST_GUESTS} guests."]})

        def handed_over(current: Player) -> Player:
            if current.banned or current.merged_into not in (None, player.id):
                raise Problem("forbidden", "That guest is banned, or belongs to another player.")
            return current._replace(merged_into=player.id)

        self.accounts.change(guest.id, handed_over)
        self._tallies.renew(guest.id)
        merged = self.accounts.change(
            player.id, lambda old: old._replace(guests=tuple(sorted({*old.guests, guest.id})))
        )
        for challenge_id in self._tallies.challenge_ids([guest.id]):
            self._entries.merge(challenge_id, guest.id, player.id)
        return merged

    def erase(self, player: Player) -> None:
        for game_id in self._tallies.game_ids(player.ids):
            with contextlib.suppress(Missing, Unreadable):
                self._games.discard(game_id)
        for challenge_id in self._tallies.challenge_ids(player.ids):
            self._entries.erase(challenge_id, player.id)
        # The player's own profile goes last, so that their token can repeat an erasure that was cut short.
        for player_id in reversed(player.ids):
            self._tallies.erase(player_id)
            with contextlib.suppress(Missing):
                self.accounts.records.update(player_id, lambda current: (_what_remains(current), None))

    def moderate(self, player_id: str, name: str | None, name_locked: bool | None, banned: bool | None) -> Player:
        changes: dict[str, Any] = {"name": name, "name_locked": name_locked, "banned": banned}
        if name is not None and name_locked is None:
            changes["name_locked"] = True
        given = {field: value for field, value in changes.items() if value is not None}
        player = self.accounts.change(player_id, lambda current: current._replace(**given))
        if banned is not None:
            for challenge_id in self._tallies.challenge_ids(player.ids):
                self._entries.bar(challenge_id, player.id, "banned", banned)
        return player


def _what_remains(player: Player) -> Player | None:
    """A signed token gives the same id again, so erasing must not lift a ban."""
    if player.banned and not player.is_guest:
        return Player(player.id, "Player", player.created_at, player.expires_at, banned=True)
    return None
