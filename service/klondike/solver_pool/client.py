"""Asking the solver processes. Their socket's backlog is the bounded queue."""

import contextlib
import pickle
import socket
from pathlib import Path
from typing import Any

from ..core import metrics
from ..core.errors import Problem
from ..storage.limits import Limits
from ..storage.store import StoreDown

# Long enough for a full queue of the longest searches, or for the first compilation.
_WAIT_SECONDS = 170


class Solver:
    def __init__(self, address: Path, limits: Limits) -> None:
        self._address = str(address)
        self._limits = limits

    def ask(self, caller: str | None, job: str, budget_ms: int, *arguments: Any) -> Any:
        """Run one of `solver_pool.jobs`, charging its time to the address `caller`, if any."""
        if caller is None:
            return self._run(job, budget_ms, *arguments)[0]
        # Charged in advance, so that simultaneous calls cannot overdraw the allowance.
        self._limits.spend("solver_ms", caller, budget_ms)
        used_ms = 0
        try:
            result, used_ms = self._run(job, budget_ms, *arguments)
            return result
        finally:
            if used_ms < budget_ms:
                with contextlib.suppress(StoreDown):
                    self._limits.spend("solver_ms", caller, used_ms - budget_ms)

    def _run(self, job: str, *arguments: Any) -> tuple[Any, int]:
        request = pickle.dumps((job, arguments))
        with metrics.SOLVER_QUEUE.track_inprogress():
            # A job changes nothing, so one whose process died is simply sent again.
            answer = self._exchange(request) or self._exchange(request)
        if not answer:
            raise Problem("unavailable", "The solver failed on this request. Try again.", retry_after=2)
        result, used_ms = pickle.loads(answer)
        return result, used_ms

    def _exchange(self, request: bytes) -> bytes:
        with socket.socket(socket.AF_UNIX) as connection:
            connection.setblocking(False)
            if connection.connect_ex(self._address):
                raise Problem("unavailable", "The solver's queue is full. Try again shortly.", retry_after=2)
            connection.settimeout(_WAIT_SECONDS)
            try:
                connection.sendall(request)
                return b"".join(iter(lambda: connection.recv(65_536), b""))
            except TimeoutError:
                raise Problem("unavailable", "The solver did not answer in time.", retry_after=10) from None
            except OSError:
                return b""
