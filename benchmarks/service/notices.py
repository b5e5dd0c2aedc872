"""How soon a notice reaches a healthy endpoint while many games end, alone and beside endpoints that are broken."""

import json
import socket
import statistics
import threading
import time
from datetime import datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, NamedTuple

from . import rig
from .load import CONNECTIONS, request, send
from .report import alternate, compare, show

ENDINGS_A_SECOND = 200
SECONDS = 5
_ANSWER_SECONDS = 0.05  # as a back end across a network might take
_PATIENCE_SECONDS = 60


class _Receiver(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.delays: dict[str, float] = {}  # by game: seconds from its end to its first notice


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    server: _Receiver

    def do_POST(self) -> None:
        game = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["data"]["game"]
        self.server.delays.setdefault(game["id"], time.time() - datetime.fromisoformat(game["ended_at"]).timestamp())
        time.sleep(_ANSWER_SECONDS)
        self.send_response(204)
        self.end_headers()

    def log_message(self, *_: Any) -> None:
        pass


class _Round(NamedTuple):
    notice_p99_ms: float
    move_p99_ms: float
    endings_a_second: float
    worker_cpu_ms: float


def _end_games(service: rig.Server, receiver: _Receiver) -> _Round:
    scripts = []
    for number in range(ENDINGS_A_SECOND * SECONDS + CONNECTIONS):
        game = service.call("POST", "/v1/games", {"player": {"subject": f"user-{number}"}}, rig.ADMIN_KEY)
        resign = {"moves": [{"type": "resign"}]}
        scripts.append([request("POST", f"/v1/games/{game['id']}/moves", resign, game["token"])])
    receiver.delays.clear()
    run = send(service, scripts, rate=ENDINGS_A_SECOND)
    give_up = time.monotonic() + _PATIENCE_SECONDS
    while len(receiver.delays) < len(run.latencies):
        if time.monotonic() > give_up:
            raise TimeoutError(f"Only {len(receiver.delays)} of {len(run.latencies)} notices came.")
        time.sleep(0.05)
    notice_p99 = statistics.quantiles(receiver.delays.values(), n=100)[98]
    return _Round(notice_p99 * 1000, run.p99_ms, run.rate, run.worker_cpu * 1000)


def _on_a_new_service(receiver: _Receiver, *broken_ports: int) -> _Round:
    """New, so that no round inherits another's retries."""
    with rig.redis_server() as redis, rig.service(redis, outbound_networks="127.0.0.1") as service:
        for port in (receiver.server_port, *broken_ports):
            service.call("POST", "/v1/webhooks", {"url": f"http://127.0.0.1:{port}/"}, rig.ADMIN_KEY)
        return _end_games(service, receiver)


def delay(rounds: int) -> None:
    # One socket takes connections and never answers. The other is bound but does not listen, so it refuses them.
    with _Receiver() as receiver, socket.create_server(("127.0.0.1", 0)) as hanging, socket.socket() as refusing:
        refusing.bind(("127.0.0.1", 0))
        broken_ports = hanging.getsockname()[1], refusing.getsockname()[1]
        threading.Thread(target=receiver.serve_forever, daemon=True).start()
        alone, beside = alternate(
            min(rounds, 5), lambda: _on_a_new_service(receiver), lambda: _on_a_new_service(receiver, *broken_ports)
        )
        receiver.shutdown()
    for name, results in (("alone", alone), ("beside a hanging and a dead endpoint", beside)):
        show(f"p99 from a game's end to its notice, {name}", [one.notice_p99_ms for one in results], "ms, target 1,000")
        show("    games ended", [one.endings_a_second for one in results], "a second")
        show("    worker's CPU for an ending and its notices", [one.worker_cpu_ms for one in results], "ms")
    moves = [[one.move_p99_ms for one in results] for results in (beside, alone)]
    compare("p99 of the last move beside those endpoints, to alone", moves[0], moves[1], "ms", "at most 2")
