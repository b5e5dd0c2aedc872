"""One application on a real Redis, and one browser. Each test has a site of its own."""

import itertools

import pytest

from tests.conftest import Clock
from tests.outbound.listener import Listener
from tests.support.servers import ADMIN_KEY, RedisServer
from tests.web.conftest import browser, new_page  # noqa: F401

from .served import served
from .site import WINDOW, Console, Site

_numbers = itertools.count(1)


class CreepingClock(Clock):
    """The log orders changes by their millisecond, so no two may share one."""

    def __call__(self):
        self.now += 1
        return self.now


@pytest.fixture(scope="package")
def clock():
    return CreepingClock()


@pytest.fixture(scope="package")
def root(tmp_path_factory, solver_on_demand, clock):
    redis = RedisServer(tmp_path_factory.mktemp("console"))
    try:
        with served(redis.url, solver_on_demand.address, clock) as (api, url):
            yield Site(api, url, ADMIN_KEY)
    finally:
        redis.stop()


@pytest.fixture
def site(root, clock):
    clock.set("2031-05-14T12:00:00Z")
    name = f"site-{next(_numbers)}"
    made = root.call("PUT", f"/v1/sites/{name}", {})
    return Site(root.api.at_site(name), f"{root.url}/sites/{name}", made["admin_key"], made["player_secret"])


@pytest.fixture
def console_of(new_page):  # noqa: F811
    def sign_in(site, **options):
        page = new_page(**{"viewport": WINDOW, "timezone_id": "Europe/Paris", **options})
        page.goto(f"{site.url}/admin#key={site.key}")
        page.get_by_role("heading", name="Today").wait_for()
        return Console(page)

    return sign_in


@pytest.fixture
def console(console_of, site):
    return console_of(site)


@pytest.fixture
def listener():
    with Listener() as running:
        yield running
