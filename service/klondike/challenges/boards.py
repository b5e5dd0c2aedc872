"""A challenge's attempts and ranking in Redis. This is a ledger of games, and each change is one script."""

import contextlib
from typing import Any, NamedTuple

from ..core import tokens
from ..core.clock import Clock
from ..engine import Game
from ..games import open_games
from ..games.service import Games
from ..games.stored import StoredGame
from ..storage.envelope import Unreadable
from ..storage.records import Records
from ..storage.store import Argument, Script, Store
from .results import KEY_LENGTH, Result
from .stored import Challenge

_CLAIM, _COUNT, _BAR, _ERASE, _MERGE = (
    Script.load(__package__, "board", name) for name in ("claim", "count", "bar", "erase", "merge")
)
# In the order that lua/board.lua expects.
_PARTS = ("used", "under_way", "open", "entries", "ranks", "winners", "barred", "merged")


class Claim(NamedTuple):
    game_id: str
    started_at: int
    player_id: str  # a guest's, if the attempt came along with their results
    is_new: bool


class Placed(NamedTuple):
    rank: int | None
    player_id: str
    result: Result


class Turnout(NamedTuple):
    entrants: int
    winners: int
    ranked: int


def _key(challenge_id: str, part: str) -> str:
    return f"k:challenge:{{{challenge_id}}}:{part}"


class Boards:
    def __init__(self, store: Store, clock: Clock) -> None:
        self.challenges = Records(store, clock, "challenge", Challenge.from_fields)
        self._store = store
        self._clock = clock

    def claim(self, challenge: Challenge, player_id: str, now: int) -> Claim | None:
        allowed = challenge.terms.attempts if challenge.status(now) == "open" else 0
        new_id, deadline = tokens.new_id(), now + challenge.terms.time_limit_seconds * 1000
        member = open_games.member(new_id, player_id)
        claimed = self._run(_CLAIM, challenge, player_id, allowed, f"{new_id} {now} {player_id}", member, deadline)
        if not claimed:
            return None
        game_id, started_at, owner = claimed.decode().split()
        return Claim(game_id, int(started_at), owner, game_id == new_id)

    def begin(self, stored: StoredGame) -> None:
        """Nothing to do: an attempt is listed by its claim, before its game exists."""

    def expect_end(self, stored: StoredGame, now: int) -> None:
        if stored.attempt and stored.challenge_id and stored.owner:
            member = open_games.member(stored.id, stored.owner)
            open_games.look_now(self._store, _key(stored.challenge_id, "open"), member, now)

    def count(self, stored: StoredGame) -> None:
        if stored.attempt and stored.challenge_id and stored.owner and (challenge := self._find(stored.challenge_id)):
            self._count(challenge, stored.id, stored.owner, Result.of(stored))

    def settle(self, challenge: Challenge, games: Games) -> None:
        def vanished(game_id: str, player_id: str) -> None:
            limit_ms = challenge.terms.time_limit_seconds * 1000
            score = Game.start(challenge.deal, challenge.rules).score()
            self._count(challenge, game_id, player_id, Result(0, score, 0, limit_ms, False, self._clock(), b"", True))

        open_games.settle(self._store, games, _key(challenge.id, "open"), vanished)

    def turnout(self, challenge_id: str) -> Turnout:
        sizes = [("HLEN", "used"), ("SCARD", "winners"), ("ZCARD", "ranks")]
        return Turnout(*self._store.read_many([(command, _key(challenge_id, part)) for command, part in sizes]))

    def attempts_used(self, challenge_id: str, player_id: str) -> int:
        return int(self._store.read("HGET", _key(challenge_id, "used"), player_id) or 0)

    def page(self, challenge_id: str, offset: int, limit: int) -> list[Placed]:
        members = self._store.read("ZRANGE", _key(challenge_id, "ranks"), offset, offset + limit - 1)
        player_ids = [member[KEY_LENGTH:].decode() for member in members]
        entries = self._store.read("HMGET", _key(challenge_id, "entries"), *player_ids) if members else []
        page = []
        for rank, (player_id, entry) in enumerate(zip(player_ids, entries, strict=True), start=offset + 1):
            with contextlib.suppress(Unreadable):
                page.append(Placed(rank, player_id, Result.from_entry(entry or b"")))
        return page

    def place(self, challenge_id: str, player_id: str) -> Placed | None:
        entry = self._store.read("HGET", _key(challenge_id, "entries"), player_id)
        if entry is None:
            return None
        ahead = self._store.read("ZRANK", _key(challenge_id, "ranks"), entry[:KEY_LENGTH] + player_id.encode())
        return Placed(None if ahead is None else ahead + 1, player_id, Result.from_entry(entry))

    def bar(self, challenge_id: str, player_id: str, why: str, barred: bool) -> None:
        if challenge := self._find(challenge_id):
            self._run(_BAR, challenge, player_id, why, "SADD" if barred else "SREM")

    def merge(self, challenge_id: str, guest_id: str, player_id: str) -> None:
        if challenge := self._find(challenge_id):
            self._run(_MERGE, challenge, guest_id, player_id)

    def erase(self, challenge_id: str, player_id: str) -> None:
        if challenge := self._find(challenge_id):
            self._run(_ERASE, challenge, player_id)

    def export(self, challenge_id: str, player_id: str) -> dict[str, Any] | None:
        if (challenge := self._find(challenge_id)) and (placed := self.place(challenge_id, player_id)):
            record = placed.result.record(challenge, self._clock())
            return {"challenge_id": challenge_id, **placed.result.figures(), "record": record}
        return None

    def _find(self, challenge_id: str) -> Challenge | None:
        """An expired or unreadable challenge must not fail its players' own requests."""
        return self.challenges.find_many([challenge_id])[0]

    def _count(self, challenge: Challenge, game_id: str, player_id: str, result: Result) -> None:
        member = open_games.member(game_id, player_id)
        self._run(_COUNT, challenge, member, game_id, player_id, result.entry(challenge.terms))

    def _run(self, script: Script, challenge: Challenge, *arguments: Argument) -> Any:
        life_ms = max(1, challenge.expires_at - self._clock())
        return self._store.run(script, [_key(challenge.id, part) for part in _PARTS], life_ms, *arguments)
