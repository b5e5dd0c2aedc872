"""What is kept beside a profile: the ids of the player's games, matches, challenges and groups, and their ban."""

from collections.abc import Sequence
from typing import Literal

from klondike.infra.core.clock import TEN_YEARS_MS
from klondike.infra.core.errors import Problem
from klondike.infra.storage.commands import Write
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.store import Script
from klondike.infra.storage.structures import Set, SortedSet, String, Structure
from klondike.results.journals import Journals, open_seat

from .stored import Player

MOST_OPEN_GAMES = 5000
_BEGIN = Script.load(__package__, "begin")
# Each list lasts as long as the profile, and then as what it lists, so that an erasure finds that even later.
_PARTS = ("games", "challenges", "matches", "groups")
_NO_LIMIT = 2**31
_KINDS = {"games": "game", "matches": "match"}
_PRUNED_AT_ONCE = 20


def ban_of(space: Keyspace, player_id: str) -> String:
    return String(space.keys.of("player", player_id, "ban"))


class PlayerLists:
    def __init__(self, space: Keyspace, journals: Journals, life_ms: int, game_life_ms: int) -> None:
        self.life_ms = life_ms
        self._space = space
        self._journals = journals
        self._game_life_ms = game_life_ms
        self._list_life_ms = life_ms + game_life_ms

    def groups(self, player_id: str) -> Set:
        return Set(self._key(player_id, "groups"))

    def add_group(self, player_id: str, group_id: str) -> None:
        """Other members can keep a group alive for any length of time."""
        self._space.write(self.groups(player_id).add(group_id), self.groups(player_id).keep(TEN_YEARS_MS))

    def note_ban(self, player: Player) -> None:
        """A copy of what the profile says, which outlasts it."""
        self.set_ban(player.id, player.banned, can_return=player.is_signed_in)

    def set_ban(self, player_id: str, is_banned: bool, *, can_return: bool = True) -> None:
        ban = ban_of(self._space, player_id)
        self._space.write(ban.put(int(can_return), TEN_YEARS_MS) if is_banned else ban.delete())

    def is_banned(self, player_id: str) -> bool:
        return self._space.read(ban_of(self._space, player_id).exists())

    def upgrade(self, player: Player) -> None:
        """In format 2, the ban and the list of groups went with the profile."""
        if player.banned:
            self.note_ban(player)
        self._space.write(self.groups(player.id).keep(TEN_YEARS_MS))

    def has_any(self, player_id: str) -> bool:
        return any(self._space.read_many([part.exists() for part in self._parts(player_id)]))

    def add_game(self, owner: str, game_id: str, created_at: int, due_at: int | None) -> None:
        """Call it before the game is stored. It is among the open ones until it is counted.

        `due_at` is None for a ranked attempt, which the journal has already.
        """
        if due_at is None:
            self.add(owner, "games", game_id, created_at)
        elif not self._begin(owner, "games", game_id, 0, created_at, due_at, MOST_OPEN_GAMES):
            raise Problem("too_many_games")

    def add_match(self, player_id: str, match_id: str, seat: int, created_at: int, due_at: int) -> None:
        """Call it before the seat is taken."""
        self._begin(player_id, "matches", match_id, seat, created_at, due_at, _NO_LIMIT)

    def remove_game(self, owner: str, game_id: str) -> None:
        self._space.write(self._list(owner, "games").remove(game_id))

    def add(self, player_id: str, part: Literal["games", "matches"], thing_id: str, created_at: int) -> None:
        listed = self._list(player_id, part)
        self._space.write(listed.put({thing_id: created_at}), listed.keep(self._list_life_ms))
        self._prune(player_id, part)

    def newest_first(self, player_ids: Sequence[str], part: Literal["games", "matches"]) -> list[str]:
        """Some may have expired."""
        lists = self._space.read_many([self._list(one, part).by_score() for one in player_ids])
        dated = [(created_at, thing_id) for listed in lists for thing_id, created_at in listed.items()]
        return [thing_id for _, thing_id in sorted(dated, reverse=True)]

    def add_challenge(self, player_id: str, challenge_id: str, expires_at: int) -> None:
        """One that the player has made or entered."""
        listed, now = self._list(player_id, "challenges"), self._space.clock()
        kept = _kept_at_least(listed, max(self.life_ms, expires_at - now))
        self._space.write(listed.put({challenge_id: expires_at}), listed.trim(up_to=now), *kept)

    def challenge_ids(self, player_ids: Sequence[str]) -> list[str]:
        lists = self._space.read_many([self._list(one, "challenges").members() for one in player_ids])
        return sorted({challenge_id for entered in lists for challenge_id in entered})

    def renew(self, player_id: str) -> None:
        kept = [part.keep_at_least(self._list_life_ms) for part in self._parts(player_id)]
        self._space.write(*kept, *self._journals.renewal(player_id))

    def erase(self, player_id: str) -> None:
        """A signed token gives the same id again, so that player's ban stays."""
        ban = ban_of(self._space, player_id)
        self._space.write(ban.if_holds(0), ban.delete())
        self._space.write(*(part.delete() for part in self._parts(player_id)))

    def _begin(
        self, player_id: str, part: str, thing_id: str, seat: int, created_at: int, due_at: int, most: int
    ) -> bool:
        lists = self._list(player_id, part), SortedSet(self._journals.open_key(player_id))
        member = open_seat(_KINDS[part], thing_id, seat)
        if not self._space.run(_BEGIN, lists, self._list_life_ms, thing_id, created_at, member, due_at, most):
            return False
        self._prune(player_id, part)
        return True

    def _prune(self, player_id: str, part: str) -> None:
        """Drop a few ids whose games have expired. The list has no cap, since erasure must find every game."""
        listed, old_enough = self._list(player_id, part), self._space.clock() - self._game_life_ms
        old = self._space.read(listed.by_score(up_to=old_enough, most=_PRUNED_AT_ONCE))
        alive = self._space.read_many([Structure(self._space.keys.of(_KINDS[part], one)).exists() for one in old])
        self._space.write(listed.remove(*(one for one, exists in zip(old, alive, strict=True) if not exists)))

    def _list(self, player_id: str, part: str) -> SortedSet:
        return SortedSet(self._key(player_id, part))

    def _parts(self, player_id: str) -> list[Structure]:
        return [Structure(self._key(player_id, part)) for part in _PARTS]

    def _key(self, player_id: str, part: str) -> str:
        assert part in _PARTS
        return self._space.keys.of("player", player_id, part)


def _kept_at_least(listed: Structure, life_ms: int) -> list[Write]:
    return [listed.keep_if_new(life_ms), listed.keep_at_least(life_ms)]
