"""Running a WSGI application under this service's gunicorn settings."""

import contextlib
import os
import resource
import socket
from collections.abc import Callable
from pathlib import Path
from typing import Any

from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter
from gunicorn.glogging import Logger

from klondike.infra.core.settings import Settings

from .closing import announce_closing
from .embedded import CannotStart
from .worker import Worker

GRACE_SECONDS = 20
_CONNECTIONS_BESIDE_STREAMS = 4000


class _JsonLogger(Logger):
    def setup(self, cfg: Any) -> None:
        self.error_log.propagate = True


class _Arbiter(Arbiter):
    def stop(self, graceful: bool = True) -> None:
        announce_closing(self.cfg.worker_tmp_dir)
        super().stop(graceful)

    def _ignore(self) -> None:
        """There is nothing to reload, and a worker's duties pass to another only once it has ended."""

    handle_hup = handle_usr2 = handle_ttin = handle_ttou = _ignore


def listen(host: str, port: int) -> socket.socket:
    """Bind before anything else starts, so that a port in use is a quick and clear error."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both_families = host == "::" and socket.has_dualstack_ipv6()
    try:
        return socket.create_server((host, port), family=family, backlog=socket.SOMAXCONN, dualstack_ipv6=both_families)
    except OSError as fault:
        cause = os.strerror(fault.errno) if fault.errno and fault.errno > 0 else "unknown host"
        raise CannotStart(f"Cannot listen on {host} port {port}: {cause}. Try another --host or --port.") from None


class Gunicorn(BaseApplication):
    """`make_app` runs in each worker, after gevent has patched the standard library."""

    def __init__(
        self,
        make_app: Callable[[Worker], Any],
        settings: Settings,
        listener: socket.socket,
        workers: int,
        run_dir: Path,
    ) -> None:
        self._make_app = make_app
        self._settings = settings
        self._options = {
            "bind": f"fd://{listener.detach()}",
            "workers": workers,
            "worker_class": Worker,
            "worker_connections": settings.max_streams + settings.max_sockets + _CONNECTIONS_BESIDE_STREAMS,
            "worker_tmp_dir": str(run_dir),
            "limit_request_field_size": 32 * 1024,  # A provider's token may list many groups.
            "keepalive": settings.keep_alive_seconds,
            "graceful_timeout": settings.drain_seconds + GRACE_SECONDS,
            "logger_class": _JsonLogger,
            "control_socket_disable": True,
            "forwarded_allow_ips": "",
            "post_fork": self._adopt,
            "child_exit": _drop_gauges,
        }
        allow_many_files()
        super().__init__()

    def run(self) -> None:
        _Arbiter(self).run()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        return self._make_app(self._worker)

    def _adopt(self, arbiter: Any, worker: Worker) -> None:
        worker.settings = self._settings
        self._worker = worker


def _drop_gauges(arbiter: Any, worker: Worker) -> None:
    # What prometheus_client's mark_process_dead does. Importing it here would load ssl before gevent patches it.
    if folder := os.environ.get("PROMETHEUS_MULTIPROC_DIR"):
        for path in Path(folder).glob(f"gauge_live*_{worker.pid}.db"):
            path.unlink(missing_ok=True)


def allow_many_files() -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    with contextlib.suppress(ValueError, OSError):
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, 2**17)), hard))
