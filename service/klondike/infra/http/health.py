"""Liveness, readiness and metrics."""

import threading
from dataclasses import dataclass

from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4

from ..core import metrics
from ..core.callers import ADMIN_KEY, METRICS_KEY
from ..core.errors import Problem
from ..storage.store import Store
from ..wire import outputs as out
from .call import Call
from .credentials import PUBLIC
from .replies import Reply, json_reply
from .routes import Answer, Routes

routes = Routes("Service", "For load balancers and monitoring.")


@dataclass(frozen=True)
class Instance:
    store: Store
    stopping: threading.Event


class Health(out.Output):
    status = out.one_of(["ok"])


_OK = {"status": "ok"}


@routes.add(
    "GET /healthz",
    "getHealth",
    {200: Answer("The process lives.", Health, _OK.copy)},
    credentials=PUBLIC,
    uses_store=False,
)
def health(instance: Instance, call: Call) -> Reply:
    """Check that the process lives"""
    return json_reply(_OK)


@routes.add("GET /readyz", "getReadiness", {200: Answer("Games can be served.", Health, _OK.copy)}, credentials=PUBLIC)
def readiness(instance: Instance, call: Call) -> Reply:
    """Check that games can be served

    Fails while Redis does not answer or refuses writes, and from the moment that the instance is told to stop.
    """
    if instance.stopping.is_set():
        raise Problem("unavailable", "This instance is stopping.")
    instance.store.check_writable()
    return json_reply(_OK)


@routes.add(
    "GET /metrics",
    "getMetrics",
    {
        200: Answer(
            "Prometheus text, for all workers.", other_media=lambda: {"text/plain": {"schema": {"type": "string"}}}
        )
    },
    credentials=(METRICS_KEY, ADMIN_KEY),
    root_only=True,
)
def read_metrics(instance: Instance, call: Call) -> Reply:
    """Read this instance's metrics"""
    return Reply(200, metrics.exposition(), CONTENT_TYPE_PLAIN_0_0_4)
