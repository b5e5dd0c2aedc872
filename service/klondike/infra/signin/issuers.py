"""The providers whose tokens a site accepts."""

from typing import Any

import msgspec
from marshmallow import ValidationError

from klondike.engine import InvalidInput

from ..outbound.urls import LONGEST_URL, Refused, parse_target
from ..wire.inputs import Input, Value, read_text

_LONGEST_CLAIM = 500
_SHORTEST_SECRET = 32


class Issuer(msgspec.Struct, frozen=True, array_like=True):
    """A provider that serves several audiences, or signs in two ways, is listed once for each."""

    issuer: str
    audience: str
    jwks_url: str | None = None  # with neither this nor a secret, OIDC discovery finds the keys
    secret: str | None = None  # for HS256

    @property
    def discovery_url(self) -> str:
        return f"{self.issuer.rstrip('/')}/.well-known/openid-configuration"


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


def _claim(description: str) -> Value:
    json_schema = {"type": "string", "minLength": 1, "maxLength": _LONGEST_CLAIM}
    return Value(_read_claim, json_schema, description, required=True)


class IssuerInput(Input):
    issuer = _claim("The `iss` of the provider's tokens, exactly.")
    audience = _claim("What their `aud` must be, or include.")
    jwks_url = Value(
        _read_url,
        {"type": "string", "format": "uri", "maxLength": LONGEST_URL},
        "Where the provider publishes its keys, for RS256 and ES256. Without it, OIDC discovery finds them.",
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
