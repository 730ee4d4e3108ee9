"""What a process or a call costs. It needs a POSIX system."""

import os
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from tempfile import TemporaryFile

ENOUGH_SECONDS = 8.0
"""A measure is the best of three runs, or of as many as fit in this time."""

# A child inherits its parent's peak memory, so a small process starts it and reports.
_LAUNCHER = """
import os, subprocess, sys
_, status, used = os.wait4(subprocess.Popen(sys.argv[1:]).pid, 0)
print("\\n", used.ru_utime + used.ru_stime, used.ru_maxrss)
sys.exit(os.waitstatus_to_exitcode(status))
"""


@dataclass(frozen=True)
class Cost:
    """CPU time, wall time, the largest process's peak memory, and what was printed."""

    cpu: float
    wall: float
    megabytes: float = 0
    output: str = ""

    def __str__(self) -> str:
        return f"{self.cpu:.3g} s" + f", {self.megabytes:,.0f} MB" * (self.megabytes > 0)


def best(once: Callable[[], Cost]) -> Cost:
    """Return the least CPU time of a few runs."""
    costs = [once()]
    while len(costs) < 3 and sum(cost.wall for cost in costs) < ENOUGH_SECONDS:
        costs.append(once())
    return min(costs, key=lambda cost: cost.cpu)


def process(*command: object) -> Cost:
    """Measure a whole process, with the workers that it starts."""

    def once() -> Cost:
        start = time.perf_counter()
        with TemporaryFile("w+") as errors:
            launch = [sys.executable, "-c", _LAUNCHER, *map(str, command)]
            done = subprocess.run(launch, stdout=subprocess.PIPE, stderr=errors, encoding="utf-8")
            if done.returncode:
                errors.seek(0)
                raise RuntimeError(f"{command} failed:\n{errors.read()}")
        output, cpu, peak = f"_{done.stdout}".rsplit(maxsplit=2)
        megabytes = int(peak) / (2**20 if os.uname().sysname == "Darwin" else 2**10)
        return Cost(float(cpu), time.perf_counter() - start, megabytes, output[1:])

    return best(once)


def call(function: Callable[[], object]) -> Cost:
    """Measure a call in this process."""

    def once() -> Cost:
        cpu, wall = time.process_time(), time.perf_counter()
        function()
        return Cost(time.process_time() - cpu, time.perf_counter() - wall)

    return best(once)


def stylokit(*arguments: object) -> Cost:
    """Measure a command, with no cache and no report."""
    plain = ["--no-cache", "--overwrite", "--out"]
    plain += ["table.csv"] if arguments[0] == "count" else ["out", "--no-report", "--json"]
    return process(sys.executable, "-m", "stylokit", *arguments, *plain)
