"""Reading a URL that the service will call."""

import re
from typing import NamedTuple

from urllib3.exceptions import LocationParseError
from urllib3.util import parse_url

LONGEST_URL = 2000
_DEFAULT_PORTS = {"https": 443, "http": 80}
_LOGIN = re.compile(r"^(\s*[A-Za-z][A-Za-z0-9+.-]*://)([^/?#\\]*)@")


class Refused(ValueError):
    """The URL may not be called. Its text says why, and names no address that a name resolved to."""


class Target(NamedTuple):
    scheme: str
    host: str
    port: int
    host_header: str
    path: str  # with the query

    @property
    def origin(self) -> tuple[str, str, int]:
        return self.scheme, self.host, self.port


def split_login(url: str) -> tuple[str, str]:
    """The URL without its user name and password, and those as they were spelled."""
    found = _LOGIN.match(url)
    return (found[1] + url[found.end() :], found[2]) if found else (url, "")


def parse_target(url: str) -> Target:
    try:
        parts = parse_url(url)
    except LocationParseError:
        parts = None
    if not parts or not parts.host or parts.scheme not in _DEFAULT_PORTS or parts.port == 0 or _has_blanks(url):
        raise Refused("Must be a URL such as https://example.com/path.")
    if parts.auth is not None:
        raise Refused("Must not hold a user name or password.")
    port = parts.port or _DEFAULT_PORTS[parts.scheme]
    return Target(parts.scheme, parts.host.strip("[]"), port, parts.netloc or parts.host, parts.request_uri)


def _has_blanks(url: str) -> bool:
    return " " in url or not url.isprintable()
