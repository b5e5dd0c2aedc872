"""Faults in the service's own processes. Each returns once it has struck play and the process may run again."""

import contextlib
import http.client
import os
import random
import re
import shutil
import signal
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import datetime
from pathlib import Path

from tests.support.servers import Instance, wait_until

from .client import Broken, Client
from .stage import Stage

_TRIES = 20
_FAST_CLOCK = """
import time
true_ns = time.time_ns
time.time_ns = lambda: true_ns() + 300 * 10**9
time.time = lambda: time.time_ns() / 10**9
"""


def kill_worker(stage: Stage) -> None:
    for _ in range(_TRIES):
        instance, refused = random.choice(stage.instances), stage.refused_moves()
        workers = instance.workers()
        _freeze(victim := random.choice(workers))
        os.kill(victim, signal.SIGKILL)
        wait_until(lambda: len(set(instance.workers()) - {victim}) == len(workers))  # noqa: B023
        stage.let_everyone_move(2)
        if stage.refused_moves() > refused:
            return
    raise Broken("No worker died with a move in hand.")


def kill_instance(stage: Stage) -> None:
    for _ in range(_TRIES):
        instance, refused = random.choice(stage.instances), stage.refused_moves()
        leftovers = _private_folder(instance)
        _freeze(-instance.process.pid)
        instance.kill()
        shutil.rmtree(leftovers)
        stage.let_everyone_move(2)
        instance.start()
        if stage.refused_moves() > refused:
            return
    raise Broken("No instance died with a move in hand.")


def kill_solver(stage: Stage) -> None:
    """It dies in the middle of a call, which must still be answered."""
    instance, done = random.choice(stage.instances), threading.Event()

    def ask() -> None:
        with contextlib.closing(Client(instance.port, stage.journal)) as client:
            while not done.is_set():
                if client.post("/v1/solutions", {"seed": "bench-2", "budget_ms": 10_000})["verdict"] != "winnable":
                    raise Broken("The solver's verdict on a winnable deal was wrong.")

    with ThreadPoolExecutor(1) as pool:
        asking, (dispatcher, runners) = pool.submit(ask), instance.solvers()
        victims = random.choice([[dispatcher], runners])
        try:
            stage.wait_for("the solver to take a call", lambda: asking.done() or _kill_if_busy(dispatcher, victims))
        finally:
            done.set()
        asking.result()


def rolling_restart(stage: Stage) -> None:
    for instance in stage.instances:
        before = stage.crowd.moves()
        if status := instance.stop():
            raise Broken(f"After SIGTERM, an instance ended with status {status}.")
        instance.start()
        if stage.crowd.moves() == before:
            raise Broken("Nobody moved during a restart.")


def stop_worker(stage: Stage) -> None:
    """SIGHUP to an instance, and SIGTERM to one of its workers. It must still take new connections."""
    instance = random.choice(stage.instances)
    workers = instance.workers()
    instance.process.send_signal(signal.SIGHUP)
    os.kill(victim := random.choice(workers), signal.SIGTERM)
    wait_until(lambda: victim not in (now := instance.workers()) and len(now) == len(workers))
    with contextlib.closing(Client(instance.port, stage.journal)) as client:
        client.get("/readyz")


def skew_clock(stage: Stage) -> None:
    """An instance comes back with its clock five minutes fast, and stays so."""
    instance = stage.instances[0]
    if not (folder := instance.log.parent / "fast-clock").exists():
        folder.mkdir()
        (folder / "sitecustomize.py").write_text(_FAST_CLOCK)
        paths = filter(None, [str(folder), instance.environment.get("PYTHONPATH")])
        instance.environment["PYTHONPATH"] = os.pathsep.join(paths)
    instance.stop()
    instance.start()
    with contextlib.closing(Client(instance.port, stage.journal)) as client:
        dealt_at = datetime.fromisoformat(client.post("/v1/games", {})["created_at"])
    logged_at = datetime.fromisoformat(re.findall(r'"time":"([^"]+)"', instance.log.read_text())[-1])
    if logged_at.timestamp() < time.time() + 150:
        raise Broken("The instance's clock is not fast.")
    if abs(dealt_at.timestamp() - time.time()) > 150:
        raise Broken("An instance dealt a game by its own clock.")


def kill_built_in(stage: Stage) -> None:
    """An instance with no Redis serves alone, so this one has a game of its own. It dies in the middle of moves."""
    folder = Path(tempfile.mkdtemp(dir=stage.instances[0].log.parent))
    with Instance(folder, path="", rate_limits="off") as instance:
        with contextlib.closing(Client(instance.port, stage.journal)) as client:
            game, told = client.post("/v1/games", {"variant": "turn-one"}), 0
            path, draw = f"/v1/games/{game['id']}/moves", {"moves": [{"type": "draw"}]}
            with contextlib.suppress(OSError, http.client.HTTPException):
                while True:
                    told = client.post(path, draw, game["token"], f"draw {told}")["game"]["version"]
                    if told == 10:
                        threading.Timer(random.uniform(0, 0.01), instance.kill).start()
        instance.process.wait()
        instance.start()
        with contextlib.closing(Client(instance.port, stage.journal)) as client:
            if client.post(path, draw, game["token"], f"draw {told}")["game"]["version"] != told + 1:
                raise Broken("The built-in store lost or doubled a move.")


def _freeze(pid: int) -> None:
    """Halt it wherever it is, and let moves reach it before it dies."""
    os.kill(pid, signal.SIGSTOP)
    time.sleep(0.1)


def _solver_sockets(pid: int) -> list[str]:
    """The path of the socket that it listens on, and the same again while it has a call."""
    with contextlib.suppress(FileNotFoundError):
        held = {os.readlink(link) for link in Path(f"/proc/{pid}/fd").iterdir()}
        rows = [row.split(None, 7) for row in Path(f"/proc/{pid}/net/unix").read_text().splitlines()]
        return [row[7] for row in rows if row[-1].endswith("/solver.sock") and f"socket:[{row[6]}]" in held]
    return []


def _private_folder(instance: Instance) -> Path:
    """Only an orderly stop removes it."""
    commands = instance.processes().items()
    solvers = [pid for pid, command in commands if "klondike.infra.solver_pool" in command]
    sockets = wait_until(lambda: [path for pid in solvers for path in _solver_sockets(pid)])
    return Path(sockets[0]).parent


def _kill_if_busy(pid: int, victims: list[int]) -> bool:
    """Kill them if the dispatcher, `pid`, has a call in hand."""
    if len(_solver_sockets(pid)) < 2:
        return False
    os.kill(pid, signal.SIGSTOP)
    time.sleep(0.02)
    busy = len(_solver_sockets(pid)) > 1
    for victim in victims if busy else []:
        os.kill(victim, signal.SIGKILL)
    with contextlib.suppress(ProcessLookupError):
        os.kill(pid, signal.SIGCONT)
    return busy
