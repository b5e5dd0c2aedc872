"""The store in the data folder, for when `klondike serve` is given no other: a private Redis, or the built-in one."""

import contextlib
import fcntl
import os
import re
import shutil
import socket
import sqlite3
import subprocess
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from urllib.parse import quote

from klondike.infra.core.data_folder import BUILT_IN_FILE, MOVED, MOVING, holds_redis_files
from klondike.infra.storage.key_file import KeyFile

from .supervisor import kept

_LOCK_SECONDS = 6
_START_SECONDS = 10


class CannotStart(Exception):
    """Its text tells the operator what to change."""


def find_program() -> str | None:
    """A Redis or Valkey on the PATH that is new enough."""
    for program in filter(None, map(shutil.which, ("redis-server", "valkey-server"))):
        if not re.search(rb" v=[0-6]\.", subprocess.run([program, "--version"], capture_output=True).stdout):
            return program
    return None


def check_folder(program: str | None, data_dir: Path) -> None:
    """Refuse a start that would pass over what the folder holds."""
    if not holds_redis_files(data_dir):
        return
    if program is None:
        raise CannotStart(
            f"{data_dir} holds the files of a Redis, but the PATH has no redis-server or valkey-server of version 7 or "
            "later. Install one, or set KLONDIKE_DATA_DIR to another folder to start with no games."
        )
    if (data_dir / BUILT_IN_FILE).exists() and not (data_dir / MOVED).exists():
        raise CannotStart(
            f"{data_dir} holds two stores: {BUILT_IN_FILE}, and the files of a Redis. Move away the one to leave out."
        )


@contextlib.contextmanager
def built_in_store(data_dir: Path) -> Iterator[None]:
    """Hold the folder for the length of the block. The worker opens the store itself."""
    with _locked(data_dir):
        check_folder(None, data_dir)
        _check_file(data_dir / BUILT_IN_FILE)
        yield


@contextlib.contextmanager
def embedded_redis(program: str, data_dir: Path, run_dir: Path) -> Iterator[str]:
    """Run it for the length of the block, on a socket that only this user can reach, and yield its URL."""
    with _locked(data_dir) as lock:
        check_folder(program, data_dir)
        _take_over_built_in(program, data_dir, run_dir, lock)
        with _running(program, data_dir, run_dir, lock) as url:
            yield url


def _take_over_built_in(program: str, data_dir: Path, run_dir: Path, lock: int) -> None:
    """A crash before the rename leaves the built-in store as it was. After it, the next start finishes the move."""
    old, moving, moved = data_dir / BUILT_IN_FILE, data_dir / MOVING, data_dir / MOVED
    if old.exists() and not moved.exists():
        _check_file(old)
        shutil.rmtree(moving, ignore_errors=True)
        moving.mkdir()
        with _running(program, moving, run_dir, lock) as url, ProcessPoolExecutor(1) as child:
            child.submit(_copy, old, url).result()
        moving.rename(moved)
        _sync(data_dir)
    if moved.exists():
        for path in data_dir.glob(f"{BUILT_IN_FILE}*"):
            path.unlink()
        for path in moved.glob("appendonly*"):
            path.rename(data_dir / path.name)
        _sync(data_dir)
        shutil.rmtree(moved)


def _copy(path: Path, url: str) -> None:
    from .opening import copy_file_to_redis

    copy_file_to_redis(path, url)


def _sync(folder: Path) -> None:
    descriptor = os.open(folder, os.O_RDONLY)
    os.fsync(descriptor)
    os.close(descriptor)


def _check_file(path: Path) -> None:
    try:
        path.touch(mode=0o600)
        KeyFile(path).close()
    except (sqlite3.Error, OSError) as fault:
        raise CannotStart(f"Cannot open {path}: {fault}.") from None


@contextlib.contextmanager
def _running(program: str, folder: Path, run_dir: Path, lock: int) -> Iterator[str]:
    address, log = run_dir / "redis.sock", folder / "redis.log"
    options = {
        "port": "0",
        "unixsocket": address,
        "unixsocketperm": "600",
        "dir": folder,
        "logfile": log,
        "appendonly": "yes",
        # With everysec, Redis may answer before the write has left the process.
        "appendfsync": "always",
        "save": "",
    }
    command = [program, *(part for name, value in options.items() for part in (f"--{name}", str(value)))]
    with kept(command, lock):
        if not _loads(address):
            raise CannotStart(f"{program} did not start. Its log is {log}.")
        yield f"unix://{quote(str(address))}"


@contextlib.contextmanager
def _locked(data_dir: Path) -> Iterator[int]:
    """Redis and the workers inherit the lock, so two stores can never write to one folder."""
    try:
        data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
        lock = os.open(data_dir / "lock", os.O_CREAT | os.O_RDWR, 0o600)
    except OSError as fault:
        raise CannotStart(f"KLONDIKE_DATA_DIR: cannot write to {data_dir} ({fault.strerror}).") from None
    try:
        _take(lock, data_dir)
        yield lock
    finally:
        os.close(lock)


def _take(lock: int, data_dir: Path) -> None:
    # A service that was just killed takes a moment to let go.
    for _ in range(_LOCK_SECONDS * 10):
        with contextlib.suppress(BlockingIOError):
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            return
        time.sleep(0.1)
    raise CannotStart(
        f"KLONDIKE_DATA_DIR: another klondike is using {data_dir}. Give this one its own folder, "
        "or give both a KLONDIKE_REDIS_URL to share."
    )


def _loads(address: Path) -> bool:
    """Wait until Redis has read its files. It answers LOADING meanwhile, and exits if it comes to damage."""
    for _ in range(_START_SECONDS * 50):
        with socket.socket(socket.AF_UNIX) as probe:
            if probe.connect_ex(str(address)) == 0:
                return _last_answer(probe).startswith(b"+PONG")
        time.sleep(0.02)
    return False


def _last_answer(probe: socket.socket) -> bytes:
    with contextlib.suppress(ConnectionError):
        while True:
            probe.sendall(b"PING\r\n")
            if not (answer := probe.recv(256)).startswith(b"-LOADING"):
                return answer
            time.sleep(0.02)
    return b""
