"""Many deals at once, on several cores."""

import os
import signal
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import TypeVar

from .solving import warm_up

_Task = TypeVar("_Task")
_Answer = TypeVar("_Answer")


def solve_each(
    solve_one: Callable[[_Task], _Answer], tasks: Sequence[_Task], jobs: int | None = None
) -> Generator[_Answer, None, None]:
    """`map`, on several processes with the solver loaded."""
    warm_up()  # here first, so that the workers find the cache filled
    jobs = min(jobs or _cores(), len(tasks))
    if jobs <= 1:
        yield from map(solve_one, tasks)
        return
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), _start_worker)
    try:
        # Workers inherit the block, so that Ctrl-C during their imports waits for `_start_worker`.
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            solutions = pool.map(solve_one, tasks, chunksize=min(16, 1 + len(tasks) // (16 * jobs)))
        finally:
            signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
        yield from solutions
    finally:
        pool.shutdown(cancel_futures=True)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _start_worker() -> None:
    if signal.getsignal(signal.SIGINT) != signal.SIG_IGN:  # as it is in a script's background job
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C ends a worker at once, with no traceback
    signal.pthread_sigmask(signal.SIG_UNBLOCK, [signal.SIGINT])
    warm_up()
