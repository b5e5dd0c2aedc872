"""The due list is fair between sites, and costs nothing while nothing is due."""

import threading

import pytest

from klondike.infra.storage.announcements import Announcements
from klondike.infra.storage.keys import Keys
from klondike.infra.storage.keyspace import Keyspace
from klondike.results import due as due_module
from klondike.results.due import DueList, Item
from tests.support.servers import wait_until


@pytest.fixture
def stopping():
    yield (event := threading.Event())
    event.set()


@pytest.fixture
def due(store, clock, stopping, monkeypatch):
    monkeypatch.setattr(due_module, "SHARDS", 1)
    return DueList(Keyspace(store, Keys("k:"), clock), Announcements(store, stopping, 30))


def take(due, most):
    claims = due.claim(0, most, 10_000)
    for claim in claims:
        due.release(claim, None)
    return [str(claim.item) for claim in claims]


def test_sites_take_turns_and_each_keeps_its_own_order(due, redis, clock):
    for number in range(60):
        due.put(Item("flood", "game", f"{number:02}"), clock() - 100 + number)
    due.put(Item("", "game", "amid"), clock() - 70)
    taken = take(due, 4)
    assert " game amid" in taken
    for number in range(3):
        due.put(Item("late", "game", str(number)), clock())
    taken += (following := take(due, 7))
    assert sum(item.startswith("late") for item in following) == 3
    while more := take(due, 10):
        taken += more
    assert [item for item in taken if item.startswith("flood")] == [f"flood game {number:02}" for number in range(60)]
    assert list(redis.scan_iter()) == []


class Watcher:
    """Stands in for the event that stops a watch, so that the test sees each of its pauses."""

    def __init__(self, due, stopping):
        self.pauses, self.taken, self._due, self._stopping = 0, [], due, stopping
        threading.Thread(target=self._run, daemon=True).start()

    def _run(self):
        for _ in self._due.watch(self, 0.001):
            self.taken += take(self._due, 10)

    def wait(self, seconds):
        self.pauses += 1
        return self._stopping.wait(seconds)

    def idle(self):
        enough = self.pauses + 30
        wait_until(lambda: self.pauses > enough)


def test_a_watcher_asks_nothing_at_rest_and_still_misses_nothing(due, store, redis, clock, stopping, monkeypatch):
    looks, read_many = [], store.read_many
    monkeypatch.setattr(store, "read_many", lambda commands: looks.extend(commands) or read_many(commands))
    watcher = Watcher(due, stopping)
    wait_until(lambda: due._announcements.heard("k:due:{0}"))
    watcher.idle()
    looks.clear()
    due.put(Item("", "game", "distant"), clock() + 3_600_000)
    clock.advance(100)
    watcher.idle()
    assert looks == []

    due.put(Item("", "game", "soon"), clock() + 2000)
    wait_until(lambda: looks)
    watcher.idle()
    assert (len(looks), watcher.taken) == (1, [])
    clock.advance(2)
    wait_until(lambda: watcher.taken == [" game soon"])
    clock.advance(3498)
    wait_until(lambda: watcher.taken == [" game soon", " game distant"])
