"""Starting and stopping everything that one instance needs."""

import contextlib
import fcntl
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import Any

from klondike.infra.core import logs
from klondike.infra.core.clock import system_clock
from klondike.infra.core.settings import Settings

from .embedded import built_in_store, embedded_redis, find_program
from .gunicorn_app import Gunicorn, allow_many_files, listen
from .resources import available
from .solvers import solver_processes
from .worker import Worker


def serve(settings: Settings, host: str, port: int, workers: int | None) -> None:
    if settings.redis_url:
        # In a child, because redis imports ssl, which must wait until gevent has patched each worker.
        with ProcessPoolExecutor(1) as child:
            child.submit(_check_redis, settings.redis_url, settings).result()
    resources = available()
    solvers = settings.solver_processes or resources.solvers
    workers = workers or resources.workers(solvers)
    listener = listen(host, port)
    allow_many_files()  # The solver inherits this.
    with contextlib.ExitStack() as stack:
        run_dir = stack.enter_context(private_folder())
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = str(run_dir)
        url = settings.redis_url
        if url is None and (program := find_program()):
            url = stack.enter_context(embedded_redis(program, settings.data_dir, run_dir))
            _say(f"Games are kept in {settings.data_dir}.")
        elif url is None:
            stack.enter_context(built_in_store(settings.data_dir))
            workers = 1
            _say(f"Games are kept in {settings.data_dir}, by one worker. For more, install redis-server.")

        queue = settings.solver_queue
        solver = stack.enter_context(solver_processes(run_dir, solvers, queue, on_demand=not settings.pool_size))

        def make_app(worker: Worker) -> Any:
            from klondike.app import create_app
            from klondike.infra.storage.shared_clock import SharedClock

            from .opening import open_store

            is_first = _is_first(run_dir)
            store = open_store(url, settings, worker.stopping, is_first_worker=is_first)
            clock = SharedClock(store) if settings.redis_url else system_clock
            app = create_app(settings, store, solver, stopping=worker.stopping, clock=clock)
            app.extensions["klondike"].start_background_jobs(is_first_worker=is_first)
            return app

        shown = "127.0.0.1" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
        address = f"http://{shown}:{listener.getsockname()[1]}"
        _say(f"Klondike is at {address}/ and its API is described at {address}/docs")
        logs.configure(settings.log_level)
        Gunicorn(make_app, settings, listener, workers, run_dir).run()


def _is_first(run_dir: Path) -> bool:
    """True in one worker of the instance, and after its death in the one that replaces it."""
    try:
        fcntl.flock(os.open(run_dir / "first-worker", os.O_CREAT | os.O_RDWR), fcntl.LOCK_EX | fcntl.LOCK_NB)
    except BlockingIOError:
        return False
    return True


def _check_redis(url: str, settings: Settings) -> None:
    from .opening import check_redis

    check_redis(url, settings)


@contextlib.contextmanager
def private_folder() -> Iterator[Path]:
    # The path of a Unix socket may hold only about 100 bytes.
    owner = os.getpid()
    folder = tempfile.mkdtemp(prefix="klondike-", dir=None if len(tempfile.gettempdir().encode()) < 60 else "/tmp")
    try:
        yield Path(folder)
    finally:
        if os.getpid() == owner:
            shutil.rmtree(folder, ignore_errors=True)


def _say(line: str) -> None:
    print(line, file=sys.stdout, flush=True)
