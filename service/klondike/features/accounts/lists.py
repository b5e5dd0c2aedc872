"""What is kept beside a profile: the ids of the player's games, matches and challenges, and their counters."""

from collections.abc import Sequence
from typing import Literal

from klondike.infra.core.errors import Problem
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.store import Script

from ..games.stored import StoredGame

MOST_OPEN_GAMES = 5000
_BEGIN = Script.load(__package__, "begin")
# Every key beside a profile. They live and are erased with it.
_PARTS = ("games", "open", "stats", "challenges", "matches", "offline", "groups")
_KINDS = {"games": "game", "matches": "match"}
_PRUNED_AT_ONCE = 20


def open_member(game_id: str, scoring: str) -> str:
    """How a game is named among the open ones. Format 1 stored the scoring there, so the name keeps it."""
    return f"{game_id} {scoring}"


class PlayerLists:
    def __init__(self, space: Keyspace, life_ms: int, game_life_ms: int) -> None:
        self.life_ms = life_ms
        self._space = space
        self._store = space.store
        self._game_life_ms = game_life_ms

    def key(self, player_id: str, part: str) -> str:
        assert part in _PARTS
        return self._space.keys.of("player", player_id, part)

    def add_game(self, owner: str, stored: StoredGame) -> None:
        """It stays among the open games until it is counted."""
        # An attempt has been used up by now, so it must not be refused.
        most = 2**31 if stored.is_ranked else MOST_OPEN_GAMES
        keys, member = (self.key(owner, "games"), self.key(owner, "open")), _member(stored)
        if not self._store.run(_BEGIN, keys, self.life_ms, stored.id, stored.created_at, member, stored.due_at, most):
            raise Problem("too_many_games")
        self._prune(owner, "games")

    def remove_game(self, owner: str, game_id: str) -> None:
        self._space.writes().add("ZREM", self.key(owner, "games"), game_id).apply()

    def add(self, player_id: str, part: Literal["games", "matches"], thing_id: str, created_at: int) -> None:
        key = self.key(player_id, part)
        self._space.writes().add("ZADD", key, created_at, thing_id).keep(self.life_ms, key).apply()
        self._prune(player_id, part)

    def newest_first(self, player_ids: Sequence[str], part: Literal["games", "matches"]) -> list[str]:
        """Some may have expired."""
        lists = self._store.read_many([("ZRANGE", self.key(one, part), 0, -1, "WITHSCORES") for one in player_ids])
        dated = [pair for flat in lists for pair in zip(map(float, flat[1::2]), flat[::2], strict=True)]
        return [thing_id.decode() for _, thing_id in sorted(dated, reverse=True)]

    def due_games(self, player_ids: Sequence[str], most: int) -> list[tuple[str, str]]:
        """Open games that may have run out, each as its player's id and its open member."""
        now = self._space.clock()
        commands = [("ZRANGEBYSCORE", self.key(one, "open"), "-inf", now, "LIMIT", 0, most) for one in player_ids]
        lists = zip(player_ids, self._store.read_many(commands), strict=True)
        return [(player_id, member.decode()) for player_id, members in lists for member in members][:most]

    def look_again(self, player_id: str, member: str, at: int | None) -> None:
        """With None, never: the game is gone."""
        key, writes = self.key(player_id, "open"), self._space.writes()
        (writes.add("ZREM", key, member) if at is None else writes.add("ZADD", key, "XX", at, member)).apply()

    def add_challenge(self, player_id: str, challenge_id: str, expires_at: int) -> None:
        """One that the player has made or entered."""
        key = self.key(player_id, "challenges")
        writes = self._space.writes().add("ZADD", key, expires_at, challenge_id)
        writes.add("ZREMRANGEBYSCORE", key, "-inf", self._space.clock()).keep(self.life_ms, key).apply()

    def challenge_ids(self, player_ids: Sequence[str]) -> list[str]:
        lists = self._store.read_many([("ZRANGE", self.key(one, "challenges"), 0, -1) for one in player_ids])
        return sorted({challenge_id.decode() for entered in lists for challenge_id in entered})

    def renew(self, player_id: str) -> None:
        self._space.writes().keep(self.life_ms, *(self.key(player_id, part) for part in _PARTS)).apply()

    def erase(self, player_id: str) -> None:
        writes = self._space.writes()
        for part in _PARTS:
            writes.add("DEL", self.key(player_id, part))
        writes.apply()

    def _prune(self, player_id: str, part: str) -> None:
        """Drop a few ids whose games have expired. The list has no cap, since erasure must find every game."""
        key, old_enough = self.key(player_id, part), self._space.clock() - self._game_life_ms
        old = self._store.read("ZRANGEBYSCORE", key, "-inf", old_enough, "LIMIT", 0, _PRUNED_AT_ONCE)
        alive = self._store.read_many([("EXISTS", self._space.keys.of(_KINDS[part], one.decode())) for one in old])
        if gone := [one for one, exists in zip(old, alive, strict=True) if not exists]:
            self._space.writes().add("ZREM", key, *gone).apply()


def _member(stored: StoredGame) -> str:
    return open_member(stored.id, stored.game.rules.scoring)
