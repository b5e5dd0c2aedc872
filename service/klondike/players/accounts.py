"""Who a token belongs to, and the profile that is kept for them."""

import re
from collections.abc import Callable
from hashlib import sha256
from typing import Any, NamedTuple

import jwt

from ..core import tokens
from ..core.clock import Clock
from ..core.errors import Problem
from ..core.settings import Settings
from ..storage.records import Records
from ..storage.store import Store
from .names import tidy_name
from .tallies import Tallies

_GUEST_TOKEN = re.compile(rf"guest_({tokens.ID_PATTERN.pattern})_[\w-]+", re.ASCII)
_DAY_MS = 86_400_000
_CLOCK_SKEW_SECONDS = 60


class Player(NamedTuple):
    id: str
    name: str
    created_at: int
    expires_at: int
    token_hash: str | None = None  # only a guest has one
    signed_name: str | None = None  # the name in the last JWT, so that a change to it is noticed
    name_locked: bool = False
    banned: bool = False
    guests: tuple[str, ...] = ()  # guests whose results are now this player's
    merged_into: str | None = None

    @property
    def is_guest(self) -> bool:
        return self.token_hash is not None

    @property
    def ids(self) -> tuple[str, ...]:
        return (self.id, *self.guests)

    @property
    def version(self) -> int:
        return 0

    def check_standing(self) -> None:
        if self.banned:
            raise Problem("forbidden", "The organiser has banned this player.")

    def fields(self) -> Any:
        return self[1:]


class Accounts:
    def __init__(self, store: Store, clock: Clock, settings: Settings, tallies: Tallies) -> None:
        self.records = Records(store, clock, "player", lambda player_id, fields: Player(player_id, *fields))
        self._clock = clock
        self._ttl_ms = settings.player_ttl * 1000
        self._secrets = [secret for secret in (settings.player_secret, settings.previous_player_secret) if secret]
        self._tallies = tallies

    def create_guest(self, name: str) -> tuple[Player, str]:
        player_id, now = tokens.new_id(), self._clock()
        token = tokens.new_token(f"guest_{player_id}")
        return self.records.create(player_id, Player(player_id, name, now, now + self._ttl_ms, _hash(token))), token

    def identify(self, token: str) -> Player:
        """The player, whose expiry this puts off. Raises `unauthorized`."""
        player = self.guest(token) if token.startswith("guest_") else self._signed_in(token)
        if player.merged_into:
            raise Problem("unauthorized", "This guest's results were moved to an account. Use that account's token.")
        now = self._clock()
        if now + self._ttl_ms - player.expires_at < min(_DAY_MS, self._ttl_ms // 10):
            return player
        for player_id in player.ids:
            self._tallies.renew(player_id)
        return self.change(player.id, lambda current: current._replace(expires_at=now + self._ttl_ms))

    def player_id(self, token: str) -> str:
        return self.identify(token).id

    def owns(self, token: str, owner: str | None) -> bool:
        return owner in self.identify(token).ids

    def guest(self, token: str) -> Player:
        found = _GUEST_TOKEN.fullmatch(token)
        player = found and self.records.find(found[1])
        if not player or not tokens.matches(_hash(token), player.token_hash):
            raise Problem("unauthorized", "That guest token is wrong, or its guest has expired or been erased.")
        return player

    def change(self, player_id: str, change: Callable[[Player], Player]) -> Player:
        return self.records.update(player_id, lambda player: (changed := change(player), changed))

    def _signed_in(self, token: str) -> Player:
        claims, now = self._claims(token), self._clock()
        player_id = tokens.derived_id(sha256(str(claims["sub"]).encode(errors="surrogatepass")).digest())
        name = tidy_name(claims.get("name"))
        player = self.records.find(player_id) or self.records.create(
            player_id, Player(player_id, name, now, now + self._ttl_ms, signed_name=name)
        )
        if player.signed_name == name:
            return player
        return self.change(
            player_id, lambda old: old._replace(signed_name=name, name=old.name if old.name_locked else name)
        )

    def _claims(self, token: str) -> dict[str, Any]:
        # Times are checked below, by the service's own clock.
        unchecked: Any = {f"verify_{claim}": False for claim in ("exp", "nbf", "iat", "sub")}
        for secret in self._secrets:
            try:
                claims: dict[str, Any] = jwt.decode(token, secret, ["HS256"], unchecked)
            except (jwt.InvalidTokenError, ValueError, RecursionError):
                continue
            expiry, start, now = claims.get("exp"), claims.get("nbf", 0), self._clock() / 1000
            if type(claims.get("sub")) not in (str, int) or claims["sub"] == "" or not isinstance(expiry, int | float):
                raise Problem("unauthorized", "A signed player token needs the claims sub and exp.")
            if not now < expiry or not isinstance(start, int | float) or start > now + _CLOCK_SKEW_SECONDS:
                raise Problem("unauthorized", "That player token has expired, or is not valid yet.")
            return claims
        raise Problem("unauthorized", "That is neither a guest token nor a JWT signed (HS256) for this service.")


def _hash(token: str) -> str:
    return sha256(token.encode()).hexdigest()
