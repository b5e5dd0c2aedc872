"""Moves over the WebSocket, and what idle sockets cost."""

import contextlib
import fcntl
import resource
import socket
import time
import uuid
from typing import Any

import orjson
from websockets.frames import Frame, Opcode

from klondike.infra.http.sockets.connection import PING_SECONDS

from . import rig
from .games import deal, enough_lines, floor_scripts
from .hosting import signed
from .load import Line, Run, Script, send
from .report import alternate, compare, show
from .speed import ROUND

IDLE_SOCKETS = 5000
_UPGRADE = (
    b"GET /v1/socket HTTP/1.1\r\nHost: 127.0.0.1\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
    b"Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
)
_PING = Frame(Opcode.PING, b"").serialize(mask=False)
_PONG = Frame(Opcode.PONG, b"").serialize(mask=True)
# A few connections play everybody here. The limit is still checked.
_LIMITS = f"{rig.RATES},frames=999999999/60"


class SocketLine(Line):
    def __init__(self, port: int) -> None:
        super().__init__(port)
        self.socket.sendall(_UPGRADE)
        if not (head := self.socket.recv(4096)).startswith(b"HTTP/1.1 101"):
            raise RuntimeError(f"A socket was refused: {head!r}")

    def is_whole(self, reply: bytes) -> bool:
        """A move's answer is long enough to have its length in two bytes."""
        reply = reply.removeprefix(_PING)
        if len(reply) < 4 or (reply[1] == 126 and len(reply) < 4 + int.from_bytes(reply[2:4])):
            return False
        if b'"status":200' not in reply[:40]:
            raise RuntimeError(f"A frame failed: {reply[:600]!r}")
        return True


class IdleLine(SocketLine):
    def __init__(self, port: int) -> None:
        super().__init__(port)
        # The load generator's select() takes only descriptors below 1024.
        with self.socket as low:
            self.socket = socket.socket(fileno=fcntl.fcntl(low, fcntl.F_DUPFD, 1024))
        self.socket.setblocking(False)

    def answer_ping(self) -> None:
        with contextlib.suppress(BlockingIOError):
            if not self.socket.recv(64).endswith(_PING):
                raise RuntimeError("An idle socket was closed.")
            self.socket.sendall(_PONG)


def _frame(members: dict[str, Any]) -> bytes:
    return Frame(Opcode.TEXT, orjson.dumps(members)).serialize(mask=True)


def socket_scripts(server: rig.Server, requests: int) -> list[Script]:
    """Each game is a signed-in player's, and each move has a version and a key."""
    scripts: list[Script] = []
    for line in enough_lines(requests, 1):
        game = deal(server, line, signed())
        head = {"op": "playMoves", "game_id": game.id, "token": game.token}
        bodies = ({"moves": [action.as_json()], "version": n} for n, action in enumerate(line.actions))
        scripts.append(
            [_frame({"id": body["version"], **head, "key": str(uuid.uuid4()), "body": body}) for body in bodies]
        )
    return scripts


def play(server: rig.Server) -> Run:
    return send(server, socket_scripts(server, ROUND), connect=SocketLine)


def against_the_floor(rounds: int) -> None:
    with rig.redis_server() as redis, rig.service(redis, rate_limits=_LIMITS) as service, rig.floor(redis) as floor:
        ours, bare = alternate(rounds, lambda: play(service), lambda: send(floor, floor_scripts(floor, ROUND)))
    rates, floor_rates = ([run.per_cpu_second for run in runs] for runs in (ours, bare))
    compare("a signed-in player's moves over the socket, to the floor", rates, floor_rates, "a CPU second", "1.6")
    show("worker CPU for a move", [run.worker_cpu * 1e6 for run in ours], "µs")
    show("Redis CPU for a move", [run.redis_cpu * 1e6 for run in ours], "µs")


def idle(rounds: int) -> None:
    """Two like instances take turns. Pings come in waves that a round may miss, so they are also measured apart."""
    resource.setrlimit(resource.RLIMIT_NOFILE, (2 * IDLE_SOCKETS, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))
    with contextlib.ExitStack() as stack:
        redis = stack.enter_context(rig.redis_server())
        holding, plain = (stack.enter_context(rig.service(redis, rate_limits=_LIMITS)) for _ in range(2))
        play(holding)
        before = rig.resident_mib(holding.worker)
        lines: list[IdleLine] = []

        def answer_pings() -> None:
            for line in lines:
                line.answer_ping()

        for number in range(1, IDLE_SOCKETS + 1):
            lines.append(IdleLine(holding.port))
            stack.enter_context(lines[-1].socket)
            if number % 500 == 0:
                answer_pings()
        each_kib = (rig.resident_mib(holding.worker) - before) * 1024 / IDLE_SOCKETS

        def rate(server: rig.Server) -> float:
            answer_pings()
            return play(server).per_cpu_second

        with_sockets, without = alternate(rounds, lambda: rate(holding), lambda: rate(plain))
        began, cpu_before = time.monotonic(), rig.cpu_seconds(holding.worker)
        for _ in range(PING_SECONDS):
            time.sleep(1)
            answer_pings()
        share = (rig.cpu_seconds(holding.worker) - cpu_before) / (time.monotonic() - began)
    compare(
        f"moves beside {IDLE_SOCKETS:,} idle sockets, to none", with_sockets, without, "a CPU second", "at least 0.9"
    )
    print(f"    {each_kib:.0f} KiB a socket, and their pings take {share:.1%} of a core")
