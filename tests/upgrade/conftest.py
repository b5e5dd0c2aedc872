"""The release of format 2, taken from the repository's history, on the same store as this one."""

import importlib
import importlib.util
import subprocess
import sys
import threading

import pytest

from klondike.upgrade import fence
from tests.support.servers import ADMIN_KEY, PLAYER_SECRET, need
from tests.support.vectors import ROOT
from tests.upgrade.story import UncheckedApi

FORMAT_2 = "0a08a8c"


@pytest.fixture
def backend():
    return "fakeredis"


@pytest.fixture(scope="session")
def format_2_source(tmp_path_factory):
    archive = subprocess.run([need("git"), "archive", FORMAT_2, "service"], cwd=ROOT, capture_output=True, check=False)
    if archive.returncode:
        pytest.skip(f"This copy has no commit {FORMAT_2}: clone the repository with its history")
    folder = tmp_path_factory.mktemp("format-2")
    subprocess.run([need("tar"), "-x", "-C", folder], input=archive.stdout, check=True)
    return folder / "service"


@pytest.fixture(scope="session")
def format_2(format_2_source):
    """Imports one of its modules. Its own imports are all relative, so it works under another name."""
    spec = importlib.util.spec_from_file_location("klondike_format_2", format_2_source / "klondike" / "__init__.py")
    sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    return lambda name: importlib.import_module(f"{spec.name}.{name}")


@pytest.fixture
def make_old(format_2, backend, deployments, redis, clock, tmp_path, monkeypatch):
    """Each call makes another instance of it. Every deal is one whose winning line is known."""
    for tokens in (format_2("core.tokens"), importlib.import_module("klondike.infra.core.tokens")):
        monkeypatch.setattr(tokens, "new_seed", lambda: "bench-2")
    monkeypatch.setattr(fence, "NOTICED_WITHIN_SECONDS", 0)
    settings = format_2("core.settings").Settings(
        admin_key=ADMIN_KEY, player_secret=PLAYER_SECRET, redis_timeout_ms=30_000, pool_size=0, log_level="warning"
    )

    connector = format_2("storage.connections").connector
    connect = (lambda: redis) if backend == "fakeredis" else connector(deployments(backend).url, settings)

    def make():
        store = format_2("storage.store").Store(connect, settings)
        app = format_2("app").create_app(settings, store, tmp_path / "solver", clock=clock, stopping=threading.Event())
        assert app.extensions["klondike"].directory.root_as_last_seen().upgrade.run()
        return UncheckedApi(app)

    return make


@pytest.fixture
def old(make_old):
    return make_old()
