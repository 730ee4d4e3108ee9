"""Finding a metadata table, and the row in it that is about each file."""

import re
from collections import defaultdict
from collections.abc import Sequence
from difflib import get_close_matches
from pathlib import Path

from stylokit.corpus.metadata import Record, fold, records
from stylokit.corpus.sheets import KEYS, SUFFIXES, SUMS, Sheet, unguard
from stylokit.errors import InputError, some

_EXTENSION = re.compile(r"\.[a-z][a-z\d]{1,5}$")
_NAMES = {f"metadata{suffix}" for suffix in (*SUFFIXES, ".txt")}
_TRIED = ((0, 0), (1, 1), (1, 2), (3, 3), (3, 4), (2, 2), (4, 4))
"""Which form of a cell is compared with which form of a file's path, the strictest first."""


def is_metadata(file: str) -> bool:
    """Tell whether a file's name is that of a metadata table."""
    return file.rpartition("/")[2].lower() in _NAMES


def beside(path: Path) -> Path | None:
    """Return the metadata table in the same folder as a file."""
    tables = () if is_metadata(path.name) else sorted(path.parent.glob("[Mm][Ee][Tt][Aa]*"))
    return next((table for table in tables if is_metadata(table.name) and table.is_file()), None)


def join(sheet: Sheet, files: Sequence[str]) -> tuple[list[Record | None], list[str]]:
    """Return the row about each file, and what is wrong with the other rows.

    Files are named by their paths from the table's folder.
    """
    if (key := sheet.find(*KEYS)) is None:
        raise InputError(
            f"{sheet.name}: needs a column headed 'file', and has {some(sheet.header)}"
        )
    index: defaultdict[tuple[int, str], list[int]] = defaultdict(list)
    for i, file in enumerate(files):
        for form in enumerate(_forms(file)):
            index[form].append(i)
    cells = [unguard(cell.strip()) for cell in sheet.column(key)]
    fits = []
    for forms in map(_forms, cells):
        tried = enumerate(index.get((theirs, forms[own])) for own, theirs in _TRIED)
        fits.append(next(((rank, places) for rank, places in tried if places), (0, [])))

    found: list[Record | None] = [None] * len(files)
    problems = []
    rows = zip(fits, cells, records(sheet, range(len(sheet.header))), strict=True)
    for (_, places), cell, row in sorted(rows, key=lambda row: row[0][0]):
        if len(places) > 1:
            problems.append(
                f"{row.where}: '{cell}' fits each of {some([files[i] for i in places])}"
            )
        elif places and (earlier := found[places[0]]) and earlier.cells != row.cells:
            problems.append(f"{row.where}: {files[places[0]]} is also described in {earlier.where}")
        elif places:
            found[places[0]] = row
        elif not cell:
            problems.append(f"{row.where}: names no file")
        elif cell.lower() not in SUMS:
            near = get_close_matches(cell, files, 1) if len(files) * len(problems) < 500 else []
            hint = "".join(f". Did you mean '{name}'?" for name in near)
            problems.append(f"{row.where}: there is no document '{cell}'{hint}")
    return found, problems


def _forms(file: str) -> tuple[str, str, str, str, str]:
    """Return a path as it is, then it and its last part folded, with and without extension."""
    path = fold(file).replace("\\", "/").removeprefix("./")
    stem = _EXTENSION.sub("", path)
    return file, path, stem, path.rpartition("/")[2], stem.rpartition("/")[2]
