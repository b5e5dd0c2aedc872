"""Handing a result to everything that counts it.

A consumer is a function of a result. It gets each result at least once, so it must recognise a repeat, in the same
atomic step that counts it: by a game that is no longer on its list of open ones, say, or by an id that it has seen.
"""

from collections.abc import Callable
from typing import TypeAlias

from .entries import Result

Consumer: TypeAlias = Callable[[Result], None]


class Consumers(list[Consumer]):
    def deliver(self, result: Result) -> None:
        """One consumer's failure does not keep the result from the others. It is raised afterwards."""
        faults = []
        for consume in self:
            try:
                consume(result)
            except Exception as fault:
                faults.append(fault)
        if faults:
            raise faults[0]
