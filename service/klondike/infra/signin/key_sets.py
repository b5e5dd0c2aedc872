"""Providers' public keys, kept in a worker's memory and refreshed in the background."""

import threading
from collections import OrderedDict
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

import jwt
import orjson

from ..core import logs
from ..core.clock import Clock
from ..outbound.client import Outbound, Unreachable
from ..outbound.urls import Refused
from .issuers import Issuer

REFRESH_MS = 300_000
FETCH_GAP_MS = 5_000  # the least time between fetches, however many unknown keys are asked for
WAIT_SECONDS = 3.0  # how long a token with an unknown key waits for a fetch
_FETCH_SECONDS = 10
_MOST_BYTES = 256 * 1024
_MOST_SETS = 4096
_LEAST_RSA_BITS = 2048
_RSA_ALGORITHMS = ("RS256", "RS384", "RS512", "PS256", "PS384", "PS512")
_BY_CURVE = {"P-256": "ES256", "P-384": "ES384", "P-521": "ES512", "Ed25519": "EdDSA", "Ed448": "EdDSA"}
_PUBLIC_PARTS = {"RSA": ("kty", "n", "e"), "EC": ("kty", "crv", "x", "y"), "OKP": ("kty", "crv", "x")}
KEY_ALGORITHMS = (*_RSA_ALGORITHMS, *dict.fromkeys(_BY_CURVE.values()))


class Key(NamedTuple):
    id: str | None
    algorithms: tuple[str, ...]
    material: Any


class Trouble(Exception):
    """Why the keys could not be fetched."""

    def __init__(self, reason: str, *, may_pass: bool = False) -> None:
        super().__init__(reason)
        self.may_pass = may_pass  # an outage, rather than a wrong setting


class KeySet:
    """The keys at one address. They last until a fetch succeeds that no longer lists them."""

    def __init__(self, outbound: Outbound, clock: Clock, url: str, discovers: str | None) -> None:
        self._outbound = outbound
        self._clock = clock
        self._url = url
        self._discovers = discovers  # the issuer, if the URL is of its discovery document
        self._keys: tuple[Key, ...] = ()
        self._lock = threading.Lock()
        self._fetch: threading.Thread | None = None
        self._fetched_at = 0
        self.trouble: Trouble | None = None

    def known(self) -> tuple[Key, ...]:
        """Never waits. The tuple is the same object until the keys are fetched again."""
        if self._keys:
            self._fetch_if_older_than(FETCH_GAP_MS if self.trouble else REFRESH_MS)
        return self._keys

    def latest(self) -> tuple[Key, ...]:
        """For a token that no known key fits. Waits briefly, unless the provider is known to be failing."""
        self._fetch_if_older_than(FETCH_GAP_MS)
        if (fetch := self._fetch) and not (self.trouble and self._keys):
            fetch.join(WAIT_SECONDS)
            with self._lock:
                if self._fetch is fetch:
                    self.trouble = Trouble("The provider is slow to answer.", may_pass=True)
        return self._keys

    def _fetch_if_older_than(self, age_ms: int) -> None:
        if not self._is_due(age_ms):
            return
        with self._lock:
            if self._is_due(age_ms):
                fetch = threading.Thread(target=self._refresh, daemon=True)
                fetch.start()
                self._fetch = fetch

    def _is_due(self, age_ms: int) -> bool:
        return not self._fetch and not 0 <= self._clock() - self._fetched_at < age_ms

    def _refresh(self) -> None:
        trouble = None
        try:
            self._keys = tuple(_usable_keys(self._download(self._keys_url())))
        except Trouble as found:
            trouble = found
            logs.warn("keys_not_fetched", url=self._url.partition("?")[0], reason=str(found))
        finally:
            with self._lock:
                self.trouble, self._fetched_at, self._fetch = trouble, self._clock(), None

    def _keys_url(self) -> str:
        if self._discovers is None:
            return self._url
        document = self._download(self._url)
        if document.get("issuer") != self._discovers:
            raise Trouble("The discovery document is for another issuer. Check for a final slash.")
        if not isinstance(url := document.get("jwks_uri"), str):
            raise Trouble("The discovery document has no jwks_uri.")
        return url

    def _download(self, url: str) -> dict[str, Any]:
        try:
            status, _, body = self._outbound.request("GET", url, seconds=_FETCH_SECONDS, most_bytes=_MOST_BYTES)
        except Refused as refusal:
            raise Trouble(f"Their address was refused. {refusal}") from None
        except Unreachable as fault:
            raise Trouble(str(fault), may_pass=True) from None
        if status != 200:
            raise Trouble(f"The provider answered {status}.", may_pass=status == 429 or status >= 500)
        if body is None:
            raise Trouble(f"The provider's answer is over {_MOST_BYTES // 1024} KiB.")
        try:
            document = orjson.loads(body)
        except orjson.JSONDecodeError:
            document = None
        if not isinstance(document, dict):
            raise Trouble("The provider's answer is not a JSON object.")
        return document


class KeySets:
    """What all the sites of a worker share: sites with the same provider fetch its keys once."""

    def __init__(self, outbound: Outbound, clock: Clock) -> None:
        self._outbound = outbound
        self._at = lru_cache(_MOST_SETS)(lambda url, discovers: KeySet(outbound, clock, url, discovers))
        # The checkers' cache of verified tokens is here, so that it has one bound however many sites there are.
        self.verified: OrderedDict[tuple[object, bytes], Any] = OrderedDict()

    def of(self, issuer: Issuer) -> KeySet:
        return self._at(issuer.jwks_url, None) if issuer.jwks_url else self._at(issuer.discovery_url, issuer.issuer)

    def objections(self, issuer: Issuer) -> dict[str, list[str]]:
        """Messages by field, if the issuer's keys are at an address that may not be called. It calls nothing."""
        try:
            if not issuer.secret:
                self._outbound.vet(issuer.jwks_url or issuer.discovery_url)
        except Refused as refusal:
            return {"jwks_url" if issuer.jwks_url else "issuer": [str(refusal)]}
        return {}


def _usable_keys(document: dict[str, Any]) -> Iterator[Key]:
    if not isinstance(document.get("keys"), list):
        raise Trouble('The answer is not a JWKS: it has no list of "keys".')
    for listed in document["keys"]:
        if isinstance(listed, dict) and (key := _usable_key(listed)):
            yield key


def _usable_key(listed: dict[str, Any]) -> Key | None:
    """The key's kind, and any `alg` that it names, fix its algorithms, so a token cannot choose a weaker one."""
    try:
        is_rsa = listed["kty"] == "RSA"
        fitting = _RSA_ALGORITHMS if is_rsa else (_BY_CURVE[listed["crv"]],)
        material = jwt.PyJWK({part: listed[part] for part in _PUBLIC_PARTS[listed["kty"]]}, fitting[0]).key
    except (jwt.PyJWTError, KeyError, TypeError, ValueError):
        return None
    algorithms = tuple(one for one in fitting if listed.get("alg", one) == one)
    if not algorithms or listed.get("use", "sig") != "sig" or (is_rsa and material.key_size < _LEAST_RSA_BITS):
        return None
    return Key(listed.get("kid"), algorithms, material)
