"""A challenge's entrants and their ranking in Redis.

The hash `entrants` is the truth. The sorted set `ranks`, the set `winners` and the sorted set `open`, of attempts under
way by their deadlines, are all derived from it, in the same atomic step that changes an entrant.
"""

import contextlib
import random
import time
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..core.errors import Missing
from ..storage.envelope import Unreadable
from ..storage.keyspace import Keyspace
from ..storage.store import StoreDown
from ..storage.writes import Writes
from .entrants import ENTRANTS, Attempt, Entrant, Outcome
from .stored import Challenge

_ID_LENGTH = 16
_MOST_TRIES = 200


class Placed(NamedTuple):
    rank: int | None
    player_id: str
    outcome: Outcome


class Turnout(NamedTuple):
    entrants: int
    winners: int
    ranked: int
    pending: int  # attempts that have run out, and are not counted yet


class Draft:
    """Entrants to alter in place. `commit` stores them, unless one has changed since it was read."""

    def __init__(self, boards: "Boards", challenge: Challenge, player_ids: Sequence[str], sealed: list[bytes | None]):
        self.entrants = [_entrant(*pair) for pair in zip(player_ids, sealed, strict=True)]
        self._boards = boards
        self._challenge = challenge
        self._sealed = sealed
        self._open_before = self._open_attempts()

    def commit(self, writes: Writes | None = None) -> bool:
        """`writes` may bring more, for keys of the same challenge."""
        boards, challenge, terms = self._boards, self._challenge, self._challenge.terms
        keys = [boards.key(challenge.id, part) for part in ("entrants", "ranks", "winners", "open")]
        entrants, ranks, winners, open_attempts = keys
        writes = writes or boards.space.writes()
        for entrant, sealed in zip(self.entrants, self._sealed, strict=True):
            writes.expect(sealed, "HGET", entrants, entrant.id)
            if entrant.place:
                writes.add("ZREM", ranks, entrant.place + entrant.id).add("SREM", winners, entrant.id)
            outcome = entrant.ranked_outcome(terms)
            entrant.place = outcome.sort_key(terms) if outcome else ""
            if outcome:
                writes.add("ZADD", ranks, 0, entrant.place + entrant.id)
            if outcome and outcome.won:
                writes.add("SADD", winners, entrant.id)
            if entrant.used:
                writes.add("HSET", entrants, entrant.id, ENTRANTS.encode(entrant))
            elif sealed:
                writes.add("HDEL", entrants, entrant.id)
        open_now = self._open_attempts()
        for member in self._open_before.keys() - open_now.keys():
            writes.add("ZREM", open_attempts, member)
        for member, attempt in open_now.items():
            writes.add("ZADD", open_attempts, attempt.deadline(terms), member)
        return writes.keep(challenge.expires_at - boards.space.clock(), *keys).apply() is not None

    def _open_attempts(self) -> dict[str, Attempt]:
        attempts = (attempt for entrant in self.entrants for attempt in entrant.attempts)
        return {f"{attempt.game_id} {attempt.owner}": attempt for attempt in attempts if attempt.outcome is None}


class Boards:
    def __init__(self, space: Keyspace) -> None:
        self.space = space
        self._store = space.store

    def key(self, challenge_id: str, part: str) -> str:
        return self.space.keys.of("challenge", challenge_id, part)

    def drafts(self, challenge: Challenge, *player_ids: str) -> Iterator[Draft]:
        """Readings of those entrants to work from, until the caller's `commit` succeeds."""
        for _ in range(_MOST_TRIES):
            sealed = self._store.read("HMGET", self.key(challenge.id, "entrants"), *player_ids)
            yield Draft(self, challenge, player_ids, sealed)
            time.sleep(random.uniform(0, 0.005))
        raise StoreDown("Too many writers on one entry.")

    def entrants(self, challenge_id: str, *player_ids: str) -> list[Entrant]:
        """One who has not entered is empty."""
        sealed = self._store.read("HMGET", self.key(challenge_id, "entrants"), *player_ids)
        return [_entrant(*pair) for pair in zip(player_ids, sealed, strict=True)]

    def turnout(self, challenge_id: str) -> Turnout:
        sizes = [("HLEN", "entrants"), ("SCARD", "winners"), ("ZCARD", "ranks")]
        commands = [(command, self.key(challenge_id, part)) for command, part in sizes]
        pending = ("ZCOUNT", self.key(challenge_id, "open"), "-inf", self.space.clock())
        return Turnout(*self._store.read_many([*commands, pending]))

    def some_open(self, challenge_id: str, most: int) -> list[tuple[str, str]]:
        """Attempts that are not counted yet, chosen at random, each as its game's id and its owner's."""
        members = self._store.read("ZRANDMEMBER", self.key(challenge_id, "open"), most)
        return [(member[:_ID_LENGTH].decode(), member[-_ID_LENGTH:].decode()) for member in members]

    def page(self, challenge: Challenge, offset: int, limit: int) -> list[Placed]:
        members = self._store.read("ZRANGE", self.key(challenge.id, "ranks"), offset, offset + limit - 1)
        player_ids = [member[-_ID_LENGTH:].decode() for member in members]
        found = self._store.read("HMGET", self.key(challenge.id, "entrants"), *player_ids) if members else []
        page = []
        for rank, (player_id, sealed) in enumerate(zip(player_ids, found, strict=True), start=offset + 1):
            with contextlib.suppress(Unreadable):
                if best := _entrant(player_id, sealed).best(challenge.terms):
                    page.append(Placed(rank, player_id, best))
        return page

    def place(self, challenge: Challenge, entrant: Entrant) -> Placed | None:
        if (best := entrant.best(challenge.terms)) is None:
            return None
        ahead = self._store.read("ZRANK", self.key(challenge.id, "ranks"), entrant.place + entrant.id)
        return Placed(None if ahead is None else ahead + 1, entrant.id, best)

    def rule(self, challenge: Challenge, player_id: str, disqualified: bool) -> None:
        for draft in self.drafts(challenge, player_id):
            (entrant,) = draft.entrants
            if not entrant.used:
                raise Missing("entry")
            entrant.disqualified = disqualified
            if draft.commit():
                return


def _entrant(player_id: str, sealed: bytes | None) -> Entrant:
    return ENTRANTS.decode(player_id, sealed) if sealed else Entrant(player_id)
