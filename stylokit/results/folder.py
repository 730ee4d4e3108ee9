"""Putting results in a folder, whole or not at all, and never over anything else."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from stylokit.errors import InputError
from stylokit.results.record import RECORD, read_record

HOME = Path("stylokit-results")


def new_folder(experiment: str) -> Path:
    """Make and return a folder that no other run has."""
    stem = f"{experiment}-{datetime.now():%Y-%m-%d}"
    for number in count(1):
        with suppress(FileExistsError):
            (folder := HOME / f"{stem}-{number}").mkdir(parents=True)
            break
    return folder


def check_folder(folder: Path, overwrite: bool) -> list[Path]:
    """Refuse a folder that cannot take results; return the earlier results' files to replace."""
    nearest = next(path for path in (folder, *folder.absolute().parents) if path.exists())
    if not nearest.is_dir() or not os.access(nearest, os.W_OK):
        raise InputError(f"{nearest} is not a folder that results can be written to")
    if nearest != folder:
        return []
    record, files = read_record(folder), _files(folder)
    if files and record is None:
        raise InputError(f"{folder} is not empty. Choose a new or empty folder for the results.")
    if record and not overwrite:
        raise InputError(f"{folder} holds earlier results. Choose another, or use --overwrite.")
    own = [RECORD, *record["files"]] if record else []
    return [file for file in files if file.as_posix() in own]


def check_file(file: Path, overwrite: bool) -> None:
    """Refuse a file that cannot be written."""
    if not file.parent.is_dir() or file.is_dir():
        raise InputError(f"{file}: give the name of a file in a folder that exists")
    if file.exists() and not overwrite:
        raise InputError(f"{file} exists already. Choose another name, or use --overwrite.")


@contextmanager
def drafting(folder: Path, record: dict[str, Any], overwrite: bool) -> Iterator[Path]:
    """Yield a hidden folder to write in. On success, move its files into place with the record."""
    check_folder(folder, overwrite)
    folder.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix=".draft-", dir=folder) as name:
        new, old = Path(name, "new"), Path(name, "old")
        new.mkdir()
        yield new
        files = _files(new)
        listed = record | {"files": [file.as_posix() for file in files]}
        (new / RECORD).write_text(json.dumps(listed, indent=1, ensure_ascii=False), "utf-8")
        moves = [(folder / file, old / file) for file in check_folder(folder, overwrite)]
        move_all(moves + [(new / file, folder / file) for file in (Path(RECORD), *files)])


def move_all(moves: list[tuple[Path, Path]]) -> None:
    """Move files to names that are free, and put them all back if any move fails."""
    done = []
    try:
        for origin, target in moves:
            target.parent.mkdir(parents=True, exist_ok=True)
            try:
                target.touch(exist_ok=False)  # of two runs at once, only one can claim a name
            except FileExistsError:
                raise InputError(f"{target} exists already, so nothing was written") from None
            done.append((origin, target))
            origin.replace(target)
    except BaseException:
        for origin, target in reversed(done):
            if origin.exists():
                target.unlink()
            else:
                target.replace(origin)
        raise


def _files(folder: Path) -> list[Path]:
    """Return the files in a folder and one level down, apart from hidden ones."""
    # Another run's hidden draft must not be entered, since it may vanish meanwhile.
    paths = (
        path.relative_to(folder)
        for level in ("[!.]*", "[!.]*/[!.]*")
        for path in folder.glob(level)
    )
    return sorted(path for path in paths if len(path.parts) > 1 or (folder / path).is_file())
