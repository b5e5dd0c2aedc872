import subprocess

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support.servers import ADMIN_KEY, PLAYER_SECRET, Instance, RedisServer, need
from tests.support.vectors import ROOT

PATIENCE_MS = 60_000


@pytest.fixture(scope="package")
def running(tmp_path_factory):
    """A service and its Redis, as the environment that support.js reads."""
    folder = tmp_path_factory.mktemp("client")
    redis = RedisServer(folder)
    with Instance(folder, redis_url=redis.url, redis_timeout_ms=30_000, rate_limits="off") as instance:
        keys = {"ADMIN_KEY": ADMIN_KEY, "PLAYER_SECRET": PLAYER_SECRET}
        yield {"SERVICE": instance.url, "REDIS_PORT": str(redis.port), **keys}
    redis.stop()


@pytest.fixture(scope="module")
def browser():
    program = need("chromium-headless-shell")
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])


@pytest.fixture(scope="package")
def app(tmp_path_factory):
    """An empty project that has installed the package, with no registry at hand."""
    folder = tmp_path_factory.mktemp("app")
    (folder / "package.json").write_text('{"type": "module"}')

    def npm(*arguments):
        command = [need("npm"), *arguments, "--offline", "--silent", "--no-audit", "--cache", folder / "cache"]
        return subprocess.check_output(command, cwd=folder, text=True).strip()

    npm("install", npm("pack", ROOT))
    return folder
