"""Repeat a random task on the workers, with results that do not depend on how it is split."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

import numpy as np

from stylokit.errors import InputError
from stylokit.runtime import workers

R = TypeVar("R")


def replicate(
    task: Callable[[np.random.Generator], R], times: int, seed: int, label: str, batch: int
) -> list[R]:
    """Return `times` results of `task`, each from its own generator; a worker takes `batch`."""
    if times < 1:
        raise InputError(f"{label}: at least 1 replicate is needed, not {times}.")
    batches = [range(first, min(first + batch, times)) for first in range(0, times, batch)]
    done = workers.map(partial(_run, task, seed), batches, label=label)
    return [result for results in done for result in results]


def _run(task: Callable[[np.random.Generator], R], seed: int, numbers: range) -> list[R]:
    return [task(np.random.default_rng([seed, number])) for number in numbers]
