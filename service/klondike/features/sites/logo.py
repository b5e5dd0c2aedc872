"""A logo that the service keeps for a site. It lies apart from the site's record, which every worker reads often."""

import hashlib
import re

from msgspec.structs import replace

from klondike.infra.core.clock import TEN_YEARS_MS
from klondike.infra.core.errors import Missing, Problem
from klondike.infra.storage.keyspace import Keyspace
from klondike.infra.storage.structures import String

from .service import Sites
from .stored import Site

MOST_KIB = 256
# No SVG, which can hold a script, and would be served from the console's own origin.
_SIGNATURES = {
    "image/png": rb"\x89PNG\r\n\x1a\n",
    "image/jpeg": rb"\xff\xd8\xff",
    "image/gif": rb"GIF8[79]a",
    "image/webp": rb"RIFF....WEBP",
}
MEDIA_TYPES = tuple(_SIGNATURES)


def media_type_of(picture: bytes) -> str | None:
    return next((name for name, start in _SIGNATURES.items() if re.match(start, picture, re.DOTALL)), None)


def version_of(picture: bytes) -> str:
    return hashlib.sha256(picture).hexdigest()[:16]


class Logo:
    def __init__(self, space: Keyspace, sites: Sites, site: Site) -> None:
        self._space = space
        self._sites = sites
        self._site = site
        self._picture = String(space.keys.of("logo", "site"))

    def read(self) -> bytes:
        if (picture := self._space.read(self._picture.get())) is None:
            raise Missing("logo")
        return picture

    def put(self, picture: bytes) -> Site:
        """It takes the place of any `logo_url`."""
        site = self._sites.current(self._site)
        growth = len(picture) - site.logo_bytes
        if site.memory_mib and growth > 0 and self._sites.memory_used(site) + growth > site.memory_mib * 2**20:
            raise Problem("limit_reached", "The site's share of memory has no room for this logo.")

        def with_it(site: Site) -> Site:
            theme = {name: value for name, value in (site.theme or {}).items() if name != "logo_url"}
            return replace(site, theme=theme, logo_version=version_of(picture), logo_bytes=len(picture))

        self._space.write(self._picture.put(picture, TEN_YEARS_MS))
        return self._sites.update(site.id, with_it)

    def delete(self) -> None:
        self._sites.update(self._site.id, lambda site: replace(site, logo_version=None, logo_bytes=0))
        self._space.write(self._picture.delete())
