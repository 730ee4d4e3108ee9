"""Corpora of texts: in a folder, in listed files, in a table's column or in memory."""

import os
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from stylokit.contracts.reader import Reader
from stylokit.corpus.corpus import Corpus
from stylokit.corpus.join import beside, is_metadata, join
from stylokit.corpus.metadata import FIELDS, Record, make_works, records
from stylokit.corpus.order import Given, time_order
from stylokit.corpus.readers import find_sources
from stylokit.corpus.sheets import KEYS, Sheet, read_sheet, unguard
from stylokit.corpus.source import Source
from stylokit.errors import InputError
from stylokit.runtime.progress import note, track
from stylokit.text.limits import check_size


def load_folder(
    folder: Path, files: list[str], given: Sequence[Reader], problems: list[str]
) -> Corpus:
    """Return the corpus of a folder's files. A metadata table must describe all those below it."""
    tables = list(filter(is_metadata, files))
    texts = [file for file in files if not is_metadata(file)]
    found = find_sources(folder, texts, given, problems, named=False)
    homes = defaultdict(list)
    for file in tables:
        homes[file[: file.rfind("/") + 1]].append(folder / file)
    rows: dict[str, Record | None] = {}
    for home, (table, *others) in sorted(homes.items(), reverse=True):
        problems += [f"{table} and {other} are both metadata. Keep one." for other in others]
        below = [file for file in found if file.startswith(home)]
        try:
            joined, unjoined = join(read_sheet(table), [file[len(home) :] for file in below])
        except InputError as error:
            problems += error.problems
            continue
        problems += unjoined
        for file, row in zip(below, joined, strict=True):
            if file not in rows and row is None:
                problems.append(f"{folder / file}: has no row in {table}")
            rows.setdefault(file, row)  # the nearest table prevails
    corpus = _corpus(str(folder), "folder", [*found.values()], [*map(rows.get, found)], problems)
    return replace(corpus, tables=tuple(folder / file for file in tables))


def load_files(paths: Sequence[Path], given: Sequence[Reader]) -> Corpus:
    """Return the corpus of some files, with what the metadata beside them says of them."""
    paths = [Path(os.path.abspath(path)) for path in paths]  # noqa: PTH100, to keep links' names
    try:
        root = Path(os.path.commonpath([path.parent for path in paths]))
    except ValueError:
        raise InputError("the listed files must be on one drive") from None
    files = [path.relative_to(root).as_posix() for path in paths]
    problems = [f"{root / file}: is listed twice" for file, n in Counter(files).items() if n > 1]
    found = find_sources(root, files, given, problems, named=True)
    rows: list[Record | None] = [None] * len(found)
    if table := beside(root / "_"):
        try:
            rows, _ = join(read_sheet(table), list(found))
        except InputError as error:
            note(f"Not used: {error}")
    name = str(paths[0]) if len(paths) == 1 else f"the files in {root}"
    corpus = _corpus(name, "list", [*found.values()], rows, problems)
    return replace(corpus, tables=(table,) if table and any(rows) else ())


def load_strings(texts: Sequence[tuple[str, object]]) -> Corpus:
    """Return the corpus of texts in memory, each with its id."""
    found, problems = [], []
    for name, text in texts:
        if isinstance(text, str):
            found.append((name, Source(name, text)))
        else:
            problems.append(f"{name}: is of type {type(text).__name__}, not a text")
    return _corpus("the texts", "list", found, [None] * len(found), problems)


def load_column(sheet: Sheet, place: int, path: Path | None) -> Corpus:
    """Return the corpus of a table with a text in each row."""
    key = sheet.find(*KEYS, "")
    if key is None and place and sheet.headings[0] not in FIELDS:
        key = 0 if len(set(sheet.column(0))) == len(sheet.rows) else None
    ids = [str(n + 1) for n in range(len(sheet.rows))] if key is None else sheet.column(key)
    rows = records(sheet, (i for i in range(len(sheet.header)) if i != place))
    found = [
        (unguard(name.strip()), Source(row.where, unguard(text)))
        for name, row, text in zip(ids, rows, sheet.column(place), strict=True)
    ]
    return replace(_corpus(sheet.name, "rows", found, rows, []), tables=(path,) if path else ())


def _corpus(
    name: str,
    given: Given,
    found: Sequence[tuple[str, Source]],
    rows: Sequence[Record | None],
    problems: list[str],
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
    order, disorder = time_order(works, given)
    return Corpus(name, tuple(works[i] for i in order), disorder=disorder)


def _plausible(source: Source) -> bool:
    try:
        check_size(source.size)
    except (InputError, OSError):
        return False
    return True
