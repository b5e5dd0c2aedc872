"""Taking orders from an instance's workers, and handing them to the solver processes as the schedule says."""

import contextlib
import pickle
import selectors
import socket
import time
from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from .protocol import Outcome
from .runner import Runner
from .schedule import Job, Schedule

# A hint may have to wait for the end of one trial.
TRIAL_SECONDS = 0.08
_SEARCH_NICENESS = 10
_STALLED_WORKER_SECONDS = 1


class SolverDispatcher:
    def __init__(
        self, listener: socket.socket, jobs: Mapping[str, Callable[..., Any]], searchers: int, most_long_jobs: int
    ) -> None:
        self._listener = listener
        self._jobs = jobs
        self._schedule = Schedule(most_long_jobs)
        self._callers: dict[Job, socket.socket] = {}
        # Unlike epoll, poll keeps nothing in the kernel that a fork would share.
        self._selector = selectors.PollSelector()
        self._selector.register(listener, selectors.EVENT_READ, self._accept)
        # The first is the quick one.
        self._runners = [self._new_runner(is_quick=place == 0) for place in range(searchers + 1)]

    def run(self) -> None:
        try:
            while True:
                self._hand_out()
                self._make_way()
                for key, _ in self._selector.select(self._trial_left()):
                    if self._selector.get_map().get(key.fd) is key:  # An earlier event may have closed it.
                        key.data()
                if self._trial_left() == 0:
                    self._end_trial()
        finally:
            for runner in self._runners:
                runner.kill()

    def _accept(self) -> None:
        caller, _ = self._listener.accept()
        caller.settimeout(_STALLED_WORKER_SECONDS)
        self._selector.register(caller, selectors.EVENT_READ, partial(self._take_order, caller))

    def _take_order(self, caller: socket.socket) -> None:
        try:
            with caller.makefile("rb") as reader:
                job = Job(pickle.load(reader))
        except (OSError, EOFError, pickle.UnpicklingError):
            self._close(caller)
            return
        self._callers[job] = caller
        self._selector.modify(caller, selectors.EVENT_READ, partial(self._abandon, job))
        self._queue(job)

    def _queue(self, job: Job) -> None:
        if refused := self._schedule.add(job):
            self._reply(refused, Outcome("refused", refused.used_ms))

    def _hand_out(self) -> None:
        """Hints go to the quick process by choice, and searches to the others, where they need no trial."""
        quick, *searchers = self._runners
        if quick.job is None and (hint := self._schedule.take_hint()):
            quick.start(hint)
        for runner in searchers:
            if runner.job is None and (job := self._schedule.take_search()):
                runner.start(job)
        if quick.job is None and (search := self._schedule.take_untried()):
            quick.start(search)

    def _make_way(self) -> None:
        """A search that nobody waits for gives up its process to one that somebody does, and starts over later."""
        for runner in self._runners[1:]:
            if (job := runner.job) and job.gives_way and self._schedule.needs_a_process():
                self._replace(runner)
                self._queue(job)
                self._hand_out()

    def _trial_left(self) -> float | None:
        quick = self._runners[0]
        if quick.job is None or quick.job.is_hint:
            return None
        return max(0, quick.began + TRIAL_SECONDS - time.monotonic())

    def _end_trial(self) -> None:
        job = self._replace(self._runners[0])
        assert job
        job.is_long = True
        self._queue(job)

    def _collect(self, runner: Runner) -> None:
        answer = runner.answer()
        if answer is None:
            if job := self._replace(runner):
                self._close(self._callers.pop(job))  # The worker sends it once more.
        elif job := self._release(runner):
            self._reply(job, Outcome("done" if answer else "failed", job.used_ms, answer))

    def _abandon(self, job: Job) -> None:
        """A caller sends nothing after its order, so its socket is readable only once it has left."""
        self._close(self._callers.pop(job))
        if runner := next((runner for runner in self._runners if runner.job is job), None):
            self._replace(runner)
        else:
            self._schedule.withdraw(job)

    def _release(self, runner: Runner) -> Job | None:
        job, runner.job, now = runner.job, None, time.monotonic()
        if job:
            self._schedule.stopped(job, round((now - runner.began) * 1000), now)
        return job

    def _replace(self, runner: Runner) -> Job | None:
        """End the process, start another in its place, and return the job that it had."""
        job, place = self._release(runner), self._runners.index(runner)
        self._selector.unregister(runner.link)
        runner.kill()
        self._runners[place] = self._new_runner(is_quick=place == 0)
        return job

    def _new_runner(self, *, is_quick: bool) -> Runner:
        sockets = [key.fileobj for key in self._selector.get_map().values()]
        runner = Runner(self._jobs, 0 if is_quick else _SEARCH_NICENESS, sockets)
        self._selector.register(runner.link, selectors.EVENT_READ, partial(self._collect, runner))
        return runner

    def _reply(self, job: Job, outcome: Outcome) -> None:
        caller = self._callers.pop(job)
        with contextlib.suppress(OSError):
            caller.sendall(pickle.dumps(outcome))
        self._close(caller)

    def _close(self, caller: socket.socket) -> None:
        self._selector.unregister(caller)
        caller.close()
