"""The metrics and the log line of each request, whether it came over HTTP or a socket."""

import re
from functools import cache
from typing import Any
from wsgiref.types import WSGIEnvironment

from ..core import logs, metrics

_TOKEN = re.compile(r"(?:(?:play|watch|guest|invite|admin|whsec)_|eyJ)[^/]*")


def observe(environ: WSGIEnvironment, status: str, seconds: float, *, logged: bool) -> None:
    operation = environ.get("klondike.operation", "other")
    requests, latency = _series(operation, status)
    requests.inc()
    latency.observe(seconds)
    if logged:
        path = environ.get("SCRIPT_NAME", "") + environ["PATH_INFO"]
        details = {
            "request_id": environ["klondike.request_id"],
            "method": environ["REQUEST_METHOD"],
            # A secret may have been pasted where an id belongs.
            "path": None if status == "404" else _TOKEN.sub("…", path),
            "operation": operation,
            "status": int(status),
            "ms": round(seconds * 1000, 2),
        }
        logs.write_line("info", "request", details)


@cache
def _series(operation: str, status: str) -> tuple[Any, Any]:
    return metrics.REQUESTS.labels(operation, status), metrics.LATENCY.labels(operation)
