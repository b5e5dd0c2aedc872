"""A TCP relay that stands for the network, and the name, between one instance and one Redis."""

import contextlib
import itertools
import socket
import socketserver
import threading
from select import select
from typing import Literal


class Relay(socketserver.ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 128

    def __init__(self, redis_port: int) -> None:
        super().__init__(("127.0.0.1", 0), _Link)
        self.port = self.server_address[1]
        self.redis_port = redis_port  # As with a name that moves, a change leaves open connections as they are.
        # What becomes of every fifth script's reply: its connection is cut, or stays open and silent.
        self.loss: Literal["cut", "silence"] | None = None
        # While this is clear nothing passes. What was sent meanwhile arrives afterwards, as TCP would have it.
        self.passable = threading.Event()
        self.passable.set()
        self.scripts = itertools.count()
        self.commits_lost = 0
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self) -> None:
        self.passable.set()
        self.shutdown()
        self.server_close()


class _Link(socketserver.BaseRequestHandler):
    server: Relay

    def handle(self) -> None:
        relay, service, command = self.server, self.request, b""
        with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", relay.redis_port)) as redis:
            for end in (service, redis):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            while data := (source := select([service, redis], [], [])[0][0]).recv(65_536):
                relay.passable.wait()
                if source is service:
                    redis.sendall(command := data)
                elif (loss := relay.loss) and b"EVAL" in command[:20] and next(relay.scripts) % 5 == 0:
                    relay.commits_lost += b":game:" in command and data.startswith(b":")
                    while loss == "silence" and service.recv(65_536):
                        pass
                    return
                else:
                    service.sendall(data)
