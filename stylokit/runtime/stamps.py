"""Telling when a class's code has changed, so that its cached work is not reused."""

import ast
import sys
import time
import uuid
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from stylokit.runtime.cache import key

_STARTED = time.time_ns()


def code_stamp(kind: type) -> str:
    """Return a value that changes with a class's package, or its lone file and what that imports.

    A class with no file, as in a notebook, gets a new value each time, and so is never reused.
    """
    return _stamp_of_files(kind) or uuid.uuid4().hex


@cache
def _stamp_of_files(kind: type) -> str | None:
    """Return None also if a file may have been edited since it was run, as it is then unknown."""
    module = sys.modules.get(kind.__module__.partition(".")[0])
    package = _package(getattr(module, "__path__", ()))
    own = package or [Path(getattr(module, "__file__", None) or "")]
    if "<locals>" in kind.__qualname__ or not own[0].is_file():
        return None
    now, marks = time.time_ns(), []
    for file in own if package else sorted(_imported(own[0], set(own))):
        status, ran = file.stat(), getattr(kind, "defined_at", now) if file in own else _STARTED
        if ran < status.st_mtime_ns <= now:
            return None
        marks.append((file.name, status.st_size, status.st_mtime_ns))
    return key(str(own[0]), marks)


def _package(roots: Iterable[str]) -> list[Path]:
    return sorted(file for root in roots for file in Path(root).rglob("*.py"))


def _imported(file: Path, found: set[Path]) -> set[Path]:
    """Add the packages that a file imports, and its lone modules with what those import."""
    for name in set(_names(file)) - sys.stdlib_module_names:
        with suppress(ValueError):  # a module that was made in memory
            if spec := find_spec(name):
                found.update(_package(spec.submodule_search_locations or ()))
                if (origin := Path(spec.origin or "")).is_file() and origin not in found:
                    found.add(origin)
                    _imported(origin, found)
    return found


def _names(file: Path) -> Iterator[str]:
    """Yield the first part of each imported name, also inside functions that have not yet run."""
    with suppress(OSError, SyntaxError, ValueError):  # as for a compiled module
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                yield node.module.partition(".")[0]
