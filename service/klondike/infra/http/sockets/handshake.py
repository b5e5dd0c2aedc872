"""Deciding whether a request may become a WebSocket."""

from wsgiref.types import WSGIEnvironment

from websockets.datastructures import Headers
from websockets.exceptions import InvalidHandshake
from websockets.http11 import Request
from websockets.server import ServerProtocol

from ...core.errors import Problem
from ...core.origins import Origins

_HEADERS = ("CONNECTION", "UPGRADE", "SEC_WEBSOCKET_KEY", "SEC_WEBSOCKET_VERSION")


def accept(environ: WSGIEnvironment) -> list[tuple[str, str]]:
    """The headers that agree to the upgrade."""
    given = {name.replace("_", "-"): environ[f"HTTP_{name}"] for name in _HEADERS if f"HTTP_{name}" in environ}
    try:
        request = Request("/", Headers(given), method=environ["REQUEST_METHOD"], protocol=environ["SERVER_PROTOCOL"])
        proof, _, _ = ServerProtocol().process_request(request)
    except (InvalidHandshake, ValueError):
        cause = "This route takes only a WebSocket. A proxy must pass the Upgrade and Connection headers on."
        raise Problem("malformed_request", cause) from None
    return [("Upgrade", "websocket"), ("Connection", "Upgrade"), ("Sec-WebSocket-Accept", proof)]


def check_origin(environ: WSGIEnvironment, allowed: Origins) -> None:
    """Browsers do not apply CORS to a WebSocket, so the service does. Its own pages may always connect."""
    origin = environ.get("HTTP_ORIGIN")
    if not origin or allowed.allows(origin):
        return
    if origin.partition("://")[2] not in (environ.get("HTTP_HOST"), environ.get("HTTP_X_FORWARDED_HOST")):
        raise Problem("forbidden", "The site does not list this page's origin.")
