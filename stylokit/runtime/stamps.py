"""Telling when a class's code has changed, so that its cached work is not reused."""

import ast
import sys
import sysconfig
import time
import uuid
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from stylokit.runtime import STARTED
from stylokit.runtime.cache import key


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
    # When each file was run: the class's own just before it, and any other since the start.
    now = time.time_ns()
    ran = dict.fromkeys(() if package else _imported(own[0]), STARTED)
    ran |= dict.fromkeys(own, getattr(kind, "defined_at", now))
    marks = [(file, (status := file.stat()).st_size, status.st_mtime_ns) for file in sorted(ran)]
    if any(ran[file] < changed <= now for file, _, changed in marks):
        return None
    return key([(str(file), size, changed) for file, size, changed in marks])


def _package(roots: Iterable[str]) -> list[Path]:
    return [file for root in roots for file in Path(root).rglob("*.py") if file.is_file()]


def _imported(file: Path) -> set[Path]:
    """Return the files of the user's own code that a file leads to, and one of each library."""
    found: set[Path] = set()
    waiting, seen = [file], {"stylokit"}  # the core has a stamp of its own
    while waiting:
        for name in set(_names(waiting.pop())) - seen:
            seen.add(name)
            with suppress(ValueError):  # a module that was made in memory
                if spec := find_spec(name):
                    files = [Path(spec.origin)] if spec.origin and spec.has_location else []
                    roots = list(spec.submodule_search_locations or ())
                    if not any(_installed(Path(place)) for place in files or roots):
                        files = _package(roots) or files
                        waiting += files
                    found.update(filter(Path.is_file, files))
    return found


def _installed(file: Path) -> bool:
    in_site = not {"site-packages", "dist-packages"}.isdisjoint(file.parts)
    return in_site or file.is_relative_to(sysconfig.get_path("stdlib"))


def _names(file: Path) -> Iterator[str]:
    """Yield the first part of each imported name, also inside functions that have not yet run."""
    with suppress(OSError, SyntaxError, ValueError):  # as for a compiled module
        for node in ast.walk(ast.parse(file.read_bytes())):
            if isinstance(node, ast.Import):
                yield from (alias.name.partition(".")[0] for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
                yield node.module.partition(".")[0]
