"""One ordered `map`, on this process, on all cores or on a Dask cluster.

Tasks carry their data and return their results and notes, so workers need no shared disk.
"""

import os
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sized
from concurrent.futures import Executor, Future
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from functools import cache, partial
from typing import TypeVar

from threadpoolctl import ThreadpoolController

from stylokit.runtime.progress import note, taking_notes, track

T = TypeVar("T")
R = TypeVar("R")

WORTH_PROCESSES = 4.0
"""Seconds of work that repay starting processes, each of which imports the libraries anew."""

_THREAD_VARIABLES = ("OMP", "OPENBLAS", "MKL", "NUMBA")


@dataclass(frozen=True)
class _Pool:
    jobs: int | None = 1  # None is all cores
    cluster: Executor | None = None


_pool: ContextVar[_Pool | None] = ContextVar("pool", default=None)


_libraries = cache(ThreadpoolController)


@contextmanager
def using(
    jobs: int | None, scheduler: str | None = None, modules: Iterable[str] = ()
) -> Iterator[None]:
    """Give `map` so many processes, or a cluster whose workers must have these modules.

    Outside this, it works in place.
    """
    with ExitStack() as stack:
        # Tasks are what runs in parallel. BLAS's threads would only spin between small products.
        stack.enter_context(_libraries().limit(limits=1, user_api="blas"))
        pool = _Pool(jobs)
        if scheduler:
            from stylokit.runtime.cluster import connect

            executor, slots = stack.enter_context(connect(scheduler, set(modules)))
            pool = _Pool(slots, executor)
        stack.callback(_pool.reset, _pool.set(pool))
        yield


def map(
    function: Callable[[T], R], items: Iterable[T], label: str, total: int | None = None
) -> Iterator[R]:
    """Yield `function(item)` in order, holding only a few items at a time.

    `function` and the items must be picklable. Give `total` where the items have no length.
    """
    total = len(items) if isinstance(items, Sized) else total or 0
    done = _map(partial(_alone, function), iter(items), total, _pool.get() or _Pool())
    return _noted(track(done, label, total))


def _map(function: Callable[[T], R], items: Iterator[T], total: int, pool: _Pool) -> Iterator[R]:
    if pool.cluster is not None:
        yield from _window(pool.cluster, function, items, pool.jobs or 1)
        return
    seconds: list[float] = []
    for item in items:
        start = time.perf_counter()
        result = function(item)
        seconds.append(time.perf_counter() - start)
        yield result
        # The first item also pays for imports and compilation, so it is no guide.
        left = total - len(seconds)
        pace = min(seconds[-2:]) if len(seconds) > 1 else 0
        if pool.jobs != 1 and left > 1 and pace * left > WORTH_PROCESSES:
            break
    else:
        return
    from joblib import cpu_count
    from joblib.externals.loky import get_reusable_executor

    jobs = min(pool.jobs or cpu_count(), left)
    threads = str(max(1, (pool.jobs or cpu_count()) // jobs))
    limits = {f"{name}_NUM_THREADS": threads for name in _THREAD_VARIABLES}
    limits = {name: os.environ.get(name, value) for name, value in limits.items()}
    executor = get_reusable_executor(jobs, env=limits)
    try:
        yield from _window(executor, function, items, jobs)
    except KeyboardInterrupt:
        executor.shutdown(wait=False, kill_workers=True)
        raise


def _alone(function: Callable[[T], R], item: T) -> tuple[R, list[str]]:
    """Call a task with no pool of its own, and return its notes with its result."""
    token = _pool.set(None)
    try:
        with taking_notes() as notes:
            return function(item), notes
    finally:
        _pool.reset(token)


def _noted(done: Iterable[tuple[R, list[str]]]) -> Iterator[R]:
    for result, notes in done:
        for text in notes:
            note(text)
        yield result


def _window(
    executor: Executor, function: Callable[[T], R], items: Iterator[T], slots: int
) -> Iterator[R]:
    pending: deque[Future[R]] = deque()
    try:
        for item in items:
            pending.append(executor.submit(function, item))
            if len(pending) > 3 * slots:
                yield pending.popleft().result()
        while pending:
            yield pending.popleft().result()
    finally:
        for future in pending:
            future.cancel()
