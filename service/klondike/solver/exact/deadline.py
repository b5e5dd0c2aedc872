"""When a search must stop."""

import os
from collections.abc import Callable
from typing import TypeAlias

Clock: TypeAlias = Callable[[], float]  # in seconds


class Deadline:
    def __init__(self, budget_ms: float, clock: Clock) -> None:
        self._clock, self._end = clock, clock() + budget_ms / 1000

    def seconds_left(self) -> float:
        return self._end - self._clock()

    def has_passed(self) -> bool:
        """Call it between slices of work."""
        # Linux lets even a process of low priority keep its core until the next tick, while a move may be waiting.
        if os.getpriority(os.PRIO_PROCESS, 0) > 0:
            os.sched_yield()
        return self.seconds_left() <= 0
