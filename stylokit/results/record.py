"""The record of a run: what must be the same for it to be repeated exactly."""

import hashlib
import json
import platform
import sys
from collections.abc import Sequence
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from stylokit.corpus.corpus import Corpus
from stylokit.errors import some
from stylokit.registry.catalogue import catalogue
from stylokit.registry.local import LOCAL_PREFIX
from stylokit.runtime.progress import note

FORMAT = 1
"""The version of results.json, record.json and config.yaml."""

RECORD = "record.json"
_LIBRARIES = {"sklearn": "scikit-learn"} | {
    name: name
    for name in (
        "stylokit",
        "numpy",
        "scipy",
        "numba",
        "chardet",
        "regex",
        "lxml",
        "pypdfium2",
        "spacy",
        "stanza",
    )
}
_version = cache(version)


def make_record(corpora: Sequence[Corpus], seed: int) -> dict[str, Any]:
    """Return the versions, the seed, and the SHA-256 of each input and local plugin file."""
    local = (m.__file__ for name, m in sys.modules.copy().items() if name.startswith(LOCAL_PREFIX))
    files = [*map(Path, filter(None, local)), *(path for c in corpora for path in c.tables)]
    inputs = {str(p): hashlib.sha256(p.read_bytes()).hexdigest() for p in files if p.is_file()}
    for corpus in corpora:
        inputs |= {w.source.name: w.source.digest for w in corpus.works if w.source}
    used = {name: _version(name) for module, name in _LIBRARIES.items() if module in sys.modules}
    return {
        "format": FORMAT,
        "versions": {"python": platform.python_version(), **used},
        "plugins": sorted(catalogue().offers),
        "seed": seed,
        "inputs": inputs,
    }


def read_record(folder: Path) -> dict[str, Any] | None:
    """Return the record of the run that was saved in a folder, if one was."""
    try:
        record = json.loads((folder / RECORD).read_bytes())
    except (OSError, ValueError):
        return None
    return record if isinstance(record, dict) and {"inputs", "files"} <= record.keys() else None


def note_differences(earlier: dict[str, Any], now: dict[str, Any]) -> None:
    """Say how a repeated run's inputs and versions differ from the recorded ones."""
    old, new = earlier["inputs"], now["inputs"]
    inputs = sorted(name for name in old.keys() | new.keys() if old.get(name) != new.get(name))
    old, new = earlier["versions"], now["versions"]
    versions = sorted(name for name in old.keys() & new.keys() if old[name] != new[name])
    for what, names in (("inputs", inputs), ("versions", versions)):
        if names:
            note(f"These {what} differ from those of the recorded run: {some(names)}.")
