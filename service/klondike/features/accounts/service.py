"""Who a token belongs to, and the profile that is kept for them."""

import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from hashlib import blake2b, sha256
from typing import NamedTuple

from msgspec.structs import replace

from klondike.infra.core import tokens
from klondike.infra.core.clock import DAY_MS
from klondike.infra.core.errors import Missing, Problem
from klondike.infra.signin.checker import MOST_CACHED, Identity, TokenChecker
from klondike.infra.storage.envelope import Unreadable
from klondike.infra.storage.keyspace import Keyspace

from .lists import PlayerLists
from .name_index import NameIndex
from .names import tidy_name
from .stored import FORMER, PLAYERS, UNNAMED, Player

_GUEST_TOKEN = re.compile(rf"guest_({tokens.ID_PATTERN.pattern})_[\w-]+", re.ASCII)
# How old a cached profile may be where a move would otherwise wait for Redis twice.
_RECENT_MS = 30_000


class Realm(NamedTuple):
    """What a site's signed-in players' ids are made from."""

    salt: str  # keeps one user's ids on two sites apart. It is empty for the root
    issuers: Sequence[str]


class Accounts:
    def __init__(self, space: Keyspace, lists: PlayerLists, checker: TokenChecker, realm: Realm) -> None:
        self.records = space.records(PLAYERS)
        self.names = NameIndex(space, self.records)
        self.issuers = realm.issuers
        self._clock = space.clock
        self._lists = lists
        self._life_ms = lists.life_ms
        self._checker = checker
        self._salt = realm.salt

    def create_guest(self, name: str) -> tuple[Player, str]:
        player_id, now = tokens.new_id(), self._clock()
        token = tokens.new_token(f"guest_{player_id}")
        return self._create(Player(player_id, name, now, now + self._life_ms, tokens.digest(token))), token

    def identify(self, token: str, hurried: bool = False) -> Player:
        """The player, whose expiry this puts off. Raises `unauthorized`."""
        is_guest = token.startswith("guest_")
        player = self.guest(token) if is_guest else self.signed_in(self._checker.check(token), hurried=hurried)
        if player.merged_into:
            raise Problem("unauthorized", "This guest's results were moved to an account. Use that account's token.")
        return self.keep_alive(player)

    def keep_alive(self, player: Player) -> Player:
        expires_at = self._clock() + self._life_ms
        if expires_at - player.expires_at < min(DAY_MS, self._life_ms // 10):
            return player
        for player_id in reversed(player.ids):
            self._lists.renew(player_id)
            try:
                player = self.change(player_id, lambda current: replace(current, expires_at=expires_at))
            except (Missing, Unreadable):
                continue
        return player

    def guest(self, token: str) -> Player:
        found = _GUEST_TOKEN.fullmatch(token)
        player = found and self.records.find(found[1])
        if not player or not tokens.matches(tokens.digest(token), player.token_hash):
            raise Problem("unauthorized", "That guest token is wrong, or its guest has expired or been erased.")
        return player

    def signed_in(self, identity: Identity, *, hurried: bool = False) -> Player:
        """A token without a name leaves the name as it is."""
        issuer, subject = identity.issuer, identity.subject
        player_id = self.id_of(issuer, subject)
        known = self.find(player_id, hurried=hurried)
        if known and known.subject == subject and identity.name in (None, known.signed_name):
            return known

        name, now = tidy_name(identity.name), self._clock()
        player = known or self._create(
            Player(player_id, name or UNNAMED, now, now + self._life_ms, None, name, subject=subject, issuer=issuer)
        )
        if player.subject == subject and name in (None, player.signed_name):
            return player

        def updated(old: Player) -> Player:
            shown = old.name if old.name_locked or name in (None, old.signed_name) else name
            return replace(old, name=shown, signed_name=name or old.signed_name, subject=subject, issuer=issuer)

        return self.change(player_id, updated)

    def id_of(self, issuer: str | None, subject: str) -> str:
        """None is the site's own player secret."""
        return _derived_id(self._salt, issuer, subject)

    def find(self, player_id: str, *, hurried: bool = False) -> Player | None:
        return (self.records.cached(player_id, _RECENT_MS) if hurried else None) or self.records.find(player_id)

    def heir_of(self, player_id: str, *, hurried: bool = False) -> Player | None:
        """Whoever has that id's results now: the account that took a guest over, or else the player."""
        player = self.find(player_id, hurried=hurried)
        return (self.find(player.merged_into, hurried=hurried) or player) if player and player.merged_into else player

    def heirs_of(self, player_ids: list[str]) -> list[Player | None]:
        """`heir_of`, for lists."""
        players = self.records.find_many(player_ids)
        heirs = iter(self.records.find_many([one.merged_into for one in players if one and one.merged_into]))
        return [(next(heirs) or player) if player and player.merged_into else player for player in players]

    def labels(self, player_ids: list[str]) -> list[dict[str, str]]:
        """Each id, with the name to show for it."""
        players = zip(player_ids, self.records.find_many(player_ids), strict=True)
        return [{"id": player_id, "name": player.name if player else FORMER} for player_id, player in players]

    def change(self, player_id: str, change: Callable[[Player], Player]) -> Player:
        names_before = []

        def noting_name(current: Player) -> Player:
            names_before.append(current.name)
            return change(current)

        player = self.records.update(player_id, noting_name)
        if names_before[-1] != player.name:
            self.names.rename(player_id, names_before[-1], player.name)
        return player

    def _create(self, draft: Player) -> Player:
        player = self.records.create(draft.id, draft)
        self.names.add(player)
        return player


@lru_cache(maxsize=MOST_CACHED)  # Every signed-in move asks.
def _derived_id(salt: str, issuer: str | None, subject: str) -> str:
    raw_subject = subject.encode(errors="surrogatepass")
    if issuer is None and not salt:
        return tokens.derived_id(sha256(raw_subject).digest())
    realm = sha256(f"{salt} {issuer or ''}".encode()).digest()
    return tokens.derived_id(blake2b(raw_subject, key=realm).digest())
