"""The solver processes of a real instance."""

import os
import re
import signal
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.api import Api
from tests.support.servers import ADMIN_KEY, Instance, wait_until

RECORD = {"seed": "bench-2", "budget_ms": 10_000}


@pytest.fixture(scope="module")
def instance(tmp_path_factory):
    with Instance(tmp_path_factory.mktemp("solver"), pool_size=1, path="", rate_limits="off") as running:
        yield running


def test_a_call_made_while_the_solver_starts_waits(instance):
    assert Api(instance.url).post("/v1/solutions", RECORD)["verdict"] == "winnable"


def test_the_pool_fills_by_itself_even_without_redis(instance):
    api = Api(instance.url)
    full = 'klondike_pool_deals{difficulty="hard",variant="classic"} 1.0'
    wait_until(lambda: full in api.get("/metrics", token=ADMIN_KEY).text, 120)
    assert api.get("/v1/series/daily/today")["winnable"]


def test_50_hints_at_once_wait_for_a_stopped_solver_while_moves_go_on_and_outlive_its_crash(instance):
    api, (dispatcher, runners) = Api(instance.url), instance.solvers()
    game = api.deal()
    os.kill(dispatcher, signal.SIGSTOP)
    with ThreadPoolExecutor(50) as pool:
        try:
            calls = [pool.submit(game.post, "/hints") for _ in range(50)]
            wait_until(lambda: re.search(r"klondike_solver_queue 5[01]", api.get("/metrics", token=ADMIN_KEY).text))
            assert api.deal().play("d").status == 200
        finally:
            os.kill(dispatcher, signal.SIGKILL)
        assert [call.result().status for call in calls] == [200] * 50
    wait_until(lambda: not instance.processes().keys() & {dispatcher, *runners})
