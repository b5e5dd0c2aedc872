"""The private Redis that `klondike serve` runs when it is given no other."""

import contextlib
import fcntl
import os
import shutil
import socket
import time
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

from .supervisor import kept

_LOCK_SECONDS = 6
_START_SECONDS = 10
IN_MEMORY = (
    "Games will not be kept: they are in the memory of one worker. "
    "To keep them, install redis-server or valkey-server, or set KLONDIKE_REDIS_URL."
)


class CannotStart(Exception):
    """Its text tells the operator what to change."""


def find_program() -> str | None:
    return shutil.which("redis-server") or shutil.which("valkey-server")


@contextlib.contextmanager
def embedded_redis(program: str, data_dir: Path, run_dir: Path) -> Iterator[str]:
    """Run it for the length of the block, on a socket that only this user can reach, and yield its URL."""
    address, log = run_dir / "redis.sock", data_dir / "redis.log"
    options = {
        "port": "0",
        "unixsocket": address,
        "unixsocketperm": "600",
        "dir": data_dir,
        "logfile": log,
        "appendonly": "yes",
        # With everysec, Redis may answer before the write has left the process.
        "appendfsync": "always",
        "save": "",
    }
    command = [program, *(part for name, value in options.items() for part in (f"--{name}", str(value)))]
    with kept(command, _lock(data_dir)):
        if not _answers(address):
            raise CannotStart(f"{program} did not start. Its log is {log}.")
        yield f"unix://{quote(str(address))}"


def _lock(data_dir: Path) -> int:
    """Redis inherits the lock, so two of them can never write one append-only file."""
    try:
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = os.open(data_dir / "lock", os.O_CREAT | os.O_RDWR, 0o600)
    except OSError as fault:
        raise CannotStart(f"KLONDIKE_DATA_DIR: cannot write to {data_dir} ({fault.strerror}).") from None
    # A service that was just killed takes a moment to let go.
    for _ in range(_LOCK_SECONDS * 10):
        with contextlib.suppress(BlockingIOError):
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return lock
        time.sleep(0.1)
    raise CannotStart(
        f"KLONDIKE_DATA_DIR: another klondike is using {data_dir}. Give this one its own folder, "
        "or give both a KLONDIKE_REDIS_URL to share."
    )


def _answers(address: Path) -> bool:
    """Redis listens before it reads its files, so only an answer, LOADING included, shows that it has started."""
    for _ in range(_START_SECONDS * 50):
        with socket.socket(socket.AF_UNIX) as probe, contextlib.suppress(OSError):
            probe.connect(str(address))
            probe.sendall(b"PING\r\n")
            if probe.recv(64):
                return True
        time.sleep(0.02)
    return False
