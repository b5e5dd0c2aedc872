"""Starting an instance's solver processes."""

import contextlib
import socket
import sys
from collections.abc import Iterator
from pathlib import Path

from .keeper import kept


@contextlib.contextmanager
def solver_processes(run_dir: Path, count: int, queue: int) -> Iterator[Path]:
    """Yield their address. It listens from the start, so a call made while they compile waits in the queue."""
    address = run_dir / "solver.sock"
    with socket.socket(socket.AF_UNIX) as listener, contextlib.ExitStack() as stack:
        listener.bind(str(address))
        listener.listen(queue)
        command = [sys.executable, "-P", "-m", "klondike.solver_pool.process", str(listener.fileno())]
        for _ in range(count):
            stack.enter_context(kept(command, listener.fileno()))
        yield address
