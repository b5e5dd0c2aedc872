"""When simulated players' moves reach the server, for benchmarks.signals."""

from collections.abc import Callable, Iterable, Sequence
from math import log
from random import Random
from typing import NamedTuple

from klondike.engine.actions import FOUNDATION
from klondike.fairplay import timing
from klondike.fairplay.sightings import AttemptStep


class Link(NamedTuple):
    round_trip_ms: tuple[int, int]  # each player's usual one lies between these
    jitter: float
    outage_chance: float = 0  # for each request, that it must wait 3 to 60 s for the link to return
    waits: bool = False  # the app takes no move until the last is answered, where others queue them


LINKS = {
    "fast": Link((10, 80), 0.2),
    "slow": Link((400, 2500), 0.3),
    "slow, with no queue": Link((400, 2500), 0.05, waits=True),
    "often offline": Link((50, 600), 0.5, outage_chance=0.15),
}


class _Connection:
    """One request is under way at a time, and the next holds all that has queued meanwhile."""

    def __init__(self, link: Link, chance: Random) -> None:
        self._link, self._chance = link, chance
        self._usual_ms = chance.uniform(*link.round_trip_ms)
        self._queued = 0
        self._sends_at = self._free_at = 0.0
        self._answered_at: list[float] = []
        self.times = b""

    def act(self, now: float) -> None:
        if self._queued and self._sends_at <= now:
            self.send()
        if not self._queued:
            is_down = self._chance.random() < self._link.outage_chance
            self._sends_at = max(now, self._free_at) + is_down * self._chance.uniform(3000, 60_000)
        self._queued += 1

    def send(self) -> None:
        out, back = (self._usual_ms / 2 * self._chance.lognormvariate(0, self._link.jitter) for _ in range(2))
        self.times = timing.add(self.times, round(self._sends_at + out), self._queued)
        self._free_at = self._sends_at + out + back
        self._answered_at += [self._free_at] * self._queued
        self._queued = 0

    def answer_to(self, action: int) -> float:
        if action >= len(self._answered_at):
            self.send()
        return self._answered_at[action]


def as_a_person(steps: Sequence[AttemptStep], link: Link, chance: Random) -> bytes:
    """Pauses are log-normal. Each player's median is 0.45 to 3 s, and half of the apps play the last cards up."""
    median_ms, spread = 450 * (3000 / 450) ** chance.random(), chance.uniform(0.3, 0.8)
    plays_up = chance.random() < 0.5
    connection, now = _Connection(link, chance), 0.0
    shown_by: dict[int, int] = {}
    for index, step in enumerate(steps):
        awaited = [shown_by[card] for card in step.uses if card in shown_by] + [index - 1] * (link.waits and index > 0)
        now = max([now, *map(connection.answer_to, awaited)])
        pause = chance.lognormvariate(log(median_ms), spread)
        if plays_up and step.action.to == FOUNDATION and not any(step.layout.down):
            now += 120
        else:
            now += max(250, pause) if step.action.type == "move" else max(100, pause / 2)
        connection.act(now)
        shown_by.update(dict.fromkeys(step.shows, index))
    connection.send()
    return connection.times


def _sent(requests: Iterable[tuple[float, int]]) -> bytes:
    times, now = b"", 0.0
    for pause_ms, actions in requests:
        now += pause_ms
        times = timing.add(times, round(now), actions)
    return times


def _in_one_request(count: int, chance: Random) -> bytes:
    return _sent([(chance.uniform(19_000, 300_000), count)])


def _in_tens(count: int, chance: Random) -> bytes:
    return _sent((chance.uniform(3000, 20_000), min(10, count - start)) for start in range(0, count, 10))


def _flat_out_after_a_wait(count: int, chance: Random) -> bytes:
    return _sent([(chance.uniform(0, 120_000), 1), *[(chance.uniform(10, 120), 1) for _ in range(count - 1)]])


def _on_a_timer(count: int, chance: Random) -> bytes:
    sleep_ms = chance.uniform(300, 3000)
    return _sent((sleep_ms + chance.uniform(10, 80), 1) for _ in range(count))


SCRIPTS: dict[str, Callable[[int, Random], bytes]] = {
    "all in one request": _in_one_request,
    "ten moves a request": _in_tens,
    "flat out after a wait": _flat_out_after_a_wait,
    "on a timer": _on_a_timer,
}
