"""The one way into a corpus."""

import os
from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path

from stylokit.contracts.reader import Reader
from stylokit.corpus import sheets, texts
from stylokit.corpus.cells import is_number
from stylokit.corpus.corpus import Corpus
from stylokit.corpus.files import walk
from stylokit.corpus.join import is_metadata
from stylokit.corpus.metadata import FIELDS
from stylokit.corpus.sheets import Sheet
from stylokit.corpus.table import load_table
from stylokit.errors import InputError


def load_corpus(given: object, readers: Sequence[Reader] = ()) -> Corpus:
    """Return a corpus, or raise one `InputError` that lists all its problems.

    It may be given as the path of a folder, a file or a table; a mapping from ids to texts; a
    list of texts or of paths; or a DataFrame. `readers` prevail over those of the registry.
    """
    if isinstance(given, Corpus):
        return given
    if isinstance(given, str | PathLike):
        return _from_path(Path(given), readers)
    if hasattr(given, "columns") and hasattr(given, "iloc"):  # pandas need not be imported
        return _from_sheet(sheets.frame_sheet(given), None)
    if hasattr(given, "items"):  # a mapping or a Series
        if paths := [str(text) for _, text in given.items() if is_path(text)]:
            raise InputError(f"{paths[0]} is a path, where a text belongs. Give a list of paths.")
        return texts.load_strings([(str(name), text) for name, text in given.items()])
    if not isinstance(given, Iterable) or isinstance(given, bytes):
        raise InputError(f"a corpus is a path, texts or a DataFrame, not {type(given).__name__}")
    listed = list(given)
    if listed and all(map(is_path, listed)):
        return texts.load_files([Path(path) for path in listed], readers)
    return texts.load_strings([(str(n), text) for n, text in enumerate(listed, 1)])


def is_path(given: object) -> bool:
    """Tell a path from a text. `glob.glob` gives paths as strings."""
    if isinstance(given, str) and len(given) < 1000:
        return given.endswith(".txt") or os.path.isfile(given)  # noqa: PTH113, as Path may raise
    return isinstance(given, PathLike)


def _from_path(path: Path, readers: Sequence[Reader]) -> Corpus:
    if not path.exists():
        raise InputError(f"{path} does not exist")
    if path.is_dir():
        problems: list[str] = []
        files = list(walk(path, problems))
        rest = [file for file in files if not is_metadata(file)] or files
        if len(rest) == 1 and rest[0].lower().endswith(sheets.SUFFIXES) and not problems:
            return _from_sheet(sheets.read_sheet(path / rest[0]), path / rest[0])
        return texts.load_folder(path, files, readers, problems)
    claimed = any(path.suffix.lower() in reader.suffixes for reader in readers)
    if (path.suffix.lower() in sheets.SUFFIXES and not claimed) or _holds_numbers(path):
        return _from_sheet(sheets.read_sheet(path), path)
    return texts.load_files([path], readers)


def _holds_numbers(path: Path) -> bool:
    """Tell whether a .txt file is a table, as R and Excel save them: its last page is numbers."""
    if path.suffix.lower() != ".txt" or not os.access(path, os.R_OK):
        return False
    with path.open("rb") as file:
        file.seek(max(path.stat().st_size - 4000, 0))
        lines = file.read().replace(b"\0", b"").strip().splitlines()
    cells = [cell for line in lines[len(lines) > 1 :] for cell in line.decode("latin-1").split()]
    return len(cells) > 2 and 2 * sum(map(is_number, cells)) > len(cells)


def _from_sheet(sheet: Sheet, path: Path | None) -> Corpus:
    if not sheet.rows:
        raise InputError(f"{sheet.name}: has no rows under its header")
    place = sheet.find("text", "texts", "content", "body", "full text", "fulltext")
    if place is not None and _holds_prose(sheet, place):
        return texts.load_column(sheet, place, path)
    return load_table(sheet, path)


def _holds_prose(sheet: Sheet, place: int) -> bool:
    """A count table may count the word "text", or head its ids with it."""
    cells, rest = sheet.column(place), sheet.rows[0][1:]
    if place == 0 and rest and all(map(is_number, rest)) and sheet.headings[-1] not in FIELDS:
        return any(len(cell) > 100 for cell in cells)
    return 2 * sum(is_number(cell) or not cell for cell in cells) < len(cells)
