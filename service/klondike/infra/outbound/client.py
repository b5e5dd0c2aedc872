"""The one HTTP client. It resolves a name, checks the addresses, and connects to an address that it checked."""

import logging
import socket
import ssl
import threading
import time
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from http.client import HTTPException
from ipaddress import ip_address
from typing import Any, NamedTuple

import gevent
import urllib3
from gevent.monkey import is_module_patched
from urllib3.exceptions import ConnectTimeoutError, HTTPError, NewConnectionError, ReadTimeoutError, SSLError

from .addresses import Address, Network, may_call
from .urls import Refused, Target, parse_target

_CONNECT_SECONDS = 4  # for each address of a name
_NAME_CACHE_SECONDS = 30
_LOOKUP_THREADS = 100
_LOOPBACK = (ip_address("127.0.0.1"), ip_address("::1"))
_NOT_ALLOWED = "Must be a public https:// address, or one in a network that KLONDIKE_OUTBOUND_NETWORKS lists."

# Its warnings quote URLs, whose queries may hold secrets.
logging.getLogger("urllib3").setLevel(logging.ERROR)


class Unreachable(Exception):
    """No answer came. Its text says why."""


class Response(NamedTuple):
    status: int
    headers: Mapping[str, str]
    body: bytes | None  # None if it was longer than the caller takes


class Outbound:
    """Follows no redirect, uses no proxy, and keeps connections open between calls."""

    def __init__(self, allowed: Sequence[Network] = ()) -> None:
        self._allowed = allowed
        self._pools = urllib3.PoolManager(num_pools=64, maxsize=32)
        self._is_in_worker = is_module_patched("socket")
        if self._is_in_worker:
            # gevent has ten threads for all look-ups, Redis's too. A few names that hang would take them all.
            gevent.get_hub().threadpool.maxsize = _LOOKUP_THREADS

    def vet(self, url: str) -> None:
        """Raise `Refused` for a URL that can be seen to be out of bounds without looking its name up."""
        target = parse_target(url)
        if addresses := _spelled_addresses(target.host):
            self._permitted(target, addresses)
        elif target.scheme == "http" and not self._allowed:
            raise Refused(_NOT_ALLOWED)

    def request(
        self,
        method: str,
        url: str,
        *,
        seconds: float,
        most_bytes: int,
        headers: Mapping[str, str] | None = None,
        body: bytes | None = None,
    ) -> Response:
        """Raises `Refused` or `Unreachable`. `seconds` covers everything from the look-up to the last byte."""
        target = parse_target(url)
        sent = {"Host": target.host_header, "User-Agent": "klondike-service", **(headers or {})}
        waits = urllib3.Timeout(connect=min(seconds, _CONNECT_SECONDS), read=seconds)
        options = {"headers": sent, "body": body, "timeout": waits}
        # Only gevent can interrupt a call. Outside a worker, `waits` bounds each step instead.
        # It is raised as itself: urllib3 would take a TimeoutError for one slow address, and the next would be tried.
        deadline = gevent.Timeout(seconds if self._is_in_worker else None)
        try:
            with deadline:
                *firsts, last = self._permitted(target, _spelled_addresses(target.host) or _resolve(target.host))
                for address in firsts:
                    try:
                        return self._exchange(method, target, address, most_bytes, options)
                    except ConnectTimeoutError:  # a refused connection too
                        continue
                return self._exchange(method, target, last, most_bytes, options)
        except gevent.Timeout as fired:
            if fired is not deadline:
                raise
            raise Unreachable(_explain(TimeoutError(), seconds)) from None
        except (HTTPError, HTTPException, OSError, UnicodeError) as fault:
            raise Unreachable(_explain(fault, seconds)) from None

    def _permitted(self, target: Target, addresses: Sequence[Address]) -> list[Address]:
        permitted = [address for address in addresses if may_call(address, target.scheme, self._allowed)]
        if not permitted:
            raise Refused(_NOT_ALLOWED)
        return permitted

    def _exchange(
        self, method: str, target: Target, address: Address, most_bytes: int, options: dict[str, Any]
    ) -> Response:
        # The socket goes to the address, while SNI and the certificate's check use the name.
        tls = {"server_hostname": target.host, "ssl_context": self._tls} if target.scheme == "https" else {}
        pool = self._pools.connection_from_host(str(address), target.port, target.scheme, tls)
        response = pool.urlopen(
            method, target.path, retries=False, redirect=False, preload_content=False, decode_content=False, **options
        )
        # A reply that was read to its end has already given its connection back. Any other closes it.
        with response:
            body = response.read(most_bytes + 1)
        return Response(response.status, response.headers, body if len(body) <= most_bytes else None)

    @cached_property
    def _tls(self) -> ssl.SSLContext:
        """One for all connections, because loading the system's certificates holds a worker up."""
        return ssl.create_default_context()


def _spelled_addresses(host: str) -> Sequence[Address]:
    """The addresses of a host that needs no look-up, or none."""
    if host.rstrip(".").rpartition(".")[2] == "localhost":
        return _LOOPBACK
    try:
        return [ip_address(host)]
    except ValueError:
        pass
    try:
        return [ip_address(socket.inet_aton(host))]  # such as 127.1 and 0x7f000001
    except OSError:
        return []


def _resolve(host: str) -> Sequence[Address]:
    with _lookup_lock(host):  # Many calls to one host share one look-up.
        return _resolve_once_in(host, int(time.monotonic() // _NAME_CACHE_SECONDS))


@lru_cache(maxsize=1024)
def _lookup_lock(host: str) -> threading.Lock:
    return threading.Lock()


@lru_cache(maxsize=1024)
def _resolve_once_in(host: str, period: int) -> Sequence[Address]:
    return tuple(ip_address(found[4][0]) for found in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM))


def _explain(fault: Exception, seconds: float) -> str:
    if isinstance(fault, socket.gaierror | UnicodeError):
        return "The host's name was not found."
    if isinstance(fault, NewConnectionError | ConnectTimeoutError):
        return "No connection could be made."
    if isinstance(fault, TimeoutError | ReadTimeoutError):
        return f"No full answer came within {seconds:g} s."
    if isinstance(fault, SSLError):
        reason = getattr(fault.args[0], "verify_message", None)
        return f"The certificate was refused: {reason.rstrip('.')}." if reason else "The TLS handshake failed."
    return "The connection broke, or the answer was not HTTP."
