"""Answering one socket's frames in order, and passing on the streams that it follows."""

import contextlib
import itertools
import time
from collections.abc import Sequence
from math import ceil
from wsgiref.types import WSGIEnvironment

import gevent
from websockets.frames import CloseCode

from ...core import logs
from ...core.errors import Missing, Problem, invalid
from ...core.settings import Settings
from ...storage.store import StoreDown
from .. import dispatch
from ..event_streams import READER, Reader, data_in
from ..observing import observe
from ..replies import NO_CONTENT, Reply, as_problem, problem_reply
from ..routes import Routes
from ..site import FIND_SITE, SITE, ServedSite
from . import frames
from .connection import Connection
from .frames import Frame, Target
from .handshake import check_origin

MOST_FOLLOWED = 100
# What each frame's request has from the handshake. No credential is among it.
_INHERITED = (
    "HTTP_HOST",
    "HTTP_ORIGIN",
    "HTTP_X_FORWARDED_FOR",
    "HTTP_X_FORWARDED_HOST",
    "PATH_INFO",
    "REMOTE_ADDR",
    "REQUEST_METHOD",
    "SCRIPT_NAME",
    FIND_SITE,
)


class Targets:
    """What frames can reach: each busy route by its name, and each stream by its path's one parameter."""

    def __init__(self, all_routes: Sequence[Routes]) -> None:
        targets = [Target(operation, routes) for routes in all_routes for operation in routes.operations]
        self._requests = {one.operation.name: one for one in targets if one.operation.is_busy}
        self._streams = {one.in_path[0]: one for one in targets if one.operation.is_stream}

    def named(self, op: object) -> Target:
        if isinstance(op, str) and op in self._requests:
            return self._requests[op]
        raise invalid({"op": [f"Must be one of: {', '.join(self._requests)}, follow, unfollow, ping."]})

    def stream_in(self, frame: Frame) -> Target:
        for name, target in self._streams.items():
            if name in frame:
                return target
        raise invalid({"op": [f"follow needs one of: {', '.join(self._streams)}."]})


class Conversation:
    def __init__(
        self, connection: Connection, handshake: WSGIEnvironment, targets: Targets, settings: Settings
    ) -> None:
        self._connection = connection
        self._inherited = {name: handshake[name] for name in _INHERITED if name in handshake}
        self._request_id = handshake["klondike.request_id"]
        self._numbers = itertools.count(1)
        self._targets = targets
        self._proxies = settings.trusted_proxies
        self._logs_requests = settings.log_level == "info"
        self._readers: dict[int, Reader] = {}  # by the id of the frame that began to follow

    def run(self, early: bytes) -> None:
        try:
            with contextlib.suppress(OSError):
                self._connection.read(early, self._answer)
        finally:
            for reader in tuple(self._readers.values()):
                reader.leave()
            self._connection.close()

    def _answer(self, message: bytes) -> None:
        began, frame_id = time.perf_counter(), None
        environ = self._inherited.copy()
        environ["klondike.request_id"] = request_id = f"{self._request_id}.{next(self._numbers)}"
        try:
            frame = frames.parse(message)
            frame_id = frames.id_in(frame, "id")
            reply = self._reply_to(frame, environ, len(message))
        except Exception as fault:
            reply = problem_reply(as_problem(fault, request_id))
        observe(environ, str(reply.status), time.perf_counter() - began, logged=self._logs_requests)
        self._connection.send(frames.answer(frame_id, reply))
        if reply.status == 200 and READER in environ and frame_id is not None:
            self._readers[frame_id] = environ[READER]
            gevent.spawn(self._pass_on, frame_id, environ[READER], reply)

    def _reply_to(self, frame: Frame, environ: WSGIEnvironment, size: int) -> Reply:
        if (too_soon_by := self._connection.too_soon_by) > 0:
            raise Problem("rate_limited", "This socket is sending frames too quickly.", retry_after=ceil(too_soon_by))
        op = frame.get("op")
        if op == "ping":
            return NO_CONTENT
        if op == "unfollow":
            if reader := self._readers.pop(frames.id_in(frame, "follows"), None):
                reader.leave()
            return NO_CONTENT
        if op == "follow":
            self._check_room_to_follow(frame["id"])
            target, environ[READER] = self._targets.stream_in(frame), Reader()
        else:
            target = self._targets.named(op)
        path = target.fill_in(environ, frame, size)
        environ[SITE] = self._site()
        return dispatch.answer(target.operation, target.routes, self._proxies, environ, path)

    def _site(self) -> ServedSite:
        """As it is now: since the handshake it may have changed its keys or its origins, or been deleted."""
        site: ServedSite = self._inherited[FIND_SITE]()
        check_origin(self._inherited, site.origins)
        return site

    def _check_room_to_follow(self, frame_id: int) -> None:
        if frame_id in self._readers:
            raise invalid({"id": ["A stream is already being followed under this id."]})
        if len(self._readers) >= MOST_FOLLOWED:
            raise Problem("limit_reached", f"A socket follows at most {MOST_FOLLOWED} streams.")

    def _pass_on(self, follow_id: int, reader: Reader, stream: Reply) -> None:
        try:
            with contextlib.suppress(Problem, Missing, StoreDown), contextlib.closing(data_in(stream)) as messages:
                for data in messages:
                    if data is not None:
                        self._site()
                    if reader.has_left:
                        break
                    if data is not None:
                        self._connection.send_in_pieces(frames.news(follow_id, data))
            if not reader.has_left:
                del self._readers[follow_id]
                self._connection.send(frames.ending(follow_id))
        except OSError:
            pass  # The greenlet that reads finds this too.
        except Exception as fault:
            logs.report("internal_error", fault, request_id=self._request_id)
            self._connection.end(CloseCode.INTERNAL_ERROR, "The service failed.")
