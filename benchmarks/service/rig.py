"""The processes under test, all on loopback: Redis, the service with one worker, and the floor."""

import contextlib
import http.client
import json
import os
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from redis import Redis

ADMIN_KEY = "the-benchmarks-own-key"
PLAYER_SECRET = "the-benchmarks-own-secret-for-players"
# The limit on moves stays as it is. The others are still checked, but one address plays everybody here.
_LIFTED = "games", "guests", "replays", "solver_ms", "body_kib", "read_kib"
RATES = ",".join(f"{name}=999999999/60" for name in _LIFTED) + ",stored_bytes=999999999/1"


@dataclass(frozen=True)
class Server:
    port: int
    pid: int
    redis: Any
    other_redises: Sequence[Any] = ()  # the rest of a Cluster, or a replica and its Sentinels

    @property
    def store_pids(self) -> list[int]:
        return [one.info("server")["process_id"] for one in (self.redis, *self.other_redises)]

    def call(
        self, method: str, path: str, body: Any = None, token: str | None = None, source: str = "127.0.0.1"
    ) -> Any:
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=180, source_address=(source, 0))
        with contextlib.closing(connection):
            headers = {"Authorization": f"Bearer {token}"} if token else {}
            connection.request(method, path, json.dumps(body or {}), headers)
            return json.load(connection.getresponse())

    @property
    def worker(self) -> int:
        """The child that runs the same command as gunicorn's master."""
        command = Path(f"/proc/{self.pid}/cmdline").read_bytes()
        children = Path(f"/proc/{self.pid}/task/{self.pid}/children").read_text().split()
        return next(int(pid) for pid in children if Path(f"/proc/{pid}/cmdline").read_bytes() == command)


def cpu_seconds(pid: int) -> float:
    return int(Path(f"/proc/{pid}/schedstat").read_text().split()[0]) / 1e9


def resident_mib(pid: int) -> float:
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def _free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return int(probe.getsockname()[1])


@contextlib.contextmanager
def _running(command: list[str], port: int, environment: dict[str, str] | None = None) -> Iterator[int]:
    with tempfile.TemporaryDirectory() as folder, Path(folder, "log").open("wb") as log:
        process = subprocess.Popen(command, cwd=folder, env=environment, stdout=log, stderr=log)
        try:
            for _ in range(600):
                with contextlib.suppress(OSError), socket.create_connection(("127.0.0.1", port)):
                    break
                time.sleep(0.05)
            yield process.pid
        finally:
            process.send_signal(signal.SIGINT)
            process.wait()


@contextlib.contextmanager
def redis_server(*options: str) -> Iterator[Any]:
    """By default without persistence, so that the disk is not what is measured."""
    port = _free_port()
    with _running(["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", "", *options], port):
        yield Redis("127.0.0.1", port, protocol=2, socket_timeout=120)


def _environment(redis: Any, **settings: object) -> dict[str, str]:
    settings = {"redis_url": f"redis://127.0.0.1:{redis.get_connection_kwargs()['port']}", **settings}
    inherited = {name: value for name, value in os.environ.items() if not name.startswith("KLONDIKE_")}
    return inherited | {f"KLONDIKE_{name.upper()}": str(value) for name, value in settings.items()}


@contextlib.contextmanager
def service(
    redis: Any, pool_size: int = 0, workers: int = 1, source: Path | None = None, **settings: object
) -> Iterator[Server]:
    """`source` is a folder with another version of the package."""
    port = _free_port()
    usual = {"rate_limits": RATES, "pool_size": pool_size, "admin_key": ADMIN_KEY, "player_secret": PLAYER_SECRET}
    environment = _environment(redis, **usual | settings) | ({"PYTHONPATH": str(source)} if source else {})
    command = [sys.executable, "-m", "klondike", "serve", "--port", str(port), "--workers", str(workers)]
    with _running(command, port, environment) as pid:
        server = Server(port, pid, redis)
        # Once a solver answers, it has stopped compiling.
        server.call("POST", "/v1/solutions", {"seed": "bench-1"})
        time.sleep(1)
        yield server


@contextlib.contextmanager
def floor(redis: Any) -> Iterator[Server]:
    port = _free_port()
    with _running(
        [sys.executable, str(Path(__file__).with_name("floor.py")), str(port)], port, _environment(redis)
    ) as pid:
        yield Server(port, pid, redis)
