"""What a run says along the way: progress on standard error, and notes for its result."""

import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from typing import TypeVar

T = TypeVar("T")
QUIET_SECONDS = 2.0
LOG_SECONDS = 30.0

_notes: ContextVar[list[str] | None] = ContextVar("notes", default=None)
_tracking = ContextVar("tracking", default=False)


@contextmanager
def taking_notes() -> Iterator[list[str]]:
    """Collect the notes of one run."""
    notes: list[str] = []
    token = _notes.set(notes)
    try:
        yield notes
    finally:
        _notes.reset(token)


def note(text: str) -> None:
    """Tell the reader of the result something, once."""
    notes = _notes.get()
    if notes is not None and text not in notes:
        notes.append(text)


def track(items: Iterable[T], label: str, total: int | None) -> Iterator[T]:
    """Yield the items. Once the work proves long, show its progress and any time remaining."""
    if _tracking.get():
        yield from items
        return
    start = logged = time.monotonic()
    bar = None
    with ExitStack() as stack:
        _tracking.set(True)
        stack.callback(_tracking.set, False)
        for done, item in enumerate(items, 1):
            now = time.monotonic()
            if bar is None and now - start > QUIET_SECONDS and done != total:
                from rich.console import Console
                from rich.progress import Progress

                console = Console(stderr=True)
                live = console.is_terminal or console.is_jupyter
                bar = Progress(console=console, transient=True, redirect_stdout=False)
                task = bar.add_task(label, total=total)
                if live:
                    stack.enter_context(bar)
            if bar is not None:
                bar.update(task, completed=done)
                if not live and now - logged > LOG_SECONDS:
                    logged, rest = now, "so far"
                    if total:
                        rest = (
                            f"of {total}, about {(now - start) * (total - done) / done:.0f} s left"
                        )
                    print(f"{label}: {done} {rest}", file=sys.stderr)
            yield item
