"""What Linux says about a process, and which core it runs on."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple


class Cpu(NamedTuple):
    """Seconds, over all of a process's threads."""

    user: float
    kernel: float

    @property
    def total(self) -> float:
        return self.user + self.kernel

    def since(self, earlier: "Cpu") -> "Cpu":
        return Cpu(self.user - earlier.user, self.kernel - earlier.kernel)


def cpu(pid: int) -> Cpu:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return Cpu(*(int(ticks) / os.sysconf("SC_CLK_TCK") for ticks in fields[11:13]))


def resident_kib(pid: int) -> int:
    return int(Path(f"/proc/{pid}/smaps_rollup").read_text().partition("Rss:")[2].split()[0])


@contextmanager
def apart(pid: int) -> Iterator[None]:
    """Gives that process one core and this process another, if there are two."""
    cores = os.sched_getaffinity(0)
    for thread in Path(f"/proc/{pid}/task").iterdir():
        os.sched_setaffinity(int(thread.name), {max(cores)})
    os.sched_setaffinity(0, {min(cores)})
    try:
        yield
    finally:
        os.sched_setaffinity(0, cores)
