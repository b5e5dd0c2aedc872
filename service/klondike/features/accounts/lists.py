"""What is kept beside a profile: the ids of the player's games, matches and challenges."""

from collections.abc import Sequence
from typing import Literal

from klondike.infra.core.errors import Problem
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.store import Script
from klondike.results.journals import Journals, open_seat

MOST_OPEN_GAMES = 5000
_BEGIN = Script.load(__package__, "begin")
# Every key beside a profile. They live and are erased with it.
_PARTS = ("games", "challenges", "matches", "groups")
_NO_LIMIT = 2**31
_KINDS = {"games": "game", "matches": "match"}
_PRUNED_AT_ONCE = 20


class PlayerLists:
    def __init__(self, space: Keyspace, journals: Journals, life_ms: int, game_life_ms: int) -> None:
        self.life_ms = life_ms
        self._space = space
        self._journals = journals
        self._store = space.store
        self._game_life_ms = game_life_ms

    def key(self, player_id: str, part: str) -> str:
        assert part in _PARTS
        return self._space.keys.of("player", player_id, part)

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

    def add_challenge(self, player_id: str, challenge_id: str, expires_at: int) -> None:
        """One that the player has made or entered."""
        key = self.key(player_id, "challenges")
        writes = self._space.writes().add("ZADD", key, expires_at, challenge_id)
        writes.add("ZREMRANGEBYSCORE", key, "-inf", self._space.clock()).keep(self.life_ms, key).apply()

    def challenge_ids(self, player_ids: Sequence[str]) -> list[str]:
        lists = self._store.read_many([("ZRANGE", self.key(one, "challenges"), 0, -1) for one in player_ids])
        return sorted({challenge_id.decode() for entered in lists for challenge_id in entered})

    def renew(self, player_id: str) -> None:
        writes = self._space.writes().keep(self.life_ms, *(self.key(player_id, part) for part in _PARTS))
        self._journals.renew(player_id, writes).apply()

    def erase(self, player_id: str) -> None:
        writes = self._space.writes()
        for part in _PARTS:
            writes.add("DEL", self.key(player_id, part))
        writes.apply()

    def _begin(
        self, player_id: str, part: str, thing_id: str, seat: int, created_at: int, due_at: int, most: int
    ) -> bool:
        keys, member = (
            (self.key(player_id, part), self._journals.open_key(player_id)),
            open_seat(_KINDS[part], thing_id, seat),
        )
        if not self._store.run(_BEGIN, keys, self.life_ms, thing_id, created_at, member, due_at, most):
            return False
        self._prune(player_id, part)
        return True

    def _prune(self, player_id: str, part: str) -> None:
        """Drop a few ids whose games have expired. The list has no cap, since erasure must find every game."""
        key, old_enough = self.key(player_id, part), self._space.clock() - self._game_life_ms
        old = self._store.read("ZRANGEBYSCORE", key, "-inf", old_enough, "LIMIT", 0, _PRUNED_AT_ONCE)
        alive = self._store.read_many([("EXISTS", self._space.keys.of(_KINDS[part], one.decode())) for one in old])
        if gone := [one for one, exists in zip(old, alive, strict=True) if not exists]:
            self._space.writes().add("ZREM", key, *gone).apply()
