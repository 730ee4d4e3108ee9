"""The garbage collector, held back for the length of a run."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collecting_rarely() -> Iterator[None]:
    """The libraries make a million lasting objects. Looking through them costs a third of a
    short run."""
    before = gc.get_threshold()
    gc.set_threshold(before[0] and max(before[0], 500_000))
    try:
        yield
    finally:
        gc.set_threshold(*before)
