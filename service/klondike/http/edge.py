"""What surrounds every request, errors included: CORS, a request id, a log line and the metrics."""

import os
import re
import time
from collections.abc import Iterable
from functools import cache
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from ..core import logs, metrics
from ..core.settings import Settings

_REQUEST_ID = re.compile(r"[A-Za-z0-9._-]{1,64}")
_TOKEN = re.compile(r"(?:(?:play|watch|guest|invite)_|eyJ)[^/]*")
_EXPOSED = ("Access-Control-Expose-Headers", "Date, Location, Retry-After, X-Request-Id")
_PREFLIGHT = [
    ("Access-Control-Allow-Methods", "GET, POST, PUT, PATCH, DELETE"),
    # The wildcard admits tracing headers, but by the Fetch standard never Authorization.
    ("Access-Control-Allow-Headers", "Authorization, Content-Type, Idempotency-Key, Last-Event-ID, X-Request-Id, *"),
    ("Access-Control-Max-Age", "86400"),
]


def cors_headers(allowed: frozenset[str], origin: str | None) -> list[tuple[str, str]]:
    if "*" in allowed:
        return [("Access-Control-Allow-Origin", "*"), _EXPOSED]
    if origin is not None and origin in allowed:
        return [("Access-Control-Allow-Origin", origin), _EXPOSED, ("Vary", "Origin")]
    return [("Vary", "Origin")]


class Edge:
    def __init__(self, app: WSGIApplication, settings: Settings) -> None:
        self._app = app
        self._origins = settings.allowed_origins
        self._logs_requests = settings.log_level == "info"

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        began = time.perf_counter()
        request_id = environ.get("HTTP_X_REQUEST_ID")
        if request_id is None or not _REQUEST_ID.fullmatch(request_id):
            request_id = os.urandom(8).hex()
        environ["klondike.request_id"] = request_id

        def start(status: str, headers: list[tuple[str, str]], exc_info: Any = None) -> Any:
            headers += cors_headers(self._origins, environ.get("HTTP_ORIGIN"))
            headers.append(("X-Request-Id", request_id))
            if environ.get("PATH_INFO", "").startswith("/v1/"):
                headers.append(("Cache-Control", "no-store"))
            self._observe(environ, status[:3], time.perf_counter() - began)
            return start_response(status, headers, exc_info)

        if environ["REQUEST_METHOD"] == "OPTIONS" and "HTTP_ACCESS_CONTROL_REQUEST_METHOD" in environ:
            environ["klondike.operation"] = "preflight"
            start("204 No Content", _PREFLIGHT.copy())
            return ()
        return self._app(environ, start)

    def _observe(self, environ: WSGIEnvironment, status: str, seconds: float) -> None:
        operation = environ.get("klondike.operation", "other")
        requests, latency = _series(operation, status)
        requests.inc()
        latency.observe(seconds)
        if self._logs_requests:
            details = {
                "request_id": environ["klondike.request_id"],
                "method": environ["REQUEST_METHOD"],
                # A secret may have been pasted where an id belongs.
                "path": None if status == "404" else _TOKEN.sub("…", environ["PATH_INFO"]),
                "operation": operation,
                "status": int(status),
                "ms": round(seconds * 1000, 2),
            }
            logs.write_line("info", "request", details)


@cache
def _series(operation: str, status: str) -> tuple[Any, Any]:
    return metrics.REQUESTS.labels(operation, status), metrics.LATENCY.labels(operation)
