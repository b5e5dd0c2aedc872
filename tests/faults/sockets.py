"""Moving and following over the WebSocket, with HTTP to fall back on, as the client library does."""

import contextlib
import json
import time
from typing import Any

from websockets.exceptions import ConnectionClosed, InvalidMessage, InvalidStatus
from websockets.sync.client import ClientConnection, connect

from .client import PATIENCE_SECONDS, Broken, Journal, Refusal
from .watcher import Watcher

_OPS = {"game": "playMoves", "match": "playMatchMoves"}
_PAUSE_SECONDS = 0.5


def _open(port: int, site_path: str) -> ClientConnection | None:
    """None while no instance will take it."""
    url = f"ws://127.0.0.1:{port}{site_path}/v1/socket"
    try:
        return connect(url, proxy=None, open_timeout=PATIENCE_SECONDS, ping_interval=None, legacy=True)
    except InvalidStatus as refusal:
        if refusal.response.status_code != 503:
            raise Broken(f"Opening a socket got {refusal.response.status_code}.") from None
    except (InvalidMessage, ConnectionClosed):
        pass
    return None


def _ask(connection: ClientConnection, frame: dict[str, Any], journal: Journal) -> dict[str, Any] | None:
    """None for a 503."""
    began = time.monotonic()
    connection.send(json.dumps({"id": 1, **frame}))
    answer: dict[str, Any] = json.loads(connection.recv(PATIENCE_SECONDS))
    if answer["status"] == 200:
        return answer
    if answer["status"] != 503 or "retry_after" not in answer:
        raise Broken(f"{frame['op']} got {str(answer)[:300]}, and not a 503 with retry_after.")
    journal.refusals.append(Refusal(frame["op"] != "follow", False, time.monotonic() - began))
    return None


class SocketMover:
    def __init__(self, port: int, site_path: str, journal: Journal) -> None:
        self._port = port
        self._site_path = site_path
        self._journal = journal
        self._connection: ClientConnection | None = None
        self._connect_at = 0.0
        self.answered = 0

    def move(self, kind: str, record_id: str, body: Any, token: str, key: str) -> Any:
        """None if the caller must send it over HTTP. It may have been applied all the same."""
        if self._connection is None and time.monotonic() >= self._connect_at:
            self._connection = _open(self._port, self._site_path)
            self._connect_at = time.monotonic() + _PAUSE_SECONDS
        if self._connection is None:
            return None
        frame = {"op": _OPS[kind], f"{kind}_id": record_id, "token": token, "key": key, "body": body}
        try:
            answer = _ask(self._connection, frame, self._journal)
        except ConnectionClosed:
            self.close()
            return None
        self.answered += answer is not None
        return answer and answer["body"]

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None


class SocketWatcher(Watcher):
    def __init__(self, port: int, journal: Journal, path: str, state: dict[str, Any]) -> None:
        super().__init__(port, journal, path, state)
        self._site_path = path.partition("/v1/")[0]
        self._stream = {"match_id" if "seats" in state else "game_id": state["id"], "token": state["watch_token"]}

    def _follow(self) -> bool:
        if (connection := _open(self._port, self._site_path)) is None:
            return False
        with connection, contextlib.suppress(ConnectionClosed):
            if _ask(connection, {"op": "follow", "since": self.version, **self._stream}, self._journal):
                self.connected = True
                try:
                    while data := json.loads(connection.recv()).get("data"):
                        if self._take(data):
                            return True
                finally:
                    self.connected = False
        return False
