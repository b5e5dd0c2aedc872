"""Faults in the service's own processes. Each returns once it has struck play and the process may run again."""

import contextlib
import os
import random
import shutil
import signal
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tests.support.servers import Instance, wait_until

from .client import Broken, Client
from .stage import Stage

_TRIES = 20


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
