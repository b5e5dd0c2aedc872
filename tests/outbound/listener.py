"""An HTTP server on loopback that keeps what it is sent, and answers as it is told."""

import contextlib
import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import ip_network
from typing import NamedTuple

LOOPBACK = (ip_network("127.0.0.0/8"),)


class Received(NamedTuple):
    path: str
    headers: dict
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self):
        server = self.server
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        server.received.append(Received(self.path, {name.lower(): text for name, text in self.headers.items()}, body))
        server.answering.wait(60)
        page = server.pages.get(self.path, b"")
        page = page if isinstance(page, bytes) else json.dumps(page).encode()
        with contextlib.suppress(OSError):
            self.send_response(server.status)
            for name, text in {"Content-Length": len(page), **server.headers}.items():
                self.send_header(name, text)
            self.end_headers()
            for piece in [page[at : at + 1] for at in range(len(page))] if server.seconds_a_byte else [page]:
                time.sleep(server.seconds_a_byte)
                self.wfile.write(piece)

    do_POST = do_GET

    def log_message(self, *_):
        pass


class Listener(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, tls=None):
        super().__init__(("127.0.0.1", 0), Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.port = self.server_address[1]
        self.url = f"http://127.0.0.1:{self.port}"
        self.status, self.headers, self.pages, self.seconds_a_byte = 200, {}, {}, 0
        self.received = []
        self.connections = 0
        self.answering = threading.Event()  # clear it, and requests hang
        self.answering.set()
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()

    def verify_request(self, *_):
        self.connections += 1
        return True

    def handle_error(self, *_):
        pass

    def __exit__(self, *_):
        self.answering.set()
        self.shutdown()
        self.server_close()


def eventually(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.005)
    return found
