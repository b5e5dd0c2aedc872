"""The headers by which an endpoint knows the service. No error here quotes a value."""

import base64
import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import unquote_to_bytes

from klondike.engine import InvalidInput
from klondike.infra.core.errors import invalid
from klondike.infra.outbound.urls import parse_target, split_login

MOST_HEADERS, LONGEST_VALUE = 10, 4000
_NAME = re.compile(r"[a-z0-9][a-z0-9_-]{0,63}")
_SET_BY_THE_SERVICE = re.compile(
    r"webhook-.*|content-.*|host|connection|keep-alive|transfer-encoding|te|trailer|upgrade|expect|user-agent"
)


def read_headers(value: Any) -> dict[str, str]:
    if not isinstance(value, dict) or len(value) > 2 * MOST_HEADERS:
        raise InvalidInput(f"Must be an object of up to {MOST_HEADERS} headers.")
    headers = {name.strip().lower(): "" if text is None else text for name, text in value.items()}
    for name, text in headers.items():
        if not _NAME.fullmatch(name):
            raise InvalidInput("A header's name is up to 64 letters, digits, hyphens and underscores.")
        if _SET_BY_THE_SERVICE.fullmatch(name):
            raise InvalidInput(f"The service sets {name} itself.")
        if not (isinstance(text, str) and text.isascii() and text.isprintable() and len(text) <= LONGEST_VALUE):
            raise InvalidInput(f"A header's value is one line of up to {LONGEST_VALUE} ASCII characters.")
    return {name: text.strip() for name, text in headers.items()}


def without_login(url: str, headers: Mapping[str, str]) -> tuple[str, dict[str, str]]:
    """A user name and password in the URL become a header of Basic authentication."""
    bare_url, login = split_login(url)
    if not login:
        return bare_url, dict(headers)
    if headers.get("authorization"):
        raise invalid({"url": ["Give a user name and password here, or an Authorization header, but not both."]})
    pair = unquote_to_bytes(login if ":" in login else f"{login}:")
    return bare_url, {**headers, "authorization": f"Basic {base64.b64encode(pair).decode()}"}


def headers_after(old: Mapping[str, str], changes: Mapping[str, str], old_url: str, url: str) -> dict[str, str]:
    """An empty value removes a header. Those that were given for one server never go to another."""
    kept = old if parse_target(old_url).origin == parse_target(url).origin else {}
    headers = {name: text for name, text in {**kept, **changes}.items() if text}
    if len(headers) > MOST_HEADERS:
        raise invalid({"headers": [f"A webhook can have {MOST_HEADERS} headers."]})
    return headers
