"""The providers whose tokens a site accepts."""

from collections.abc import Sequence
from typing import Any

import msgspec
from marshmallow import ValidationError

from klondike.engine import InvalidInput

from ..outbound.urls import LONGEST_URL, Refused, parse_target
from ..wire.inputs import Input, Value, flag, list_of, read_text

_LONGEST_CLAIM = 500
_SHORTEST_SECRET = 32
_GOOGLE = {"https://accounts.google.com", "accounts.google.com"}  # Its tokens have either.
_CLAIM = {"type": "string", "minLength": 1, "maxLength": _LONGEST_CLAIM}


class Issuer(msgspec.Struct, frozen=True, array_like=True):
    """A provider that serves several audiences, or signs in two ways, is listed once for each."""

    issuer: str
    audience: str
    jwks_url: str | None = None  # with neither this nor a secret, OIDC discovery finds the keys
    secret: str | None = None  # for HS256
    show_names: bool = False
    aliases: tuple[str, ...] = ()
    audience_claim: str = "aud"

    @property
    def discovery_url(self) -> str:
        return f"{self.issuer.rstrip('/')}/.well-known/openid-configuration"


def spellings_of(issuers: Sequence[Issuer]) -> dict[str, tuple[str, ...]]:
    """By each `iss` that is accepted: all that mean the same issuer. Its players are known by the first."""
    groups: dict[str, set[str]] = {}
    for issuer in issuers:
        names = {issuer.issuer, *issuer.aliases}
        names |= _GOOGLE if names & _GOOGLE else set()
        names = names.union(*(groups.get(name, ()) for name in names))
        groups |= dict.fromkeys(names, names)
    listed = {issuer.issuer for issuer in issuers}
    return {
        name: tuple(sorted(names, key=lambda one: (one in listed, one), reverse=True)) for name, names in groups.items()
    }


def _read_claim(value: Any) -> str:
    if claim := read_text(value, _LONGEST_CLAIM).strip():
        return claim
    raise InvalidInput("Must not be empty.")


def _read_url(value: Any) -> str:
    url = read_text(value, LONGEST_URL).strip()
    try:
        parse_target(url)
    except Refused as refusal:
        raise InvalidInput(str(refusal)) from None
    return url


def _read_secret(value: Any) -> str:
    secret = read_text(value, _LONGEST_CLAIM).strip()
    if len(secret) < _SHORTEST_SECRET:
        raise InvalidInput(f"Must be at least {_SHORTEST_SECRET} characters long.")
    if secret.startswith(("-----BEGIN", "ssh-", "{")):
        raise InvalidInput("Must be a shared secret. For a public key, give jwks_url instead.")
    return secret


def _claim(description: str, *, required: bool = True) -> Value:
    return Value(_read_claim, dict(_CLAIM), description, required=required)


class IssuerInput(Input):
    issuer = _claim("The `iss` of the provider's tokens, exactly.")
    audience = _claim("What their `aud` must be, or include.")
    audience_claim = _claim(
        "The claim that must hold `audience`, such as `azp` or `client_id`. Default: `aud`.", required=False
    )
    aliases = list_of(_read_claim, _CLAIM, 5, "Other spellings of `iss` that are the same issuer, with the same users.")
    show_names = flag("Whether a name in its tokens may be shown to others. Default: false.")
    jwks_url = Value(
        _read_url,
        {"type": "string", "format": "uri", "maxLength": LONGEST_URL},
        "Where the provider publishes its public keys. Without it, OIDC discovery finds them.",
    )
    secret = Value(
        _read_secret,
        {"type": "string", "minLength": _SHORTEST_SECRET, "maxLength": _LONGEST_CLAIM, "writeOnly": True},
        "In place of `jwks_url`: the shared secret of tokens signed with HS256.",
    )

    def build(self, given: dict[str, Any]) -> Issuer:
        issuer = Issuer(**given)
        if issuer.jwks_url and issuer.secret:
            raise ValidationError({"secret": ["Give jwks_url or secret, not both."]})
        if not issuer.jwks_url and not issuer.secret:
            try:
                parse_target(issuer.discovery_url)
            except Refused:
                raise ValidationError({"issuer": ["Must be a URL, unless jwks_url or secret is given."]}) from None
        return issuer
