"""Starting an instance's solver processes."""

import contextlib
import socket
import sys
from collections.abc import Iterator
from pathlib import Path

from .supervisor import kept


@contextlib.contextmanager
def solver_processes(run_dir: Path, count: int, queue: int, *, on_demand: bool = False) -> Iterator[Path]:
    """Yield their address. It listens from the start, so a call made while they compile waits.

    With `on_demand`, the solver is not loaded until the first call.
    """
    address = run_dir / "solver.sock"
    with socket.socket(socket.AF_UNIX) as listener:
        listener.bind(str(address))
        listener.listen(socket.SOMAXCONN)
        arguments = map(str, (listener.fileno(), count, queue, int(on_demand)))
        with kept([sys.executable, "-P", "-m", "klondike.infra.solver_pool.process", *arguments], listener.fileno()):
            yield address
