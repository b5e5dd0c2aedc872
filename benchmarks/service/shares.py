"""Where a move's time goes, by py-spy."""

import signal
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path

from . import rig
from .games import service_scripts
from .load import send
from .speed import ROUND

_LAYERS = {
    "the Redis client": (
        "/redis/",
        "/klondike/infra/storage/store",
        "/klondike/infra/storage/lean",
        "/klondike/infra/storage/readiness",
    ),
    "the engine": ("/klondike/engine/",),
    "validation": ("/marshmallow/", "/klondike/infra/http/inputs", "/klondike/infra/http/body"),
    "logs and metrics": ("/prometheus_client/", "/klondike/logs"),
    "the service's other code": ("/klondike/infra/http/", "/klondike/features/games/", "/klondike/infra/storage/"),
    "Flask": ("/flask/", "/werkzeug/"),
    "gunicorn and gevent": ("/gunicorn/",),
}


def _layer(stack: str) -> str:
    """That of the innermost frame that belongs to one."""
    frames = reversed(stack.split(";"))
    layers = (name for frame in frames for name, parts in _LAYERS.items() if any(part in frame for part in parts))
    return next(layers, "gunicorn and gevent")


def of_a_move(rounds: int) -> None:
    with rig.redis_server() as redis, rig.service(redis) as service, tempfile.NamedTemporaryFile("r") as samples:
        scripts = service_scripts(service, ROUND * rounds)
        # Not --nonblocking: greenlets switch under it, and two stacks in five come out torn.
        command = [str(Path(sys.executable).with_name("py-spy")), "record", "--full-filenames", "--rate", "300"]
        command += ["--format", "raw", "--output", samples.name, "--pid", str(service.worker)]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL) as profiler:
            try:
                send(service, scripts)
            finally:
                profiler.send_signal(signal.SIGINT)
        counts = Counter[str]()
        for sample in filter(str.strip, samples):
            stack, _, count = sample.rpartition(" ")
            if "/gevent/threadpool.py" not in stack:  # an idle thread, which py-spy sometimes takes for a busy one
                counts[_layer(stack)] += int(count)
    for name, number in counts.most_common():
        print(f"share of a move's time in {name}: {number / counts.total():.0%}")
