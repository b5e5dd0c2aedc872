"""Reading the stream of a game or a match as EventSource does: to its end, resuming whenever the connection closes."""

import contextlib
import http.client
import json
import threading
import time
from collections.abc import Iterable, Iterator
from typing import Any

from .client import PATIENCE_SECONDS, RETRY_SECONDS, Broken, Journal


class Watcher(threading.Thread):
    def __init__(self, port: int, journal: Journal, path: str, state: dict[str, Any]) -> None:
        super().__init__(daemon=True)
        self._port = port
        self._journal = journal
        self._path = f"{path}/stream?since={state['version']}&token={state['watch_token']}"
        self._last_id: str | None = None
        self.connected = False
        self.version: int = state["version"]
        self.events: list[Any] = []
        self.rewinds = 0

    def run(self) -> None:
        try:
            while not self._follow() and not self._journal.abandoned.wait(RETRY_SECONDS):
                pass
        except Exception as fault:
            self._journal.broken.append(f"A stream failed: {fault!r}")

    def _follow(self) -> bool:
        """Read one connection, and return whether play has ended."""
        connection = http.client.HTTPConnection("127.0.0.1", self._port, timeout=PATIENCE_SECONDS)
        with contextlib.closing(connection):
            began = time.monotonic()
            connection.request("GET", self._path, headers={"Last-Event-ID": self._last_id} if self._last_id else {})
            reply = connection.getresponse()
            if reply.status != 200:
                if self._last_id:
                    raise Broken(f"Resuming got {reply.status}, at which EventSource would give up.")
                self._journal.refused("A stream", reply, reply.read(), time.monotonic() - began)
                return False
            self.connected = True
            try:
                with contextlib.suppress(http.client.IncompleteRead, ConnectionError):
                    return any(self._dispatch(fields) for fields in _messages(reply))
                return False
            finally:
                self.connected = False

    def _dispatch(self, fields: dict[bytes, bytes]) -> bool:
        self._last_id = fields[b"id"].decode() if b"id" in fields else self._last_id
        return b"data" in fields and self._take(json.loads(fields[b"data"]))

    def _take(self, message: dict[str, Any]) -> bool:
        state = message.get("game") or message["match"]
        version = state["version"]
        if version < self.version:
            # A stream may show a move before a replica has it, and so one that a failover then takes back.
            self.rewinds += 1
            self.events = [event for event in self.events if event["version"] <= version]
        self.events += message["events"]
        self.version = version
        return state["end_reason"] is not None


def _messages(lines: Iterable[bytes]) -> Iterator[dict[bytes, bytes]]:
    """Only those that arrive whole."""
    fields: dict[bytes, bytes] = {}
    for line in lines:
        if line == b"\n":
            yield fields
            fields = {}
        else:
            name, _, value = line.partition(b": ")
            fields[name] = value.rstrip()
