"""How many workers and solvers fit the cores and memory that this process may use."""

import contextlib
import math
import os
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

_MOST_WORKERS, _MOST_SOLVERS = 4, 2
# The first process, the supervisors and the solver's code; a worker with its cache full; a search at its largest.
_FIXED_MIB, _WORKER_MIB, _SOLVER_MIB = 200, 120, 165


class Resources(NamedTuple):
    cores: float
    memory_mib: float

    @property
    def solvers(self) -> int:
        fitting = (self.memory_mib - _FIXED_MIB) / (_SOLVER_MIB + _WORKER_MIB)
        return max(1, int(min(_MOST_SOLVERS, math.ceil(self.cores), fitting)))

    def workers(self, solvers: int) -> int:
        fitting = (self.memory_mib - _FIXED_MIB - solvers * _SOLVER_MIB) / _WORKER_MIB
        return max(1, int(min(_MOST_WORKERS, math.ceil(self.cores), fitting)))


def available(root: Path = Path("/")) -> Resources:
    """The least of what the machine has and what this process's control groups allow, in either version of those."""
    cores = [float(len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1)]
    memory = [os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")]
    for group in _control_groups(root):
        memory += _numbers(group, "memory.max", "memory.limit_in_bytes")
        match _numbers(group, "cpu.max", "cpu.cfs_quota_us", "cpu.cfs_period_us"):
            case [quota, period]:
                cores.append(quota / period)
    return Resources(min(cores), min(memory) / 2**20)


def _control_groups(root: Path) -> Iterator[Path]:
    """With those above them. A container sees its own at the top."""
    with contextlib.suppress(OSError):
        for line in (root / "proc/self/cgroup").read_text().splitlines():
            _, controllers, name = line.split(":", 2)
            own = Path(name.lstrip("/"))
            yield from (root / "sys/fs/cgroup" / controllers / group for group in (own, *own.parents))


def _numbers(group: Path, *names: str) -> list[int]:
    """No limit is written as max or -1."""
    words = []
    for name in names:
        with contextlib.suppress(OSError):
            words += (group / name).read_text().split()
    return [int(word) for word in words if word.isdigit()]
