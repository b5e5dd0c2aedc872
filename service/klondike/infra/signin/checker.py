"""Checking a signed token against one site's secrets and issuers."""

from collections.abc import Iterable, Sequence
from hashlib import sha256
from typing import Any, NamedTuple

import jwt

from ..core.clock import Clock
from ..core.errors import Problem
from .claims import (
    Claims,
    check_is_a_person,
    expiry_ms,
    is_anonymous,
    is_for,
    own_name,
    provider_name,
    refusal,
    subject,
)
from .issuers import Issuer, spellings_of
from .key_sets import FETCH_GAP_MS, KEY_ALGORITHMS, Key, KeySet, KeySets

MOST_CACHED = 20_000
_ALGORITHMS = ("HS256", *KEY_ALGORITHMS)
_OWN_WITH_AUDIENCE = (
    "The token has an audience, aud, so it is meant for someone else. "
    "Leave aud out, or list the token's issuer and audience in this site's issuers."
)


class Identity(NamedTuple):
    issuer: str | None  # None for a token signed with one of the site's own secrets
    subject: str
    name: str | None
    is_anonymous: bool | None = False  # None where no token is there to say


class _Parsed(NamedTuple):
    text: str
    algorithm: str
    key_id: str | None
    claims: Claims

    def is_signed_with(self, material: Any) -> bool:
        try:
            jwt.api_jws.decode(self.text, material, [self.algorithm])
        except jwt.PyJWTError:
            return False
        return True

    def is_signed_by_one_of(self, keys: Iterable[Key]) -> bool:
        fitting = (key for key in keys if self.algorithm in key.algorithms and self.key_id in (key.id, None))
        return any(self.is_signed_with(key.material) for key in fitting)


class _Verified(NamedTuple):
    identity: Identity
    expires_at: float
    key_set: KeySet | None = None
    keys: tuple[Key, ...] = ()  # as they were then: once they are fetched again, the token is checked again


class TokenChecker:
    """Make a new one when the secrets or issuers change. It trusts nothing that another one verified."""

    def __init__(self, secrets: Sequence[str], issuers: Sequence[Issuer], key_sets: KeySets, clock: Clock) -> None:
        self._secrets = tuple(secrets)
        self._issuers = tuple(issuers)
        self._spellings = spellings_of(issuers)
        self._key_sets = key_sets
        self._clock = clock

    def check(self, token: str) -> Identity:
        """Raises `unauthorized` with a `cause`, or `unavailable` if the provider is down and none of its keys known."""
        cache, cache_key = self._key_sets.verified, (self, sha256(token.encode(errors="replace")).digest())
        known: _Verified | None = cache.get(cache_key)
        if known and self._clock() < known.expires_at and (not known.key_set or known.key_set.known() is known.keys):
            return known.identity
        cache[cache_key] = verified = self._verify(_parse(token))
        if len(cache) > MOST_CACHED:
            cache.popitem(last=False)
        return verified.identity

    def _verify(self, token: _Parsed) -> _Verified:
        claims = token.claims
        is_own = token.algorithm == "HS256" and any(map(token.is_signed_with, self._secrets))
        if is_own and not claims.get("aud"):
            identity = Identity(None, subject(claims), own_name(claims), is_anonymous(claims))
            return _Verified(identity, expiry_ms(claims, self._clock()))
        named = [issuer for issuer in self._issuers if claims.get("iss") in self._spellings[issuer.issuer]]
        if not named:
            raise self._why_unknown(token, is_own)
        addressed = [issuer for issuer in named if is_for(claims, issuer.audience_claim, issuer.audience)]
        if not addressed:
            claim = named[0].audience_claim
            given = _shown(claims[claim]) if claims.get(claim) else "missing"
            detail = f"The token's audience, {claim}, is {given}. This site expects another from that issuer."
            if not claims.get(claim) and (other := next(filter(claims.get, ("aud", "client_id", "azp")), None)):
                detail += f" If {other} holds it, make that the issuer's audience_claim."
            raise refusal("audience", detail)
        key_set, keys = self._signer(token, addressed)
        check_is_a_person(claims)
        issuer = self._spellings[claims["iss"]][0]
        identity = Identity(issuer, subject(claims), provider_name(claims), is_anonymous(claims))
        return _Verified(identity, expiry_ms(claims, self._clock()), key_set, keys)

    def _signer(self, token: _Parsed, issuers: Sequence[Issuer]) -> tuple[KeySet | None, tuple[Key, ...]]:
        """The published keys that vouch for the token, or none if a shared secret does."""
        if token.algorithm == "HS256":
            if any(token.is_signed_with(issuer.secret) for issuer in issuers if issuer.secret):
                return None, ()
            raise refusal("signature", "The token's signature (HS256) fits no secret that is set for its issuer.")
        key_sets = [self._key_sets.of(issuer) for issuer in issuers if not issuer.secret]
        for read in (KeySet.known, KeySet.latest):
            for key_set in key_sets:
                if token.is_signed_by_one_of(keys := read(key_set)):
                    return key_set, keys
        for key_set in key_sets:
            if (trouble := key_set.trouble) and not key_set.known():
                detail = f"The issuer's keys could not be fetched. {trouble}"
                if trouble.may_pass:  # the token may be good, so its holder should not be signed out
                    raise Problem("unavailable", detail, retry_after=FETCH_GAP_MS // 1000)
                raise refusal("keys", detail)
        raise refusal("signature", f"The token's signature ({token.algorithm}) fits none of its issuer's keys.")

    def _why_unknown(self, token: _Parsed, is_own: bool) -> Problem:
        given = token.claims.get("iss")
        if isinstance(given, str) and any(given.rstrip("/") == one.rstrip("/") for one in self._spellings):
            return refusal("issuer", "The token's issuer, iss, differs from this site's setting by a final slash.")
        if is_own:
            return refusal("audience", _OWN_WITH_AUDIENCE)
        if token.algorithm == "HS256" and not (given and token.claims.get("aud")):
            return refusal("signature", "The token's signature (HS256) was not made with this site's player secret.")
        if not given:
            return refusal("issuer", "The token names no issuer, iss.")
        return refusal("issuer", f"The token's issuer, iss, is {_shown(given)}, which this site does not list.")


def _parse(token: str) -> _Parsed:
    try:
        unverified = jwt.decode_complete(token, options={"verify_signature": False})
    except (jwt.PyJWTError, ValueError, RecursionError):
        raise refusal("malformed", "That is neither a guest token nor a JWT.") from None
    header = unverified["header"]
    if header.get("alg") not in _ALGORITHMS:
        raise refusal("signature", f"The token's signature must be made with one of {', '.join(_ALGORITHMS)}.")
    return _Parsed(token, header["alg"], header.get("kid"), unverified["payload"])


def _shown(claim: Any) -> str:
    """Short and printable, whatever the token holds."""
    return repr(claim)[:200]
