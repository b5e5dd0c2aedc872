"""Gunicorn's gevent worker, with a shutdown that fails no request and errors in the API's own form."""

import contextlib
import errno
import gc
import socket
import threading
from functools import partial
from typing import Any

import gevent
from gevent.pool import Pool
from gevent.server import StreamServer
from gunicorn.http.errors import ParseException
from gunicorn.workers.base_async import AsyncWorker
from gunicorn.workers.ggevent import GeventWorker

from klondike.infra.core.origins import Origins
from klondike.infra.core.settings import Settings
from klondike.infra.core.slices import let_others_run

from .closing import ignore_new_connections, is_closing
from .one_write import OneWrite
from .reading import Paced, finish_body, is_oversized

HEADER_SECONDS = 5
SEND_SECONDS = 10
_IDLE_SECONDS_AT_EXIT = 5
_HANDSHAKE_SECONDS = 0.05


class Worker(GeventWorker):
    settings: Settings
    stopping: threading.Event
    _requests_in_hand = 0

    def patch(self) -> None:
        super().patch()
        self.stopping = threading.Event()

    def handle_exit(self, sig: int, frame: Any) -> None:
        gevent.spawn(self.stopping.set)

    def run(self) -> None:
        # Otherwise a full collection walks every loaded module, and holds moves up for 40 ms.
        gc.freeze()
        # It still walks every open stream and cached record, so let it come only after a million new objects.
        gc.set_threshold(2000, 10, 50)
        pool = Pool(self.worker_connections)
        servers = [
            StreamServer(listener, partial(self.handle, _Bound(listener)), spawn=pool) for listener in self.sockets
        ]
        for server in servers:
            # Workers then share a crowd of new connections, and those already open are served in between.
            server.max_accept = 1
            server.start()
        while not self.stopping.wait(1):
            self.notify()

        # /readyz now fails, and load balancers get this long to notice.
        for _ in range(self.settings.drain_seconds):
            self.notify()
            gevent.sleep(1)
            if not is_closing(self.cfg.worker_tmp_dir):
                break
        self.alive = False
        # Closing a listener resets the connections still queued on it, so let no more join them, and take them all.
        for listener in self.sockets if is_closing(self.cfg.worker_tmp_dir) else ():
            ignore_new_connections(listener)
        gevent.sleep(_HANDSHAKE_SECONDS)
        for server in servers:
            while queued := server.do_read():
                pool.spawn(server.handle, *queued)
            server.close()
        for second in range(1, self.cfg.graceful_timeout + 1):
            # A proxy may be about to use an idle connection, but one that stays idle is not worth the whole wait.
            if pool.join(1) or (second >= _IDLE_SECONDS_AT_EXIT and not self._requests_in_hand):
                return
            self.notify()

    def timeout_ctx(self) -> Any:
        """Gunicorn allows one time for both the wait for a request and its headers. Here the wait is already over."""
        return gevent.Timeout(HEADER_SECONDS, False)  # type: ignore[arg-type]  # False leaves the block quietly

    def handle(self, listener: Any, client: Any, addr: Any) -> None:
        # Bounds each write, so that a client that stops reading is dropped.
        client.settimeout(SEND_SECONDS)
        paced: Any = Paced(client)
        if paced.wait_for_request(max(self.cfg.keepalive, HEADER_SECONDS)):
            AsyncWorker.handle(self, listener, paced, addr)

    def handle_request(self, listener_name: Any, req: Any, sock: Any, addr: Any) -> bool:
        """Returns once the next request has begun to arrive. StopIteration tells gunicorn to close the connection."""
        if is_oversized(req):
            req.force_close()
        client = OneWrite(sock.socket)
        stays_open = self._answer(listener_name, req, client, addr)
        if client.successor:
            client.successor(sock.socket, req.unreader.take_buffered())
        if client.successor or sock.was_interrupted or not finish_body(req):
            sock.linger()
            raise StopIteration
        if not stays_open:
            raise StopIteration
        if req.unreader.buf.getbuffer().nbytes:
            let_others_run()  # The client has sent its next request without waiting.
        elif not sock.wait_for_request(self.cfg.keepalive):
            raise StopIteration
        return True

    def _answer(self, listener_name: Any, req: Any, client: Any, addr: Any) -> bool:
        """Return whether the connection may serve another request."""
        self._requests_in_hand += 1
        try:
            try:
                super().handle_request(listener_name, req, client, addr)
            finally:
                self._requests_in_hand -= 1
                client.flush()
        except StopIteration:
            return False
        except TimeoutError:
            raise OSError(errno.EPIPE, "The client stopped reading.") from None
        return True

    def handle_error(self, req: Any, client: Any, addr: Any, exc: BaseException) -> None:
        """Gunicorn's own answer is HTML without CORS headers, and its log line quotes the request."""
        # Imported here: the application must load after gevent has patched the standard library.
        from klondike.infra.core.errors import Problem
        from klondike.infra.http.edge import cors_headers
        from klondike.infra.http.problems import PHRASES
        from klondike.infra.http.replies import as_problem, problem_reply

        if not isinstance(exc, Exception):
            return
        problem = Problem("malformed_request") if isinstance(exc, ParseException) else as_problem(exc, None)
        status, body, media_type, _ = problem_reply(problem)
        assert isinstance(body, bytes)
        headers = [("Connection", "close"), ("Content-Type", media_type), ("Content-Length", len(body))]
        headers += cors_headers(Origins(self.settings.allowed_origins), None)
        head = "".join(f"{name}: {value}\r\n" for name, value in headers)
        with contextlib.suppress(OSError):
            client.sendall(f"HTTP/1.1 {status} {PHRASES[status]}\r\n{head}\r\n".encode() + body)
            client.shutdown(socket.SHUT_WR)


class _Bound:
    """Stands in for the listener, which is asked only for its address and may already be closed."""

    def __init__(self, listener: socket.socket) -> None:
        address = listener.getsockname()
        self.getsockname = lambda: address
