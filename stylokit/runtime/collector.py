"""The garbage collector, held back for the length of a run."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def collecting_rarely() -> Iterator[None]:
    """The libraries make a million lasting objects. Looking through them costs a third of a
    short run."""
    before, modules = gc.get_threshold(), len(sys.modules)
    gc.set_threshold(before[0] and max(before[0], 500_000))
    try:
        yield
    finally:
        if len(sys.modules) > modules and not gc.get_freeze_count():
            gc.freeze()  # with the next line, this ages them all without a look
            gc.unfreeze()
        gc.set_threshold(*before)
