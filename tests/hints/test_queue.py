"""The order in which the solver takes jobs."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from klondike.infra.core.errors import Problem
from klondike.infra.solver_pool.client import Solver
from klondike.infra.solver_pool.protocol import Order
from klondike.infra.solver_pool.schedule import MOST_SHORT_JOBS, Job, Schedule
from klondike.server.serve import private_folder
from tests.support.servers import wait_until


def job(caller, site="", name="solve", *, is_long=False, can_wait=False):
    return Job(Order(site, caller, can_wait, name, 10_000, b""), is_long)


def queued(*jobs, most=16):
    schedule = Schedule(most)
    assert [schedule.add(one) for one in jobs] == [None] * len(jobs)
    return schedule


def served(schedule, take, ms=1000):
    order = []
    while taken := take():
        order.append(taken.order[:2])
        schedule.stopped(taken, ms, 0)
    return order


def test_a_caller_has_one_long_search_at_a_time_on_all_sites_together():
    first, second, other = job("ann"), job("ann", "news"), job("bob")
    schedule = queued(first, second, other)
    assert [schedule.take_search() for _ in range(3)] == [first, other, None]
    schedule.stopped(first, 10, 0)
    assert schedule.take_search() is second


@pytest.mark.parametrize(("name", "take"), [("solve", Schedule.take_search), ("fair_hint", Schedule.take_hint)])
def test_time_is_shared_by_site_and_then_by_caller(name, take):
    crowded = [job(caller, "big", name) for caller in ("ann", "ann", "bob", "cy")]
    schedule = queued(*crowded, job("dee", "small", name), job("dee", "small", name))
    callers = [caller for _, caller in served(schedule, lambda: take(schedule))]
    assert callers == ["ann", "dee", "bob", "dee", "cy", "ann"]


def test_a_site_that_holds_one_process_does_not_get_the_next_too():
    schedule = queued(job("ann", "big"), job("bob", "big"), job("cy", "small"))
    assert [schedule.take_search().order.site for _ in range(3)] == ["big", "small", "big"]


def test_old_use_is_forgotten():
    schedule = queued(job("ann"), job("bob"))
    schedule.stopped(schedule.take_search(), 10_000, 0)
    schedule.stopped(schedule.take_search(), 10, 3600)
    for one in (job("bob"), job("ann")):
        schedule.add(one)
    assert schedule.take_search().order.caller == "ann"


def test_a_full_queue_refuses_whoever_fills_it_and_not_the_newcomer():
    greedy = [job(caller, "big", is_long=True) for caller in ("ann", "ann", "bob")]
    schedule = queued(*greedy, most=3)
    assert schedule.add(job("cy", "small", is_long=True)) is greedy[1]
    assert schedule.add(more := job("ann", "big", is_long=True)) is more


def test_opening_a_day_is_never_refused_and_goes_first_and_filling_the_pool_goes_last():
    hints = [job("ann", name="fair_hint") for _ in range(MOST_SHORT_JOBS)]
    filling, search, day = job(None, can_wait=True), job("bob", is_long=True), job(None, is_long=True)
    schedule = queued(filling, *hints, search, day, most=1)
    assert schedule.add(job("ann", name="fair_hint"))
    assert schedule.take_untried() is None
    assert [schedule.take_search() for _ in range(3)] == [day, search, hints[0]]
    for hint in hints[1:]:
        schedule.withdraw(hint)
    assert schedule.take_search() is filling


# A real dispatcher, whose searches last until the test lets them end.
DISPATCHER = """
import os, pathlib, signal, socket, sys, time
from klondike.infra.solver_pool import dispatcher

def solve(budget_ms, gate):
    with open(f"{gate}.starts", "a") as starts:
        starts.write(".")
    while not gate.exists():
        time.sleep(0.005)
    return gate.name

jobs = {"solve": solve, "fair_hint": lambda _: "hint", "fail": lambda _: 1 / 0, "die": lambda _: os._exit(1)}
signal.signal(signal.SIGTERM, signal.default_int_handler)
dispatcher.TRIAL_SECONDS = 1  # so that a short search is short on a busy machine too
dispatcher.SolverDispatcher(socket.create_server(sys.argv[1], family=socket.AF_UNIX), jobs, 1, 1).run()
"""


class Ledger(list):
    def spend(self, name, caller, cost):
        self.append(cost)


@pytest.fixture
def dispatcher():
    with private_folder() as folder:
        process = subprocess.Popen([sys.executable, "-c", DISPATCHER, folder / "s"], stderr=subprocess.DEVNULL)
        wait_until((folder / "s").exists)
        yield folder / "s"
        process.terminate()
        process.wait()


def test_with_every_long_slot_busy_hints_and_short_searches_are_answered(dispatcher, tmp_path):
    solver = Solver(dispatcher, Ledger())

    def begin(caller):
        call = pool.submit(solver.ask, caller, "solve", 10_000, tmp_path / caller)
        wait_until((tmp_path / f"{caller}.starts").exists)
        return call

    with ThreadPoolExecutor(3) as pool:
        try:
            running, waiting = begin("ann"), begin("bob")
            with pytest.raises(Problem) as refusal:
                begin("cy").result()
            assert "queue is full" in refusal.value.detail
            assert solver.ask("ann", "fair_hint", 100) == "hint"
            assert solver.ask(None, "solve", 5000, tmp_path) == tmp_path.name
            assert not running.done()
        finally:
            for caller in ("ann", "bob", "cy"):
                (tmp_path / caller).touch()
        assert (running.result(), waiting.result()) == ("ann", "bob")
    assert [(tmp_path / f"{caller}.starts").read_text() for caller in ("ann", "bob")] == [".", ".."]


def test_a_search_that_can_wait_gives_way_to_a_days_opening_and_starts_over(dispatcher, tmp_path):
    solver, par, day = Solver(dispatcher, Ledger()), tmp_path / "par", tmp_path / "day"
    with ThreadPoolExecutor(2) as pool:
        try:
            idle = pool.submit(solver.ask_when_idle, "solve", 3000, par)
            wait_until((tmp_path / "par.starts").exists)
            opening = pool.submit(solver.ask, None, "solve", 10_000, day)
            starts = tmp_path / "day.starts"
            wait_until(lambda: starts.exists() and starts.read_text() == "..")  # its trial, and then in earnest
            day.touch()
            assert (opening.result(), idle.done()) == ("day", False)
        finally:
            day.touch()
            par.touch()
        assert (idle.result(), (tmp_path / "par.starts").read_text()) == ("par", "..")


@pytest.mark.parametrize("name", ["fail", "die"])
def test_a_job_that_fails_or_kills_its_process_fails_alone_and_is_refunded(dispatcher, name):
    solver = Solver(dispatcher, ledger := Ledger())
    with pytest.raises(Problem) as failure:
        solver.ask("ann", name, 10_000)
    assert "failed on this request" in failure.value.detail
    assert (ledger[0], sum(ledger) < 5000) == (10_000, True)
    assert solver.ask("ann", "fair_hint", 100) == "hint"
