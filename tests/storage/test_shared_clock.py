"""One source of time, and one of time zones."""

import time
import zoneinfo
from datetime import datetime, timedelta
from types import SimpleNamespace

import pytest

from klondike.infra.storage import shared_clock
from klondike.infra.storage.shared_clock import SharedClock
from klondike.infra.storage.store import StoreDown
from tests.support.servers import wait_until


@pytest.fixture
def machine(monkeypatch):
    """Its clock is five minutes fast."""
    own = SimpleNamespace(fast=300, ticks=0)
    own.time, own.monotonic = lambda: time.time() + own.fast, lambda: time.monotonic() + own.ticks
    monkeypatch.setattr(shared_clock, "time", own)
    return own


def is_true(clock):
    return abs(clock() / 1000 - time.time()) < 60


def test_the_time_is_the_stores_and_reading_it_sends_nothing(store, machine, monkeypatch):
    clock = SharedClock(store)
    assert is_true(clock)
    machine.ticks -= 3600  # The machine sleeps.
    assert is_true(clock)
    monkeypatch.setattr(store, "ask_node", pytest.fail)
    assert is_true(clock)


@pytest.mark.parametrize("backend", ["fakeredis"])
def test_drift_is_corrected(store, machine):
    clock = SharedClock(store)
    clock()
    machine.fast, machine.ticks = 420, 120
    wait_until(lambda: is_true(clock))


@pytest.mark.parametrize("backend", ["fakeredis"])
def test_a_store_that_was_down_at_first_is_asked_at_the_next_reading(store, machine, monkeypatch):
    def down(*_):
        raise StoreDown("Down.")

    clock = SharedClock(store)
    with monkeypatch.context() as patch:
        patch.setattr(store, "ask_node", down)
        assert not is_true(clock)
    assert is_true(clock)


def test_zones_come_from_the_package_alone():
    assert zoneinfo.TZPATH == ()
    assert datetime(2026, 12, 30, tzinfo=zoneinfo.ZoneInfo("America/Vancouver")).utcoffset() == timedelta(hours=-7)
