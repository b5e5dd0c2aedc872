"""A client that sends a request until it is answered, and a journal of all that went wrong on the way."""

import http.client
import json
import threading
import time
from dataclasses import dataclass, field
from typing import Any, NamedTuple

PATIENCE_SECONDS = 120
# Sooner than Retry-After asks, so that retries meet the fault and its very end.
RETRY_SECONDS = 0.1


class Broken(Exception):
    """The service broke a promise, or a fault never struck."""


class Refusal(NamedTuple):
    is_move: bool
    by_proxy: bool  # no instance answered
    seconds: float


@dataclass
class Journal:
    """Shared by all threads, which only append."""

    refusals: list[Refusal] = field(default_factory=list)
    broken: list[str] = field(default_factory=list)
    abandoned: threading.Event = field(default_factory=threading.Event)

    def refused(self, path: str, reply: http.client.HTTPResponse, body: bytes, seconds: float) -> None:
        is_problem = reply.getheader("Content-Type") == "application/problem+json"
        if not (reply.status == 503 and is_problem and reply.getheader("Retry-After", "").isdigit()):
            raise Broken(f"{path} got {reply.status}, and not a 503 with Retry-After: {body[:300]!r}")
        self.refusals.append(Refusal(path.endswith("/moves"), reply.getheader("X-Request-Id") is None, seconds))


class Client:
    def __init__(self, port: int, journal: Journal) -> None:
        self._connection = http.client.HTTPConnection("127.0.0.1", port, timeout=PATIENCE_SECONDS)
        self._journal = journal
        self._used_at = 0.0

    def get(self, path: str, token: str | None = None) -> Any:
        return self._call("GET", path, None, token, None)

    def post(self, path: str, body: Any, token: str | None = None, key: str | None = None) -> Any:
        return self._call("POST", path, json.dumps(body).encode(), token, key)

    def put(self, path: str, body: Any, token: str) -> Any:
        return self._call("PUT", path, json.dumps(body).encode(), token, None)

    def close(self) -> None:
        self._connection.close()

    def _call(self, method: str, path: str, body: bytes | None, token: str | None, key: str | None) -> Any:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        headers |= {"Idempotency-Key": key} if key else {}
        if time.monotonic() - self._used_at > 30:
            self.close()  # before the proxy does
        give_up = time.monotonic() + PATIENCE_SECONDS
        while (began := time.monotonic()) < give_up:
            self._connection.request(method, path, body, headers)
            reply = self._connection.getresponse()
            answer = reply.read()
            self._used_at = time.monotonic()
            if reply.status in (200, 201):
                return json.loads(answer)
            self._journal.refused(path, reply, answer, self._used_at - began)
            if self._journal.abandoned.wait(RETRY_SECONDS):
                break
        raise Broken(f"{path} was refused until its client gave up.")
