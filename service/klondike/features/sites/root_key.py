"""The root organiser's key: KLONDIKE_ADMIN_KEY or, for a newcomer on the embedded store, one made by a command."""

import contextlib
import os
from pathlib import Path

from klondike.infra.core import tokens
from klondike.infra.core.settings import Settings

_STRONG_LENGTH, _STRONG_VARIETY = 32, 8


def _digest_file(settings: Settings) -> Path:
    return settings.data_dir / "admin-key.sha256"


def uses_local_key(settings: Settings) -> bool:
    return settings.admin_key is None and settings.redis_url is None


def is_root_key(settings: Settings, token: str) -> bool:
    if settings.admin_key:
        return any(tokens.matches(token, key) for key in (settings.admin_key, settings.previous_admin_key))
    if uses_local_key(settings) and token.startswith("admin_"):
        with contextlib.suppress(OSError, UnicodeError):
            return tokens.matches(tokens.digest(token), _digest_file(settings).read_text("ascii"))
    return False


def weak_root_keys(settings: Settings) -> list[str]:
    """Those that might be guessed. A key that the service makes never is."""
    keys = filter(None, (settings.admin_key, settings.previous_admin_key))
    return [key for key in keys if len(key) < _STRONG_LENGTH or len(set(key)) < _STRONG_VARIETY]


def make_local_key(settings: Settings) -> str:
    """It replaces any earlier one, in a service that is running too. Only its digest is kept."""
    key, path = tokens.new_token("admin"), _digest_file(settings)
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    draft = path.with_suffix(".new")
    with open(draft, "w", encoding="ascii", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        file.write(tokens.digest(key))
    draft.replace(path)
    return key
