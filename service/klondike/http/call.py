"""One request, as a route sees it."""

from collections.abc import Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address
from typing import Any
from urllib.parse import parse_qsl
from wsgiref.types import WSGIEnvironment

from ..core.errors import Problem, invalid
from .body import read_json
from .inputs import Input, load


class Call:
    __slots__ = ("_proxies", "environ")

    def __init__(self, environ: WSGIEnvironment, proxies: Sequence[IPv4Network | IPv6Network]) -> None:
        self.environ = environ
        self._proxies = proxies

    def body(self, schema: Input) -> Any:
        return load(schema, read_json(self.environ))

    def query(self, schema: Input) -> Any:
        """Parameters that the route does not know are ignored: caches and trackers add their own."""
        pairs = parse_qsl(self.environ.get("QUERY_STRING", ""))
        return load(schema, {name: value for name, value in pairs if name in schema.fields})

    def optional_bearer(self) -> str | None:
        header = self.environ.get("HTTP_AUTHORIZATION")
        if not header:
            return None
        scheme, _, token = header.strip().partition(" ")
        if scheme.lower() != "bearer" or not token:
            raise Problem("unauthorized", "The Authorization header must be the word Bearer, a space and a token.")
        return str(token.strip())

    def bearer(self) -> str:
        token = self.optional_bearer()
        if token is None:
            raise Problem("unauthorized", "Send a token in the header Authorization: Bearer <token>.")
        return token

    def idempotency_key(self) -> str | None:
        key: str | None = self.environ.get("HTTP_IDEMPOTENCY_KEY")
        if key is not None and not 1 <= len(key) <= 255:
            raise invalid({"Idempotency-Key": ["Must be 1 to 255 characters long."]})
        return key

    def address(self) -> str:
        """Who is calling: the nearest hop that is not a trusted proxy. An IPv6 caller is its whole /64."""
        caller = _parse(self.environ.get("REMOTE_ADDR", ""))
        for hop in reversed(self.environ.get("HTTP_X_FORWARDED_FOR", "").split(",")):
            if caller is None or not any(caller in network for network in self._proxies):
                break
            if (forwarded := _parse(hop)) is None:
                break
            caller = forwarded
        return str(IPv6Network((int(caller) >> 64 << 64, 64)) if isinstance(caller, IPv6Address) else caller)


def _parse(text: str) -> IPv4Address | IPv6Address | None:
    text = text.strip()
    # Some proxies add the port: 192.0.2.1:4711 or [2001:db8::1]:4711.
    host = (
        text[1:].partition("]")[0] if text.startswith("[") else text.partition(":")[0] if text.count(":") == 1 else text
    )
    try:
        address = ip_address(host)
    except ValueError:
        return None
    return address.ipv4_mapped or address if isinstance(address, IPv6Address) else address
