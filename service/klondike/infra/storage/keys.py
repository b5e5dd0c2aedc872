"""The one place where keys are spelled. docs/architecture.md has a table of them."""

import re
from typing import NamedTuple

from ..core.errors import Missing

_ID = re.compile(r"[a-z0-9_-]{1,80}")
_SPELLING = re.compile(r"([a-z_]+):\{([a-z0-9_-]+)\}(?::(.+))?")


class Spelled(NamedTuple):
    kind: str
    id: str
    part: str | None


class Keys(NamedTuple):
    prefix: str

    def of(self, kind: str, thing_id: str, part: str | None = None) -> str:
        """A thing's own key, or that of something kept beside it.

        The braces put all keys with the same id on one Cluster node, so that one script can change them together.
        """
        if not _ID.fullmatch(thing_id):  # A caller's text never shapes a key.
            raise Missing(kind)
        key = f"{self.prefix}{kind}:{{{thing_id}}}"
        return key if part is None else f"{key}:{part}"

    def limit(self, name: str, address: str) -> str:
        return f"{self.prefix}limit:{name}:{address}"

    def within_site(self, site_id: str) -> "Keys":
        return Keys(f"{self.prefix}s:{site_id}:")

    def pattern(self, kind: str | None = None) -> str:
        """For SCAN: the keys of one kind, or all."""
        return f"{self.prefix}*" if kind is None else f"{self.prefix}{kind}:{{*"

    def read(self, key: bytes) -> Spelled | None:
        """The arguments with which `of` spelled a key."""
        found = _SPELLING.fullmatch(key.decode(errors="replace").removeprefix(self.prefix))
        return Spelled(*found.groups()) if found else None
