"""One request, as a route sees it."""

import re
from collections.abc import Callable, Sequence
from ipaddress import IPv4Address, IPv4Network, IPv6Address, IPv6Network, ip_address, ip_network
from typing import Any, TypeVar
from urllib.parse import parse_qsl
from wsgiref.types import WSGIEnvironment

import orjson

from ..core import tokens
from ..core.callers import NOBODY, Caller
from ..core.errors import Problem, invalid
from ..storage.limits import Limits
from ..storage.tickets import ORGANISER, Identified, Made, Tickets
from ..wire.inputs import load
from .body import parse_json, read_body
from .routes import Operation

T = TypeVar("T", bound=Identified)
# Where the WSGI environment of a socket's frame holds its body, and the frame's size.
PARSED_BODY = "klondike.parsed_body"
_LOCAL_NETWORKS = [
    ip_network(network)
    for network in ["127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "169.254.0.0/16", "::1", "fc00::/7"]
]
_PROXY_PREFIX = re.compile(r"(/[A-Za-z0-9._~%-]+)+")


def base_path(environ: WSGIEnvironment) -> str:
    """What comes before `/v1` in the addresses that the caller uses: a proxy's prefix, then the site's."""
    # Any caller may send this header. It changes only the links in their own reply.
    proxy = environ.get("HTTP_X_FORWARDED_PREFIX", "").rstrip("/")
    return f"{proxy if _PROXY_PREFIX.fullmatch(proxy) else ''}{environ.get('SCRIPT_NAME', '')}"


class Call:
    """By the time a handler runs, `caller`, `query` and `body` hold what its route declares, checked."""

    __slots__ = ("_limits", "_operation", "_proxies", "_tickets", "body", "caller", "environ", "given_body", "query")

    def __init__(
        self,
        environ: WSGIEnvironment,
        operation: Operation,
        proxies: Sequence[IPv4Network | IPv6Network],
        tickets: Tickets,
    ) -> None:
        self.environ = environ
        self._operation = operation
        self._proxies = proxies
        self._tickets = tickets
        self.caller: Caller = NOBODY
        self.query: Any = None
        self.body: Any = None
        self.given_body: Any = None  # as it was sent

    def read_input(self, limits: Limits) -> None:
        operation, self._limits = self._operation, limits
        if schema := operation.query:
            # Parameters that the route does not know are ignored: caches and trackers add their own.
            known = {field.data_key or name for name, field in schema.fields.items()}
            given = {name: text for name, text in self.parameters_in_query().items() if name in known}
            self.query = load(schema, {**given, **operation.fixed_query})
        if operation.body:
            self.given_body = self._read_json(limits)
            self.body = load(operation.body, self.given_body)

    def _read_json(self, limits: Limits) -> Any:
        if PARSED_BODY in self.environ:
            parsed, size = self.environ[PARSED_BODY]
            limits.spend_on_body(self.address, size)
            return parsed
        raw = read_body(self.environ)
        limits.spend_on_body(self.address, len(raw))
        return parse_json(raw)

    def parameters_in_query(self) -> dict[str, str]:
        return dict(parse_qsl(self.environ.get("QUERY_STRING", "")))

    def bearer(self) -> str | None:
        header = self.environ.get("HTTP_AUTHORIZATION")
        if not header:
            return None
        scheme, _, token = header.strip().partition(" ")
        if scheme.lower() != "bearer" or not token:
            raise Problem("unauthorized", "The Authorization header must be the word Bearer, a space and a token.")
        return str(token.strip())

    def idempotency_key(self) -> str | None:
        key: str | None = self.environ.get("HTTP_IDEMPOTENCY_KEY")
        if key is not None and not 1 <= len(key) <= 255:
            raise invalid({"Idempotency-Key": ["Must be 1 to 255 characters long."]})
        return key

    def once(self, find: Callable[[str], T | None], make: Callable[[str], T], secret: str | None = None) -> Made[T]:
        """Create something under a new id, or `find` what this caller's Idempotency-Key has already created.

        `secret` stands for a caller whose credential is in the body. With none at all, one caller's key could be
        another's, so it is ignored.
        """
        assert self._operation.creates, "Declare the route with creates=True."
        key, caller = self.idempotency_key(), self.caller
        who = caller.id or (ORGANISER if caller.is_organiser else caller.token or secret)
        if key is None or not who:
            thing = make(new_id := tokens.new_id())
            return Made(thing, thing.id == new_id)
        request = [self._operation.name, self.environ["PATH_INFO"], self.given_body]
        return self._tickets.once(
            who,
            key,
            orjson.dumps(request, option=orjson.OPT_SORT_KEYS),
            find,
            make,
            has_room=lambda: caller.is_organiser or self._limits.has_room_for_ticket(self.address()),
        )

    def link(self, path: str) -> str:
        """A path of the API, as this caller must write it."""
        return base_path(self.environ) + path

    def address(self) -> str:
        """Who is calling: the nearest hop that is not a trusted proxy. An IPv6 caller is its whole /64."""
        return self._nearest_hop_beyond(self._proxies)

    def likely_address(self) -> str:
        """For telling players apart, and never for a limit: if no proxy is listed, any local hop is taken for one."""
        return self._nearest_hop_beyond(self._proxies or _LOCAL_NETWORKS)

    def _nearest_hop_beyond(self, proxies: Sequence[IPv4Network | IPv6Network]) -> str:
        caller = _parse(self.environ.get("REMOTE_ADDR", ""))
        for hop in reversed(self.environ.get("HTTP_X_FORWARDED_FOR", "").split(",")):
            if caller is None or not any(caller in network for network in proxies):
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
