"""What surrounds every request, errors included: its site, CORS, a request id, a log line and the metrics."""

import os
import re
import time
from collections.abc import Iterable
from functools import partial
from typing import Any, Protocol
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from ..core.origins import Origins
from ..core.settings import Settings
from .dispatch import as_response
from .observing import observe
from .replies import Reply, as_problem, problem_reply
from .site import FIND_SITE, SITE, ServedSite

_REQUEST_ID = re.compile(r"[A-Za-z0-9._-]{1,64}")
_EXPOSED = (
    "Access-Control-Expose-Headers",
    "Content-Disposition, Date, Link, Location, Retry-After, X-Request-Id, X-Total-Count",
)
_PREFLIGHT = [
    ("Access-Control-Allow-Methods", "GET, POST, PUT, PATCH, DELETE"),
    # The wildcard admits tracing headers, but by the Fetch standard never Authorization.
    ("Access-Control-Allow-Headers", "Authorization, Content-Type, Idempotency-Key, Last-Event-ID, X-Request-Id, *"),
    ("Access-Control-Max-Age", "86400"),
]
_SITE_PATH = re.compile(r"/sites/([^/]+)(/.*)?", re.DOTALL)
# These must answer at once, even while Redis hangs.
_PROBES = frozenset(["/healthz", "/readyz", "/metrics"])


class Directory(Protocol):
    def find(self, name: str | None) -> ServedSite:
        """The root for None. Raises `Missing`."""

    def root_as_last_seen(self) -> ServedSite: ...


def cors_headers(allowed: Origins, origin: str | None) -> list[tuple[str, str]]:
    if allowed.allows_any:
        return [("Access-Control-Allow-Origin", "*"), _EXPOSED]
    if origin is not None and allowed.allows(origin):
        return [("Access-Control-Allow-Origin", origin), _EXPOSED, ("Vary", "Origin")]
    return [("Vary", "Origin")]


class Edge:
    def __init__(self, app: WSGIApplication, settings: Settings, directory: Directory) -> None:
        self._app = app
        self._directory = directory
        self._logs_requests = settings.log_level == "info"

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began = time.perf_counter()
        request_id = environ.get("HTTP_X_REQUEST_ID")
        if request_id is None or not _REQUEST_ID.fullmatch(request_id):
            request_id = os.urandom(8).hex()
        environ["klondike.request_id"] = request_id
        site, early_reply = self._enter_site(environ)

        def start(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
            headers += cors_headers(site.origins, environ.get("HTTP_ORIGIN"))
            headers.append(("X-Request-Id", request_id))
            if environ.get("PATH_INFO", "").startswith("/v1/") and "Cache-Control" not in dict(headers):
                headers.append(("Cache-Control", "no-store"))
            observe(environ, status[:3], time.perf_counter() - began, logged=self._logs_requests)
            return start_response(status, headers, exc_info)

        if environ["REQUEST_METHOD"] == "OPTIONS" and "HTTP_ACCESS_CONTROL_REQUEST_METHOD" in environ:
            environ["klondike.operation"] = "preflight"
            start("204 No Content", _PREFLIGHT.copy())
            return ()
        return (self._app if early_reply is None else as_response(early_reply))(environ, start)

    def _enter_site(self, environ: WSGIEnvironment) -> tuple[ServedSite, Reply | None]:
        """Move `/sites/{name}` from the path to the script's name. A reply here is given in place of the route's."""
        path, name = environ.get("PATH_INFO", ""), None
        if found := _SITE_PATH.fullmatch(path):
            name, environ["PATH_INFO"] = found[1], found[2] or ""
        try:
            site = self._directory.root_as_last_seen() if path in _PROBES else self._directory.find(name)
        except Exception as fault:
            problem = as_problem(fault, environ["klondike.request_id"])
            return self._directory.root_as_last_seen(), problem_reply(problem)
        environ[SITE], environ[FIND_SITE] = site, partial(self._directory.find, name)
        if name is None:
            return site, None
        environ["SCRIPT_NAME"] = f"{environ.get('SCRIPT_NAME', '')}/sites/{name}"
        # A page's relative links need the final slash.
        return site, None if environ["PATH_INFO"] else Reply(308, b"", None, [("Location", f"{name}/")])
