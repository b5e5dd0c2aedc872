"""Whose key a token is, on one site."""

import contextlib

from klondike.infra.core import tokens
from klondike.infra.core.roles import KEY_HOLDER, Member
from klondike.infra.core.settings import Settings
from klondike.infra.storage.store import StoreDown

from .root_key import is_root_key
from .service import Sites
from .stored import Site


class Doorkeeper:
    def __init__(self, sites: Sites, site: Site, settings: Settings) -> None:
        self._sites = sites
        self._site = site
        self._settings = settings

    def member_with(self, token: str) -> Member | None:
        site = self._site
        if not (is_root_key(self._settings, token) if site.is_root else site.has_admin_key(token)):
            return site.member_with(token)
        rotation = site.rotation
        if rotation and not rotation.request_key and tokens.digest(token) == site.admin_keys[0].value:
            with contextlib.suppress(StoreDown):
                self._sites.end_rotation(site.id)
        return KEY_HOLDER

    def is_repeating_rotation(self, token: str, request_key: str | None) -> bool:
        """Whether it is the key that has just been replaced, asking again for a reply that it never got."""
        rotation = self._site.rotation
        return (
            rotation is not None
            and tokens.matches(tokens.digest(token), rotation.old_key)
            and (request_key and tokens.digest(request_key)) == rotation.request_key
        )
