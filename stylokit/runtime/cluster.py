"""A Dask cluster as an executor. The scheduler reruns the tasks of a worker that dies."""

import importlib
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager
from importlib.metadata import PackageNotFoundError, version

from stylokit.errors import InputError

PATIENCE = 10
"""Seconds to wait for the scheduler, and again for its first worker."""


@contextmanager
def connect(address: str, modules: set[str]) -> Iterator[tuple[Executor, int]]:
    """Yield an executor and its number of threads, once every worker is found to have the
    same stylokit and these modules."""
    try:
        from distributed import Client
    except ImportError:
        raise InputError('a scheduler needs Dask. In the checkout: pip install ".[dask]"') from None
    try:
        client = Client(address, timeout=PATIENCE, set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"no Dask scheduler answers at {address}: {error}") from None

    # A local function is sent whole, so it runs even on a worker that lacks stylokit.
    def lacks(wanted: str) -> list[str]:
        missing = []
        for module in sorted(modules):
            try:
                importlib.import_module(module)
            except ImportError:
                missing.append(f"the plugin module {module}")
        try:
            return missing if version("stylokit") == wanted else [f"stylokit {wanted}"]
        except PackageNotFoundError:
            return ["stylokit"]

    with client:
        try:
            client.wait_for_workers(1, timeout=PATIENCE)
        except TimeoutError:
            raise InputError(f"the Dask scheduler at {address} has no workers") from None
        if problems := [
            f"the worker {worker} lacks {what}. Install it there."
            for worker, missing in client.run(lacks, version("stylokit")).items()
            for what in missing
        ]:
            raise InputError(*problems)
        yield client.get_executor(pure=False), sum(client.nthreads().values())
