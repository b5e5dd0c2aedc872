"""Reading the claims of a token whose signature is good."""

import re
import unicodedata
from functools import lru_cache
from typing import Any, TypeAlias

from ..core.errors import Problem

Claims: TypeAlias = dict[str, Any]

_CLOCK_SKEW_SECONDS = 60
# As seconds this is the year 33658, and as milliseconds 2001.
_SURELY_MILLISECONDS = 10**12
_LONGEST_NAME = 200
# An email address, seven digits with little between them, or the start of an international number that is masked.
_CONTACT_DETAILS = re.compile(r"\S@\S+\.\w|\d(?:[\W_]{0,3}\d){6}|(?<!\w)\+\d(?: ?\d){2}")
_LOGOUT_EVENT = "http://schemas.openid.net/event/backchannel-logout"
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


def check_is_a_person(claims: Claims) -> None:
    """A provider signs other tokens with the same keys, for the same audience."""
    if _LOGOUT_EVENT in _object(claims.get("events")) or claims.get("typ") in ("Logout", "Refresh", "Offline"):
        raise refusal("subject", "That is a logout or refresh token. Send the user's ID token or access token.")
    sub, clients = subject(claims), [claims.get(name) for name in ("client_id", "azp", "cid")]
    if (
        sub in clients  # RFC 9068, Cognito and Okta
        or sub.endswith("@clients")  # Auth0
        or claims.get("gty") == "client-credentials"
        or claims.get("preferred_username") == f"service-account-{claims.get('azp')}".lower()  # Keycloak
    ):
        raise refusal("subject", "The token is an application's, from client credentials. Its subject is no user.")


def is_anonymous(claims: Claims) -> bool:
    """As Supabase and Firebase say it."""
    return claims.get("is_anonymous") is True or _object(claims.get("firebase")).get("sign_in_provider") == "anonymous"


def is_for(claims: Claims, claim: str, audience: str) -> bool:
    given = claims.get(claim)
    return audience in given if isinstance(given, list) else given == audience


@lru_cache(maxsize=4096)  # Every signed-in move asks, twice.
def has_contact_details(name: str) -> bool:
    return bool(_CONTACT_DETAILS.search(unicodedata.normalize("NFKC", name)))


def own_name(claims: Claims) -> str | None:
    name = _text(claims.get("name"))
    return None if name and has_contact_details(name) else name


def provider_name(claims: Claims) -> str | None:
    """The display name. Auth0 makes `name` of an email address or a phone number, and `nickname` of its first part."""
    profile = _object(claims.get("user_metadata"))  # Supabase's place for it
    candidates = [
        claims.get("name"),
        *(profile.get(field) for field in ("display_name", "full_name", "name", "user_name")),
        *(claims.get(field) for field in ("nickname", "preferred_username", "given_name")),
    ]
    names = [name for name in map(_text, candidates) if name]
    addresses = [one for one in (_text(claims.get("email")), *names) if one and has_contact_details(one)]
    mailboxes = {address.partition("@")[0] for address in addresses}
    return next((name for name in names if not has_contact_details(name) and name not in mailboxes), None)


def _object(value: Any) -> Claims:
    return value if isinstance(value, dict) else {}


def _text(value: Any) -> str | None:
    return value.strip()[:_LONGEST_NAME] if isinstance(value, str) else None
