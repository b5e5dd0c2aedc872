"""Asking the solver processes."""

import contextlib
import pickle
import socket
from pathlib import Path
from typing import Any

from ..core import metrics
from ..core.errors import Problem
from ..storage.limits import Limits
from ..storage.store import StoreDown
from .protocol import Order, Outcome

# Long enough for a full queue of the longest searches, or for the first compilation.
_WAIT_SECONDS = 170


class Solver:
    """One site's way to the solver, whose time is shared out by site, and within a site by caller."""

    def __init__(self, address: Path, limits: Limits, site: str = "") -> None:
        self._address = str(address)
        self._limits = limits
        self._site = site

    def ask(self, caller: str | None, job: str, budget_ms: int, *arguments: Any) -> Any:
        """Run one of `solver_pool.jobs`, charging its time to the address `caller`.

        With no caller it is the service's own work, such as opening a day, for which the queue always has room.
        """
        order = Order(self._site, caller, False, job, budget_ms, pickle.dumps(arguments))
        if caller is None:
            return _result(self._place(order))
        # Charged in advance, so that simultaneous calls cannot overdraw the allowance.
        self._limits.spend("solver_ms", caller, budget_ms)
        used_ms = 0
        try:
            outcome = self._place(order)
            used_ms = outcome.used_ms
            return _result(outcome)
        finally:
            if used_ms < budget_ms:
                with contextlib.suppress(StoreDown):
                    self._limits.spend("solver_ms", caller, used_ms - budget_ms)

    def ask_when_idle(self, job: str, budget_ms: int, *arguments: Any) -> Any:
        """Run a job that nobody is waiting for, after all others."""
        return _result(self._place(Order(self._site, None, True, job, budget_ms, pickle.dumps(arguments))))

    def _place(self, order: Order) -> Outcome:
        request = pickle.dumps(order)
        with metrics.SOLVER_QUEUE.track_inprogress():
            # A job changes nothing, so one whose process died is simply sent again.
            answer = self._exchange(request) or self._exchange(request)
        outcome: Outcome = pickle.loads(answer) if answer else Outcome("failed", 0)
        return outcome

    def _exchange(self, request: bytes) -> bytes:
        with socket.socket(socket.AF_UNIX) as connection:
            connection.setblocking(False)
            if connection.connect_ex(self._address):
                return pickle.dumps(Outcome("refused", 0))
            connection.settimeout(_WAIT_SECONDS)
            try:
                connection.sendall(request)
                return b"".join(iter(lambda: connection.recv(65_536), b""))
            except TimeoutError:
                raise Problem("unavailable", "The solver did not answer in time.", retry_after=10) from None
            except OSError:
                return b""


def _result(outcome: Outcome) -> Any:
    if outcome.status == "refused":
        raise Problem("unavailable", "The solver's queue is full. Try again shortly.", retry_after=2)
    if outcome.status == "failed":
        raise Problem("unavailable", "The solver failed on this request. Try again.", retry_after=2)
    return pickle.loads(outcome.result)
