"""Arrays on disk, found by a hash of all that they depend on.

An entry is a NumPy `.npz` file, whose checksums reveal damage. It appears whole or not at all,
and a cache that cannot be written is only slower.
"""

import hashlib
import json
import os
import uuid
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

Arrays: TypeAlias = Mapping[str, NDArray[Any]]

FORMAT = 1
MOST_BYTES = 2 << 30
"""The size to which a shelf is trimmed after a run, least recently used first."""

_written: ContextVar[set[str] | None] = ContextVar("written", default=None)


def folder() -> Path:
    """Return where the cache is: `STYLOKIT_CACHE`, or the user's cache folder."""
    return Path(os.environ.get("STYLOKIT_CACHE") or user_cache_path("stylokit", appauthor=False))


@contextmanager
def using(enabled: bool) -> Iterator[None]:
    """Turn the cache on for one run. Outside this, it is off."""
    shelves: set[str] = set()
    token = _written.set(shelves if enabled else None)
    try:
        yield
    finally:
        _written.reset(token)
        for shelf in shelves:
            _trim(shelf)


def enabled() -> bool:
    """Return whether this run uses the cache."""
    return _written.get() is not None


def key(*parts: object) -> str:
    """Return the hash of plain data."""
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()


def load(shelf: str, name: str) -> Arrays | None:
    """Return an entry, or None if it is missing or damaged."""
    if not enabled():
        return None
    path = _shelf(shelf) / f"{name}.npz"
    try:
        with path.open("rb") as file, np.load(file, allow_pickle=False) as archive:
            arrays = dict(archive)
            whole = arrays.pop("entry").tolist() == [name, *sorted(arrays)]
    except Exception:  # damage shows as any of a dozen errors, and all mean the same
        return None
    with suppress(OSError):
        path.touch()
    return arrays if whole else None


def store(shelf: str, name: str, arrays: Arrays) -> None:
    """Save an entry."""
    if (shelves := _written.get()) is None:
        return
    shelves.add(shelf)
    draft = _shelf(shelf) / f"{uuid.uuid4().hex}.draft"
    contents: dict[str, Any] = {**arrays, "entry": np.array([name, *sorted(arrays)])}
    with suppress(OSError):
        try:
            draft.parent.mkdir(parents=True, exist_ok=True)
            with draft.open("wb") as file:
                np.savez(file, **contents)
            draft.replace(draft.with_name(f"{name}.npz"))
        finally:
            draft.unlink(missing_ok=True)


def _shelf(shelf: str) -> Path:
    return folder() / f"{shelf}-v{FORMAT}"


def _trim(shelf: str) -> None:
    with suppress(OSError):
        entries = [(path.stat(), path) for path in _shelf(shelf).iterdir()]
        size = 0
        for status, path in sorted(entries, key=lambda entry: -entry[0].st_mtime):
            size += status.st_size
            if size > MOST_BYTES:
                path.unlink()
