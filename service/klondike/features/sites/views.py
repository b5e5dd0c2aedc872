"""Sites as JSON."""

from typing import Any

from msgspec.structs import asdict

from klondike.infra.core.clock import instant
from klondike.infra.core.settings import Settings
from klondike.infra.signin.issuers import Issuer

from .service import HIDDEN
from .stored import Site


def look_view(site: Site) -> dict[str, Any]:
    logo = {"logo_path": f"/v1/theme/logo?v={site.logo_version}"} if site.logo_version else {}
    return {"title": site.title or None, "theme": site.theme or {}, **logo}


def site_view(site: Site, settings: Settings, root_path: str) -> dict[str, Any]:
    keys = {"admin_key": site.admin_keys, "player_secret": site.player_secrets}
    return {
        "name": None if site.is_root else site.id,
        "path": root_path if site.is_root else f"{root_path}/sites/{site.id}",
        **look_view(site),
        "origins": sorted(settings.allowed_origins) if site.origins is None else list(site.origins),
        "issuers": [_issuer_view(issuer) for issuer in site.issuers],
        "names": site.names,
        "has_player_secret": bool(site.player_secrets or (site.is_root and settings.player_secret)),
        "old_keys": [
            {"key": kind, "works_until": instant(secret.until)}
            for kind, secrets in keys.items()
            for secret in secrets
            if secret.until
        ],
    }


def _issuer_view(issuer: Issuer) -> dict[str, Any]:
    fields = asdict(issuer) | {"aliases": list(issuer.aliases), "secret": issuer.secret and HIDDEN}
    return {name: value for name, value in fields.items() if value is not None}
