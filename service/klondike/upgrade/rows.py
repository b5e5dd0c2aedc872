"""Rewriting the rows of format 2's boards. They held each attempt's actions too, which move to the challenge's plays.

An old instance cannot read a row that has been rewritten. So whatever it does to one is either seen here, or fails.
"""

import contextlib
from collections.abc import Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from klondike.features.challenges.leaderboards import trace_id
from klondike.features.challenges.plays import PLAYS, Play
from klondike.features.challenges.rows import ROWS
from klondike.features.challenges.stored import Challenge
from klondike.infra.storage.envelope import Unreadable, unseal
from klondike.infra.storage.retries import until_committed
from klondike.infra.storage.structures import Hash, Set

from .parts import Parts

_OLD_VERSION = 1
_PAGE = 100


class OldRows:
    def __init__(self, site: Parts) -> None:
        self._site = site
        self._space = site.space

    def rewrite(self, challenge_id: str, player_ids: Sequence[str]) -> None:
        found = self._space.read(self._hash(challenge_id, "entrants").get_many(player_ids))
        old = [one for one, sealed in zip(player_ids, found, strict=True) if sealed and sealed[0] == _OLD_VERSION]
        if old and (challenge := self._site.challenges.records.find(challenge_id)):
            for player_id in old:
                with contextlib.suppress(Unreadable):
                    self._rewrite_one(challenge, player_id)

    def rewrite_all(self, challenge_id: str) -> Iterator[None]:
        """It yields after each page."""
        cursor = None
        while cursor != 0:
            cursor, rows = self._space.read(self._hash(challenge_id, "entrants").scan(cursor or 0, _PAGE))
            self.rewrite(challenge_id, list(rows))
            yield

    def _rewrite_one(self, challenge: Challenge, player_id: str) -> None:
        rows, plays = self._hash(challenge.id, "entrants"), self._hash(challenge.id, "plays")
        erased = Set(self._space.keys.of("challenge", challenge.id, "erased"))
        life_ms = challenge.expires_at - self._space.clock()
        for _ in until_committed():
            sealed = self._space.read(rows.get(player_id))
            if not sealed or sealed[0] != _OLD_VERSION:
                return
            row, has_profile = ROWS.decode(player_id, sealed), any(self._site.accounts.records.find_many([player_id]))
            writes = [plays.put_if_new(play.id, PLAYS.encode(play)) for play in _plays_in(sealed)]
            if not row.attempts:
                # A trace lay under the player's own id if they came back after their erasure.
                row = replace(row, id=trace_id(challenge.id, player_id) if has_profile else player_id, banned=False)
                writes += [rows.remove(player_id), erased.add(row.id)]
            elif not has_profile:
                # The list that adoption goes by has expired with the profile.
                self._site.lists.add_challenge(player_id, challenge.id, challenge.expires_at)
            writes += [rows.put(row.id, ROWS.encode(row)), *(one.keep(life_ms) for one in (rows, plays, erased))]
            if self._space.write(rows.if_holds(player_id, sealed), *writes):
                return

    def _hash(self, challenge_id: str, part: str) -> Hash:
        return Hash(self._space.keys.of("challenge", challenge_id, part))


def _plays_in(sealed: bytes) -> Iterator[Play]:
    for game_id, owner, _, *rest in unseal(sealed, _OLD_VERSION)[1][0]:
        if rest and rest[0]:
            # Fields at the end that had their defaults were left out.
            outcome: dict[int, Any] = dict(enumerate(rest[0]))
            if actions := outcome[6]:
                yield Play(game_id or owner, actions, outcome.get(12, b""), outcome.get(13))
