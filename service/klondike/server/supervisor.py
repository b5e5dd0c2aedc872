"""A small process that keeps one program running for as long as the service lives.

It restarts the program after a crash. It stops it when its own standard input closes, which happens however the
service ends, kill -9 included, so nothing is left behind.
"""

import contextlib
import os
import select
import signal
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence

_STOP_SECONDS = 20


@contextlib.contextmanager
def kept(command: Sequence[str], shared: int) -> Iterator[None]:
    """Run `command` for the length of the block. It inherits the file descriptor `shared`."""
    owner = os.getpid()
    supervisor = subprocess.Popen(
        [sys.executable, "-I", "-S", __file__, str(shared), *command], stdin=subprocess.PIPE, pass_fds=[shared]
    )
    try:
        yield
    finally:
        # A gunicorn worker is forked inside the block, and leaves through it too.
        if os.getpid() == owner:
            supervisor.communicate(b"stop")


def _keep(shared: int, command: Sequence[str]) -> None:
    # systemd sends SIGTERM to every process at once, but the program must outlast the drain. Redis would replace a
    # handler that ignores the signal, whereas it inherits the mask and leaves it alone.
    signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGTERM})
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, lambda *_: None)
    while True:
        began = time.monotonic()
        program = subprocess.Popen(command, stdin=subprocess.DEVNULL, pass_fds=[shared])
        while program.poll() is None or time.monotonic() - began < 1:
            if select.select([sys.stdin], [], [], 0.2)[0]:
                _stop(program)
                return


def _stop(program: subprocess.Popen[bytes]) -> None:
    program.send_signal(signal.SIGINT)
    try:
        program.wait(_STOP_SECONDS)
    except subprocess.TimeoutExpired:
        program.kill()


if __name__ == "__main__":
    _keep(int(sys.argv[1]), sys.argv[2:])
