"""A process that does one job at a time. It is a fork of the dispatcher, so it starts at once and shares its code."""

import contextlib
import os
import pickle
import signal
import socket
import time
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NoReturn

from ..core import logs
from .protocol import Order
from .schedule import Job

_HUNG_SECONDS = 60


class Runner:
    def __init__(self, jobs: Mapping[str, Callable[..., Any]], niceness: int, inherited: Iterable[Any]) -> None:
        """`inherited` are the dispatcher's sockets. The fork closes them, or their other ends would see no end."""
        self.link, far_end = socket.socketpair()
        self.job: Job | None = None
        self.began = 0.0
        self._has_died = False
        self._pid = os.fork()
        if self._pid == 0:
            _serve(far_end, jobs, niceness, [self.link, *inherited])
        far_end.close()

    def start(self, job: Job) -> None:
        self.job, self.began = job, time.monotonic()
        with contextlib.suppress(OSError):  # If it has died, reading its answer shows that.
            self.link.sendall(pickle.dumps(job.order))

    def answer(self) -> bytes | None:
        """The pickled result, which is empty if the job raised. None if the process has died."""
        with contextlib.suppress(OSError, EOFError, pickle.UnpicklingError), self.link.makefile("rb") as reader:
            return bytes(pickle.load(reader))
        self._has_died = True
        return None

    def kill(self) -> None:
        # The dispatcher ignores SIGCHLD, so that it never waits while a large process gives back its memory.
        if not self._has_died:
            with contextlib.suppress(ProcessLookupError):
                os.kill(self._pid, signal.SIGKILL)
        self.link.close()


def _serve(link: socket.socket, jobs: Mapping[str, Callable[..., Any]], niceness: int, others: list[Any]) -> NoReturn:
    try:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
        for other in others:
            other.close()
        os.nice(niceness)
        with link.makefile("rb") as reader:
            while True:
                order: Order = pickle.load(reader)
                signal.alarm(order.budget_ms // 1000 + _HUNG_SECONDS)  # Ends this process, so that it is replaced.
                link.sendall(pickle.dumps(_do(order, jobs)))
                signal.alarm(0)
    finally:
        os._exit(0)


def _do(order: Order, jobs: Mapping[str, Callable[..., Any]]) -> bytes:
    try:
        return pickle.dumps(jobs[order.job](order.budget_ms, *pickle.loads(order.arguments)))
    except Exception as fault:
        logs.report("solver_failed", fault, job=order.job)
        return b""
