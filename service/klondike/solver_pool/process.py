"""A solver process: it takes one connection at a time from a listening socket that all solvers share.

The socket lies in a folder that only the service's user can enter, so pickles from it can be trusted.
"""

import contextlib
import fcntl
import os
import pickle
import select
import signal
import socket
import sys
import time

from ..core import logs

_HUNG_SECONDS = 60


def main(descriptor: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    logs.configure("warning")
    listener = socket.socket(fileno=descriptor)
    os.nice(5)
    with open(f"{listener.getsockname()}.compiling", "w") as lock:
        # One process compiles, and the others then load its result.
        fcntl.flock(lock, fcntl.LOCK_EX)
        from . import jobs

        jobs.warm_up()
    os.nice(10)

    while True:
        connection, _ = listener.accept()
        # Ends a process that hangs, so that it is replaced.
        signal.alarm(_HUNG_SECONDS)
        with connection, connection.makefile("rb") as reader, contextlib.suppress(OSError, EOFError):
            name, arguments = pickle.load(reader)
            caller_left = select.select([connection], [], [], 0)[0]
            if not caller_left:
                began = time.monotonic()
                try:
                    result = jobs.JOBS[name](*arguments)
                except Exception as fault:
                    logs.report("solver_failed", fault, job=name)
                else:
                    connection.sendall(pickle.dumps((result, round((time.monotonic() - began) * 1000))))
        signal.alarm(0)


if __name__ == "__main__":
    main(int(sys.argv[1]))
