"""The solver's first process. It compiles or loads the solver, and then dispatches jobs to forks of itself."""

import contextlib
import gc
import os
import select
import signal
import socket
import sys

from ..core import logs
from .dispatcher import SolverDispatcher


def main(descriptor: int, searchers: int, most_long_jobs: int, on_demand: int, has_compiled: int = 0) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    logs.configure("warning")
    if on_demand:
        select.select([descriptor], [], [])
    os.nice(0 if has_compiled else 5)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # NumPy would start threads, which are of no use here and do not fork.
    from numba.core.event import TimingListener, install_listener

    from . import jobs

    with install_listener("numba:compile", TimingListener()) as compiling:  # type: ignore[no-untyped-call]
        jobs.warm_up()
    if compiling.done and not has_compiled:
        # Compiling leaves 200 MiB behind. A new process loads the result without that.
        os.execv(sys.executable, [*sys.orig_argv, "1"])
    gc.freeze()  # A collection in a fork would otherwise touch, and so copy, all the memory that it shares.
    signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with contextlib.suppress(KeyboardInterrupt):
        SolverDispatcher(socket.socket(fileno=descriptor), jobs.JOBS, searchers, most_long_jobs).run()
    os._exit(0)  # Unloading Numba takes a while, and saves nothing.


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
