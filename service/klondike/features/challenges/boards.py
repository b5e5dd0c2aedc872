"""A challenge's entrants and their ranking in Redis.

The hash `entrants` is the truth. The other keys are derived from it, in the same atomic step that changes an entrant:

- `ranks`, `unranked` and `flagged` are rankings: of the leaderboard, of those kept off it, and of wins to look into
- `winners` is the set of those who are ranked with a win
- `open` has the attempts under way, by their deadlines
- `addresses` has every attempt, by the mark of its address and then by its start
"""

import random
import time
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from klondike.infra.storage.envelope import Unreadable
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.store import StoreDown
from klondike.infra.storage.writes import Writes

from ..rankings.ranking import Ranking, player_id_in
from .entrants import ENTRANTS, Attempt, Entrant
from .stored import Challenge

_ID_LENGTH = 16
_MOST_TRIES = 200
_PARTS = ("entrants", "ranks", "winners", "open", "unranked", "flagged", "addresses")


class Turnout(NamedTuple):
    entrants: int
    winners: int
    pending: int  # attempts that have run out, and are not counted yet


class Draft:
    """Entrants to alter in place. `commit` stores them, unless one has changed since it was read."""

    def __init__(self, boards: "Boards", challenge: Challenge, player_ids: Sequence[str], sealed: list[bytes | None]):
        self.entrants = [_entrant(*pair) for pair in zip(player_ids, sealed, strict=True)]
        self._boards = boards
        self._challenge = challenge
        self._sealed = sealed
        self._listed_before = dict(self._listed())

    def commit(self, writes: Writes | None = None) -> bool:
        """`writes` may bring more, for keys of the same challenge."""
        boards, challenge = self._boards, self._challenge
        keys = {part: boards.key(challenge.id, part) for part in _PARTS}
        writes = writes or boards.space.writes()
        for entrant, sealed in zip(self.entrants, self._sealed, strict=True):
            writes.expect(sealed, "HGET", keys["entrants"], entrant.id)
            if entrant.member:
                writes.add("ZREM", keys["ranks"], entrant.member).add("SREM", keys["winners"], entrant.id)
            outcome = None if entrant.banned else entrant.allowed_outcome(challenge)
            entrant.place = outcome.sort_key(challenge) if outcome else ""
            if entrant.member:
                writes.add("ZADD", keys["ranks"], 0, entrant.member)
            if outcome and outcome.won:
                writes.add("SADD", keys["winners"], entrant.id)
            if entrant.used:
                writes.add("HSET", keys["entrants"], entrant.id, ENTRANTS.encode(entrant))
            elif sealed:
                writes.add("HDEL", keys["entrants"], entrant.id)
        listed = dict(self._listed())
        for part, member in self._listed_before.keys() - listed.keys():
            writes.add("ZREM", keys[part], member)
        for (part, member), score in listed.items() - self._listed_before.items():
            writes.add("ZADD", keys[part], score, member)
        return writes.keep(challenge.expires_at - boards.space.clock(), *keys.values()).apply() is not None

    def _listed(self) -> Iterator[tuple[tuple[str, str], int]]:
        """Where the entrants belong in the sorted sets other than `ranks`: each part and member, with its score."""
        for entrant in self.entrants:
            for attempt in entrant.attempts:
                if attempt.outcome is None:
                    yield ("open", f"{attempt.game_id} {attempt.owner}"), attempt.deadline(self._challenge.terms)
                if attempt.address:
                    yield ("addresses", f"{attempt.address} {attempt.started_at:013} {entrant.id}"), 0
            if best := entrant.best(self._challenge):
                member = best.sort_key(self._challenge) + entrant.id
                if not entrant.place:
                    yield ("unranked", member), 0
                if (best.suspect or best.signals) and not (best.reviewed or entrant.disqualified or entrant.banned):
                    yield ("flagged", member), 0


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

    def readable_entrants(self, challenge_id: str, player_ids: Sequence[str]) -> list[Entrant]:
        """For lists, in which one that cannot be read must not hide the rest. It too is empty."""
        found = self._store.read("HMGET", self.key(challenge_id, "entrants"), *player_ids) if player_ids else []
        return [_entrant_or_empty(*pair) for pair in zip(player_ids, found, strict=True)]

    def scan(self, challenge_id: str, cursor: int, count: int) -> tuple[int, list[str]]:
        """About `count` entrants' ids, and the cursor for more, which is 0 after the last."""
        cursor, found = self._store.read("HSCAN", self.key(challenge_id, "entrants"), cursor, "COUNT", count)
        return cursor, [player_id.decode() for player_id in found]

    def ranking(self, challenge_id: str, part: str = "ranks") -> Ranking:
        return Ranking(self.space, "challenge", challenge_id, part)

    def counts_for_review(self, challenge_id: str) -> dict[str, int]:
        commands = [("ZCARD", self.key(challenge_id, part)) for part in ("ranks", "unranked", "flagged")]
        ranked, unranked, flagged = self._store.read_many(commands)
        return {"finishers": ranked + unranked, "flagged": flagged}

    def neighbours(self, challenge_id: str, attempt: Attempt, most: int) -> list[Entrant]:
        """Those who last began an attempt from the same address, up to the start of this one."""
        if not attempt.address:
            return []
        latest, earliest = f"({attempt.address} {attempt.started_at + 1:013}", f"[{attempt.address}"
        key = self.key(challenge_id, "addresses")
        members = self._store.read("ZREVRANGEBYLEX", key, latest, earliest, "LIMIT", 0, most)
        return self.readable_entrants(challenge_id, list(dict.fromkeys(player_id_in(one.decode()) for one in members)))

    def turnout(self, challenge_id: str) -> Turnout:
        sizes = [("HLEN", "entrants"), ("SCARD", "winners")]
        commands = [(command, self.key(challenge_id, part)) for command, part in sizes]
        pending = ("ZCOUNT", self.key(challenge_id, "open"), "-inf", self.space.clock())
        return Turnout(*self._store.read_many([*commands, pending]))

    def some_open(self, challenge_id: str, most: int) -> list[tuple[str, str]]:
        """Attempts that are not counted yet, chosen at random, each as its game's id and its owner's."""
        members = self._store.read("ZRANDMEMBER", self.key(challenge_id, "open"), most)
        return [(member[:_ID_LENGTH].decode(), member[-_ID_LENGTH:].decode()) for member in members]


def _entrant(player_id: str, sealed: bytes | None) -> Entrant:
    return ENTRANTS.decode(player_id, sealed) if sealed else Entrant(player_id)


def _entrant_or_empty(player_id: str, sealed: bytes | None) -> Entrant:
    try:
        return _entrant(player_id, sealed)
    except Unreadable:
        return Entrant(player_id)
