import contextlib
import functools
import gc
import inspect
import os
import threading
from dataclasses import replace
from datetime import datetime

import pytest
from hypothesis import HealthCheck, settings
from werkzeug.routing import Rule

from klondike.app import create_app
from klondike.infra.core.settings import Settings
from klondike.infra.solver_pool.client import Solver
from klondike.infra.storage.connections import connector, in_memory
from klondike.infra.storage.store import Store
from klondike.server.serve import private_folder
from klondike.server.solvers import solver_processes
from tests.support.api import Api
from tests.support.servers import ADMIN_KEY, PLAYER_SECRET, RedisCluster, RedisSentinels, RedisServer

settings.register_profile("seeded", derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
settings.load_profile("seeded")

# The time-out is long so that a busy machine fails no test.
SETTINGS = Settings(
    admin_key=ADMIN_KEY, player_secret=PLAYER_SECRET, redis_timeout_ms=30_000, pool_size=0, log_level="warning"
)


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="Only the engine's tests and those that run on fakeredis.")


def pytest_collection_modifyitems(config, items):
    if config.getoption("--quick"):
        config.hook.pytest_deselected(items=[item for item in items if not _is_quick(item)])
        items[:] = filter(_is_quick, items)


def pytest_collection_finish():
    # What has been imported and collected lives to the end, so the collector need not walk it again and again.
    gc.freeze()
    gc.set_threshold(20_000)


def _is_quick(item):
    if item.get_closest_marker("slow") or {"instance", "browser"} & set(item.fixturenames):
        return False
    if "backend" not in item.fixturenames:
        return item.path.parent.name == "engine"
    if hasattr(item, "callspec") and "backend" in item.callspec.params:
        return item.callspec.params["backend"] == "fakeredis"
    return inspect.unwrap(item._fixtureinfo.name2fixturedefs["backend"][-1].func)() == "fakeredis"


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"A skip fails in CI: {report.longrepr}"
    return report


class Clock:
    def __init__(self):
        self.set("2031-05-14T12:00:00Z")

    def __call__(self):
        return self.now

    def set(self, instant):
        self.now = int(datetime.fromisoformat(instant).timestamp() * 1000)

    def advance(self, seconds):
        self.now += round(seconds * 1000)


@pytest.fixture(scope="session", autouse=True)
def routes_without_builders():
    """Werkzeug compiles two URL builders for each route. Nothing here uses them, and they are slow to make."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Rule, "_compile_builder", lambda rule, append_unknown=True: lambda *_: None)
        yield


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture(scope="session")
def running_deployments(tmp_path_factory):
    """Each kind of Redis, started when first asked for."""
    kinds = {"redis": RedisServer, "cluster": RedisCluster, "sentinel": RedisSentinels}
    running = {}

    def deployment(kind):
        if kind not in running:
            running[kind] = kinds[kind](tmp_path_factory.mktemp(kind))
        return running[kind]

    yield deployment
    for started in running.values():
        started.stop()


@pytest.fixture
def deployments(running_deployments):
    """Tests share each deployment, so it is emptied when a test first asks for it."""

    @functools.cache
    def emptied(kind):
        deployment = running_deployments(kind)
        with connector(deployment.url, SETTINGS)() as client:
            client.flushall()
        return deployment

    return emptied


class SolverOnDemand:
    def __init__(self, stack):
        self.stack = stack
        self.folder = stack.enter_context(private_folder())
        self.address = self.folder / "solver.sock"
        self.lock = threading.Lock()

    def start(self):
        with self.lock:
            if not self.address.exists():
                self.stack.enter_context(solver_processes(self.folder, 1, 64))
        return self.address


@pytest.fixture(scope="session")
def solver_on_demand():
    """Real solver processes, which start only when something first asks them."""
    with contextlib.ExitStack() as stack:
        solver, exchange = SolverOnDemand(stack), Solver._exchange

        def starting_first(client, request):
            if client._address == str(solver.address):
                solver.start()
            return exchange(client, request)

        stack.enter_context(pytest.MonkeyPatch.context()).setattr(Solver, "_exchange", starting_first)
        yield solver


@pytest.fixture
def solver(solver_on_demand):
    """The address of real solver processes."""
    return solver_on_demand.start()


@pytest.fixture(params=["fakeredis", "cluster"])
def backend(request):
    """Override this with one name where the kind of store cannot matter, or with all four where it does."""
    return request.param


@pytest.fixture
def store_settings(backend):
    return replace(SETTINGS, wait_replicas=1 if backend == "sentinel" else None)


@pytest.fixture
def redis(backend, deployments, store_settings):
    """A client of an empty store. Afterwards, every key in it must expire."""
    client = (in_memory() if backend == "fakeredis" else connector(deployments(backend).url, store_settings))()
    client.flushall()
    yield client
    assert [key for key in client.scan_iter(count=1000) if client.pttl(key) == -1] == []
    client.close()


@pytest.fixture
def store(redis, store_settings):
    return Store(lambda: redis, store_settings)


@pytest.fixture
def make_api(store, solver_on_demand, clock, store_settings):
    """Each call makes another instance on the same store. Keywords are settings."""
    stopping = threading.Event()
    yield lambda **changes: Api(
        create_app(replace(store_settings, **changes), store, solver_on_demand.address, clock=clock, stopping=stopping)
    )
    stopping.set()


@pytest.fixture
def api(make_api):
    return make_api()
