"""Corpora of texts: in a folder, in listed files, in a table's column or in memory."""

import os
import unicodedata
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from stylokit.contracts.reader import Reader
from stylokit.corpus.corpus import Corpus
from stylokit.corpus.files import Readers
from stylokit.corpus.metadata import Record, beside, is_metadata, join, make_works, records
from stylokit.corpus.order import time_order
from stylokit.corpus.sheets import KEYS, Sheet, read_sheet, unguard
from stylokit.corpus.source import Source
from stylokit.errors import InputError
from stylokit.runtime.progress import note, track
from stylokit.text.limits import check_size

_UNREAD = (".doc", ".rtf", ".odt", ".pages", ".wpd", ".mobi", ".azw3", ".fb2", ".djvu")
"""Surely documents, which it would be wrong to pass over."""


def load_folder(
    folder: Path, files: list[str], given: Sequence[Reader], problems: list[str]
) -> Corpus:
    """Return the corpus of a folder's files. A metadata table must describe all those below it."""
    tables = [file for file in files if is_metadata(file.rpartition("/")[2])]
    texts = [file for file in files if file not in tables]
    found = _sources(folder, texts, given, problems, named=False)
    rows: dict[str, Record | None] = {}
    homes = defaultdict(list)
    for table in tables:
        homes[table[: table.rfind("/") + 1]].append(folder / table)
    for home, (table, *others) in sorted(homes.items(), reverse=True):
        problems += [f"{table} and {other} are both metadata. Keep one." for other in others]
        below = [file for file in found if file.startswith(home)]
        try:
            joined = join(read_sheet(table), [file[len(home) :] for file in below], problems)
        except InputError as error:
            problems += error.problems
            continue
        for file, row in zip(below, joined, strict=True):
            if file not in rows:  # the nearest table prevails
                rows[file] = row
                problems += [f"{folder / file}: has no row in {table}"] * (row is None)
    paths = tuple(folder / table for table in tables)
    return _corpus(str(folder), list(found.values()), list(map(rows.get, found)), problems, paths)


def load_files(paths: Sequence[Path], given: Sequence[Reader]) -> Corpus:
    """Return the corpus of some files, with what the metadata beside them says of them."""
    problems: list[str] = []
    paths = [path.absolute() for path in paths]
    root = Path(os.path.commonpath([path.parent for path in paths]))
    files = [path.relative_to(root).as_posix() for path in paths]
    found = _sources(root, files, given, problems, named=True)
    rows: list[Record | None] = [None] * len(found)
    if table := beside(root / "_"):
        try:
            rows = join(read_sheet(table), list(found), [""] * 5)
        except InputError as error:
            note(f"Not used: {error}")
    name = str(paths[0]) if len(paths) == 1 else f"the files in {root}"
    tables = (table,) if table and any(rows) else ()
    return _corpus(name, list(found.values()), rows, problems, tables, listed=True)


def load_strings(texts: Mapping[str, object], listed: bool) -> Corpus:
    """Return the corpus of texts in memory, by their ids."""
    problems = [
        f"{name}: is a {type(text).__name__}, not a text"
        for name, text in texts.items()
        if not isinstance(text, str)
    ]
    found = [(name, Source(name, text)) for name, text in texts.items() if isinstance(text, str)]
    return _corpus("the texts", found, [None] * len(found), problems, listed=listed)


def load_column(sheet: Sheet, place: int, path: Path | None) -> Corpus:
    """Return the corpus of a table with a text in each row."""
    key = sheet.find(*KEYS, "")
    ids = [str(n + 1) for n in range(len(sheet.rows))] if key is None else sheet.column(key)
    rows = records(sheet, (i for i in range(len(sheet.header)) if i != place))
    found = [
        (unguard(name.strip()), Source(row.where, unguard(text)))
        for name, row, text in zip(ids, rows, sheet.column(place), strict=True)
    ]
    problems = [f"{source.name}: has no id" for name, source in found if not name]
    return _corpus(sheet.name, found, rows, problems, (path,) if path else (), listed=True)


def _sources(
    folder: Path, files: list[str], given: Sequence[Reader], problems: list[str], named: bool
) -> dict[str, tuple[str, Source]]:
    """Return the id and source of each file that has a reader."""
    readers, found, skipped = Readers(given, problems), {}, []
    advice = f"Convert it to one of {', '.join(sorted(readers.suffixes))}."
    for file in files:
        path = folder / file
        if (suffix := readers.suffix(file)) is not None:
            name = unicodedata.normalize("NFC", file[: len(file) - len(suffix)])
            found[file] = name, Source(str(path), path, readers.reader(suffix))
        elif named or file.lower().endswith(_UNREAD):
            problems.append(f"{path}: no reader takes this kind of file. {advice}")
        else:
            skipped.append(file)
    if skipped:
        shown = ", ".join(skipped[:10]) + f" and {len(skipped) - 10} more" * (len(skipped) > 10)
        message = f"No reader takes these files in {folder}, so they are left out: {shown}."
        note(message) if found else problems.append(message)
    return found


def _corpus(
    name: str,
    found: Sequence[tuple[str, Source]],
    rows: Sequence[Record | None],
    problems: list[str],
    tables: tuple[Path, ...] = (),
    listed: bool = False,
) -> Corpus:
    """Return the works in order, or raise all their problems at once."""
    sources = [source for _, source in found]
    works = make_works([name for name, _ in found], sources, rows, problems)
    if not works:
        raise InputError(*problems, f"{name}: holds no documents")
    if problems or not all(map(_plausible, sources)):
        for source in track(sources, "Checking", len(sources)):
            try:
                if source.reader or isinstance(source.content, str):
                    source.read()
            except InputError as error:
                problems += error.problems
        raise InputError(*problems)
    order, disorder = time_order(works, listed)
    return Corpus(name, tuple(works[i] for i in order), None, disorder, tables)


def _plausible(source: Source) -> bool:
    try:
        check_size(source.size)
    except (InputError, OSError):
        return False
    return True
