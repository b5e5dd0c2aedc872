"""Signed-in players' public ids.

A new player's is a hash of their issuer and subject under a random key of the site's, which is never rotated. Earlier
releases hashed without one. Such an id stays its player's for as long as anything is kept under it.
"""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from hashlib import blake2b, sha256

from klondike.infra.core import tokens
from klondike.infra.core.clock import TEN_YEARS_MS
from klondike.infra.signin.checker import MOST_CACHED
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.records import Records
from klondike.infra.storage.structures import Set, String, Structure
from klondike.results.journals import Journals

from .lists import ban_of
from .stored import Player

RECENT_MS = 30_000  # How old a cached profile may be where a move would otherwise wait for Redis twice.


@dataclass(slots=True)
class _Candidates:
    ids: tuple[str, ...]  # the first is for a new player
    last_found: str | None = None


class PlayerIds:
    """An issuer of None is the site's own player secret. `spellings` has all of an issuer's, by each of them."""

    def __init__(
        self,
        space: Keyspace,
        profiles: Records[Player],
        journals: Journals,
        salt: str,
        spellings: Mapping[str, tuple[str, ...]],
    ) -> None:
        self._space = space
        self._profiles = profiles
        self._journals = journals
        self._salt = salt
        self._spellings = spellings
        self._stored_key = String(space.keys.of("index", "id_key"))
        self._key: bytes | None = None

    def profile(self, issuer: str | None, subject: str, *, hurried: bool = False) -> Player | None:
        """In one round trip at most."""
        candidates = self._candidates(issuer, subject)
        if last := candidates.last_found:
            player = (self._profiles.cached(last, RECENT_MS) if hurried else None) or self._profiles.find(last)
        else:
            player = next(filter(None, self._profiles.find_many(list(candidates.ids))), None)
        candidates.last_found = player.id if player else None
        return player

    def id_of(self, issuer: str | None, subject: str) -> str:
        """The id that they have, or would be given."""
        self._key = self._read_key()  # The store may have been restored from a backup.
        candidates = self._candidates(issuer, subject)
        candidates.last_found = player_id = self._in_use(candidates.ids) or candidates.ids[0]
        return player_id

    def all_of(self, issuer: str | None, subject: str) -> Sequence[str]:
        """Every id that they can have had."""
        return self._candidates(issuer, subject).ids

    def past_and_present(self, player: Player) -> Sequence[str]:
        others = () if player.subject is None else self.all_of(player.issuer, player.subject)
        return list(dict.fromkeys([player.id, *others]))

    def hold(self, player: Player, until: int) -> None:
        """Have an erased player get the same id again, if they come back by then."""
        if player.subject is not None and player.id != self.all_of(player.issuer, player.subject)[0]:
            mark, life_ms = self._hold(player.id), max(1, until - self._space.clock())
            self._space.write(mark.add("held"), mark.keep_if_new(life_ms), mark.keep_at_least(life_ms))

    def renew_key(self) -> None:
        self._space.write(self._stored_key.keep(TEN_YEARS_MS))

    def _in_use(self, ids: Sequence[str]) -> str | None:
        signs = [(one, key.exists()) for one in ids for key in self._signs_of_use(one)]
        found = self._space.read_many([lookup for _, lookup in signs])
        kept = next((one for (one, _), exists in zip(signs, found, strict=True) if exists), None)
        return kept or next((one for one in ids[1:] if not self._journals.own(one).is_empty), None)

    def _signs_of_use(self, player_id: str) -> list[Structure]:
        return [Structure(self._profiles.key(player_id)), self._hold(player_id), ban_of(self._space, player_id)]

    def _hold(self, player_id: str) -> Set:
        return Set(self._space.keys.of("held", tokens.derived_id(sha256(f"held {player_id}".encode()).digest())))

    def _candidates(self, issuer: str | None, subject: str) -> _Candidates:
        self._key = self._key or self._read_key()
        spellings = (None,) if issuer is None else self._spellings.get(issuer, (issuer,))
        return _candidates(self._key, self._salt, spellings, subject)

    def _read_key(self) -> bytes:
        stored = self._stored_key
        while (key := self._space.read(stored.get())) is None:
            self._space.write(stored.if_absent(), stored.put(self._key or secrets.token_hex(32), TEN_YEARS_MS))
        return key


@lru_cache(maxsize=MOST_CACHED)  # Every signed-in move asks.
def _candidates(key: bytes, salt: str, spellings: tuple[str | None, ...], subject: str) -> _Candidates:
    raw_subject, ids = subject.encode(errors="surrogatepass"), []
    for issuer in spellings:
        realm = sha256(f"{salt} {issuer or ''}".encode()).digest()
        unkeyed = blake2b(raw_subject, key=realm) if issuer or salt else sha256(raw_subject)
        ids += [tokens.derived_id(one.digest()) for one in (blake2b(realm + raw_subject, key=key), unkeyed)]
    return _Candidates(tuple(ids))
