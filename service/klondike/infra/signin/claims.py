"""Reading the claims of a token whose signature is good."""

import re
from typing import Any, TypeAlias

from ..core.errors import Problem

Claims: TypeAlias = dict[str, Any]

_CLOCK_SKEW_SECONDS = 60
# As seconds this is the year 33658, and as milliseconds 2001.
_SURELY_MILLISECONDS = 10**12
_LONGEST_NAME = 200
_EMAIL_ADDRESS = re.compile(r"[^@\s]+@[^@\s]+\.\w+")
_HALF_A_PAIR = re.compile("[\ud800-\udfff]")


def refusal(cause: str, detail: str) -> Problem:
    return Problem("unauthorized", detail, cause=cause)


def expiry_ms(claims: Claims, now_ms: int) -> float:
    """When the token expires. Raises unless it is valid now."""
    expiry, start = claims.get("exp"), claims.get("nbf", 0)
    if not isinstance(expiry, int | float) or not isinstance(start, int | float):
        raise refusal("expiry", "The token needs an expiry, exp. That and any nbf are numbers of seconds since 1970.")
    if expiry >= _SURELY_MILLISECONDS:
        raise refusal("expiry", "The token's expiry, exp, is in milliseconds. It must be in seconds since 1970.")
    if not now_ms < expiry * 1000:
        raise refusal("expiry", "The token has expired: its expiry, exp, has passed.")
    if start > now_ms / 1000 + _CLOCK_SKEW_SECONDS:
        raise refusal("expiry", "The token is not valid yet: its nbf, in seconds since 1970, is still to come.")
    return expiry * 1000


def subject(claims: Claims) -> str:
    sub = claims.get("sub")
    if type(sub) not in (str, int) or sub == "" or _HALF_A_PAIR.search(str(sub)):
        raise refusal("subject", "The token needs a subject, sub: the user's id, as text or a whole number.")
    return str(sub)


def is_for(claims: Claims, audience: str) -> bool:
    given = claims.get("aud")
    return audience in given if isinstance(given, list) else given == audience


def own_name(claims: Claims) -> str | None:
    return _text(claims.get("name"))


def provider_name(claims: Claims) -> str | None:
    """The display name. Boards are public, so it is never an email address, which Auth0 often puts in `name`."""
    profile = claims.get("user_metadata")  # Supabase's place for it
    profile = profile if isinstance(profile, dict) else {}
    candidates = [
        claims.get("name"),
        *(profile.get(field) for field in ("display_name", "full_name", "name", "user_name")),
        *(claims.get(field) for field in ("nickname", "preferred_username", "given_name")),
    ]
    return next((name for name in map(_text, candidates) if name and not _EMAIL_ADDRESS.fullmatch(name)), None)


def _text(value: Any) -> str | None:
    return value.strip()[:_LONGEST_NAME] if isinstance(value, str) else None
