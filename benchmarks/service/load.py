"""A load generator that costs little: requests are built beforehand, and replies are only framed."""

import contextlib
import json
import random
import re
import select
import socket
import statistics
import time
from collections import deque
from collections.abc import Sequence
from typing import Any, NamedTuple

from .rig import Server, cpu_seconds

CONNECTIONS = 8
_LENGTH = re.compile(rb"Content-Length: (\d+)")

# The requests of one game, which must be sent in order.
Script = Sequence[bytes]


class Run(NamedTuple):
    seconds: float
    latencies: list[float]
    worker_cpu: float
    redis_cpu: float

    @property
    def rate(self) -> float:
        return len(self.latencies) / self.seconds

    @property
    def per_cpu_second(self) -> float:
        """Requests for each second of CPU time, the worker's and Redis's together."""
        return 1 / (self.worker_cpu + self.redis_cpu)

    @property
    def p99_ms(self) -> float:
        return statistics.quantiles(self.latencies, n=100)[98] * 1000


def request(method: str, path: str, body: Any = None, token: str = "", key: str | None = None) -> bytes:
    content = b"" if body is None else json.dumps(body).encode()
    headers = {"Host": "127.0.0.1", "Content-Length": len(content)}
    headers |= {"Authorization": f"Bearer {token}"} if token else {}
    headers |= {"Content-Type": "application/json", "Idempotency-Key": key} if key else {}
    head = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
    return f"{method} {path} HTTP/1.1\r\n{head}\r\n".encode() + content


class Line:
    """One connection, playing one script at a time."""

    def __init__(self, port: int) -> None:
        self.socket = socket.create_connection(("127.0.0.1", port), timeout=30)
        self.script: deque[bytes] = deque()
        self.since = 0.0
        self._reply = b""

    def fileno(self) -> int:
        return self.socket.fileno()

    def receive(self) -> bool:
        """Whether the reply is now whole. Any refusal stops the benchmark."""
        chunk = self.socket.recv(1 << 18)
        if not chunk:
            raise RuntimeError(f"The connection closed: {self._reply[:600]!r}")
        self._reply += chunk
        if is_whole := self.is_whole(self._reply):
            self._reply = b""
        return is_whole

    def is_whole(self, reply: bytes) -> bool:
        head, ended, body = reply.partition(b"\r\n\r\n")
        if ended and not head.startswith(b"HTTP/1.1 20"):
            raise RuntimeError(f"A request failed: {reply[:600]!r}")
        return bool(ended and (length := _LENGTH.search(head)) and len(body) >= int(length[1]))


def send(
    server: Server,
    scripts: Sequence[Script],
    rate: float | None = None,
    connections: int = CONNECTIONS,
    connect: type[Line] = Line,
) -> Run:
    """Send every request: flat out, or as random arrivals at `rate` a second, each timed from when it was due."""
    waiting, latencies, dice = deque(scripts), [], random.Random(0)
    idle, busy = deque(connect(server.port) for _ in range(connections)), set[Line]()
    pids = server.worker, *server.store_pids
    cpu = [cpu_seconds(pid) for pid in pids]
    with contextlib.ExitStack() as stack:
        for line in idle:
            stack.enter_context(line.socket)
        began = due = time.perf_counter()
        while idle or busy:
            while idle and (now := time.perf_counter()) >= due:
                line = idle.popleft()
                if line.script or waiting:
                    line.script = line.script or deque(waiting.popleft())
                    line.since = due if rate else now
                    due += dice.expovariate(rate) if rate else 0
                    line.socket.sendall(line.script.popleft())
                    busy.add(line)
                elif rate:  # With fewer lines than at the start, arrivals would queue here and not in the server.
                    rate, idle = None, deque()
                    for other in busy:
                        other.script.clear()
            pause = max(0, due - time.perf_counter()) if idle else 30 if busy else 0
            ready = select.select(list(busy), [], [], pause)[0]
            if pause == 30 and not ready:
                raise TimeoutError("The server stopped answering.")
            for line in ready:
                if line.receive():
                    latencies.append(time.perf_counter() - line.since)
                    busy.remove(line)
                    idle.append(line)
        seconds = time.perf_counter() - began
    worker_cpu, *redis_cpus = (
        (cpu_seconds(pid) - before) / len(latencies) for pid, before in zip(pids, cpu, strict=True)
    )
    return Run(seconds, latencies, worker_cpu, sum(redis_cpus))


def joined(runs: Sequence[Run]) -> Run:
    """Several runs as one."""
    latencies = [latency for run in runs for latency in run.latencies]
    worker_cpu = sum(run.worker_cpu * len(run.latencies) for run in runs) / len(latencies)
    redis_cpu = sum(run.redis_cpu * len(run.latencies) for run in runs) / len(latencies)
    return Run(sum(run.seconds for run in runs), latencies, worker_cpu, redis_cpu)
