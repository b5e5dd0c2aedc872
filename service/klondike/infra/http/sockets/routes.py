"""The route that opens a socket, and all the sockets that a worker holds."""

import socket
import threading
from collections.abc import Sequence
from functools import partial
from wsgiref.types import WSGIEnvironment

from websockets.frames import CloseCode

from ...core import metrics
from ...core.errors import Problem
from ...core.settings import Settings
from ..call import Call
from ..credentials import PUBLIC
from ..replies import Reply
from ..routes import Answer, Routes
from ..site import SITE
from . import handshake
from .connection import Connection
from .conversation import Conversation, Targets

routes = Routes("Socket", "Moves and streams over one WebSocket.")
_STOPPING = "This instance is stopping."


class Sockets:
    def __init__(self, all_routes: Sequence[Routes], settings: Settings, stopping: threading.Event) -> None:
        self._targets = Targets(all_routes)
        self._settings = settings
        self._stopping = stopping
        self._open: set[Connection] = set()

    def check_room(self) -> None:
        if self._stopping.is_set():
            raise Problem("unavailable", _STOPPING)
        if len(self._open) >= self._settings.max_sockets:
            raise Problem("unavailable", "This worker holds all the sockets that it can.", retry_after=5)

    def serve(self, environ: WSGIEnvironment, client: socket.socket, early: bytes) -> None:
        connection = Connection(client, self._settings.rate_limits.get("frames"))
        self._open.add(connection)
        if self._stopping.is_set():
            connection.end(CloseCode.SERVICE_RESTART, _STOPPING)
        try:
            with metrics.SOCKETS.track_inprogress():
                Conversation(connection, environ, self._targets, self._settings).run(early)
        finally:
            self._open.remove(connection)

    def end_all_when(self, stopping: threading.Event) -> None:
        stopping.wait()
        for connection in tuple(self._open):
            connection.end(CloseCode.SERVICE_RESTART, _STOPPING)


@routes.add(
    "GET /v1/socket",
    "openSocket",
    {101: Answer("The connection is now a WebSocket.")},
    credentials=PUBLIC,
    errors=["forbidden"],
)
def open_socket(sockets: Sockets, call: Call) -> Reply:
    """Open a WebSocket

    Each frame is one JSON object, with a whole number as its `id` and its own `token`. Frames are answered in order.

    | the client sends | the service answers |
    | --- | --- |
    | `{"id", "op": "playMoves", "game_id", "token", "key", "body"}` | `{"id", "status", "body"}`, as HTTP would |
    | the same with `playMatchMoves` and `match_id` | likewise |
    | `{"id", "op": "follow", "token"}` and a stream's parameters | `{"id", "status"}`, then `{"follows", "data"}` |
    | `{"id", "op": "unfollow", "follows"}` | `{"id", "status": 204}` |
    | `{"id", "op": "ping"}` | `{"id", "status": 204}` |

    `key` is the `Idempotency-Key`, and is shared with HTTP. A 429 or 503 adds `retry_after`, in seconds. When a
    stream closes, its last frame is `{"follows", "ended": true}`.
    """
    headers = handshake.accept(call.environ)
    handshake.check_origin(call.environ, call.environ[SITE].origins)
    sockets.check_room()
    call.environ["gunicorn.socket"].hand_over(partial(sockets.serve, call.environ))
    return Reply(101, b"", None, headers)
