"""A site's settings and keys."""

import re
from typing import Self

from msgspec.structs import replace

from klondike.infra.core import tokens
from klondike.infra.core.roles import Member
from klondike.infra.signin.issuers import Issuer
from klondike.infra.storage.codecs import Codec, Part, unchanged
from klondike.infra.storage.records import Record

NAME = re.compile(r"[a-z0-9][a-z0-9-]{0,39}")
ROOT = "_root"  # the root's record, under a name that no site can have


class Secret(Part):
    value: str
    until: int | None = None  # set once a newer one has taken its place


class StoredMember(Part):
    id: str
    name: str
    role: str
    key: str  # a digest

    @property
    def member(self) -> Member:
        return Member(self.id, self.name, self.role)


class Rotation(Part):
    """The last request with which the site's key replaced itself. Its reply may have been lost."""

    old_key: str  # a digest
    request_key: str | None  # a digest of its Idempotency-Key
    until: int


class Site(Record):
    id: str  # its name
    # In its keys and its players' ids, so that a new site inherits nothing from a deleted one of the same name.
    salt: str
    created_at: int
    expires_at: int
    title: str | None = None
    origins: tuple[str, ...] | None = None  # None follows KLONDIKE_ALLOWED_ORIGINS
    issuers: tuple[Issuer, ...] = ()
    theme: dict[str, str] | None = None
    admin_keys: tuple[Secret, ...] = ()  # digests
    player_secrets: tuple[Secret, ...] = ()
    names: str = "free"
    memory_mib: int = 0  # its share of Redis, if it has been given one
    members: tuple[StoredMember, ...] = ()
    rotation: Rotation | None = None
    logo_version: str | None = None  # of one that was uploaded
    logo_bytes: int = 0

    @property
    def is_root(self) -> bool:
        return self.id == ROOT

    @property
    def handle(self) -> str:
        """How due lists and the solver's queue name it."""
        return "" if self.is_root else f"{self.id}.{self.salt}"

    @property
    def next_lapse(self) -> int | None:
        lapsing = (*self.admin_keys, *self.player_secrets, self.rotation)
        return min((one.until for one in lapsing if one and one.until), default=None)

    def as_of(self, now: int) -> Self:
        """Without the keys whose overlap has ended."""

        def live(secrets: tuple[Secret, ...]) -> tuple[Secret, ...]:
            return tuple(secret for secret in secrets if secret.until is None or now < secret.until)

        rotation = self.rotation if self.rotation and now < self.rotation.until else None
        return replace(
            self, admin_keys=live(self.admin_keys), player_secrets=live(self.player_secrets), rotation=rotation
        )

    def member_with(self, token: str) -> Member | None:
        digest = tokens.digest(token) if self.members else ""
        return next((one.member for one in self.members if tokens.matches(digest, one.key)), None)

    def has_admin_key(self, token: str) -> bool:
        return token.startswith("admin_") and any(
            tokens.matches(tokens.digest(token), key.value) for key in self.admin_keys
        )


# Version 2 only shuts out the instances of format 2: see upgrade/fence.py.
SITES = Codec("site", Site, version=2, upgrades={1: unchanged})
# The root as it is until its organiser changes something.
PLAIN_ROOT = Site(ROOT, "", 0, 0)
