"""Prometheus metrics. `klondike serve` sets PROMETHEUS_MULTIPROC_DIR before this is imported, so workers add up."""

import os

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest, multiprocess

_own = CollectorRegistry()
_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 2.5, 10)

REQUESTS = Counter("klondike_requests", "Requests answered.", ["operation", "status"], registry=_own)
LATENCY = Histogram("klondike_request_seconds", "Time to answer.", ["operation"], buckets=_BUCKETS, registry=_own)
GAMES_DEALT = Counter("klondike_games_dealt", "Solo games created.", ["variant"], registry=_own)
GAMES_ENDED = Counter("klondike_games_ended", "Solo games ended.", ["end_reason"], registry=_own)
STREAMS = Gauge("klondike_streams", "Open streams.", multiprocess_mode="livesum", registry=_own)
SOCKETS = Gauge("klondike_sockets", "Open WebSockets.", multiprocess_mode="livesum", registry=_own)
SOLVER_QUEUE = Gauge(
    "klondike_solver_queue", "Solver calls waiting or running.", multiprocess_mode="livesum", registry=_own
)
POOL = Gauge(
    "klondike_pool_deals",
    "Winnable deals in the pool.",
    ["variant", "difficulty"],
    multiprocess_mode="livemostrecent",
    registry=_own,
)
SETTLER_BACKLOG = Gauge(
    "klondike_settler_backlog",
    "Games, matches and other chores that are due and not yet taken up, for all instances.",
    multiprocess_mode="livemostrecent",
    registry=_own,
)
SETTLER_FAILURES = Counter(
    "klondike_settler_failures", "Tries at a chore that left it pending.", ["kind"], registry=_own
)
WEBHOOK_ATTEMPTS = Counter("klondike_webhook_attempts", "Attempts to deliver a notice.", ["outcome"], registry=_own)


def exposition() -> bytes:
    if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
        return generate_latest(_own)
    registry = CollectorRegistry()
    multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)
