"""Joining a metadata table to documents, and making works of what is known about them."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from stylokit.corpus.corpus import Work
from stylokit.corpus.dates import MISSING, day_first, parse_date
from stylokit.corpus.names import from_names
from stylokit.corpus.sheets import KEYS, SUFFIXES, Sheet, heading, unguard
from stylokit.corpus.source import Source
from stylokit.errors import InputError, choices

_SYNONYMS = {
    "author": ("author", "authors", "author name", "writer", "auteur", "autor", "autore"),
    "title": ("title", "titre", "titel", "título", "titolo"),
    "year": ("year", "publication year", "pub year", "année", "jahr", "año", "anno"),
    "date": ("date", "publication date", "published", "datum", "fecha"),
    "order": ("order", "sequence"),
}
FIELDS = {synonym: field for field, synonyms in _SYNONYMS.items() for synonym in synonyms}
"""The headings that mean something here, with the name that each is known by."""

_EXTENSION = re.compile(r"\.[a-z][a-z\d]{1,5}$")


@dataclass(frozen=True)
class Record:
    """One row of metadata, and where it stands."""

    where: str
    cells: Mapping[str, str]


def is_metadata(name: str) -> bool:
    """Tell whether a file's name is that of a metadata table."""
    return name.lower().removeprefix("metadata") in (*SUFFIXES, ".txt") and name[0] != "."


def beside(path: Path) -> Path | None:
    """Return the metadata table in the same folder as a file."""
    endings = (f"{stem}{suffix}" for stem in ("metadata", "Metadata") for suffix in SUFFIXES)
    return next((t for t in map(path.with_name, endings) if t != path and t.is_file()), None)


def fold(text: str) -> str:
    """Return text as it is compared: without case, stray spaces or differences of accent form."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().replace("’", "'").split())


def records(sheet: Sheet, places: Iterable[int]) -> list[Record]:
    """Return each row's cells in these columns, under their headings in lower case."""
    columns: dict[str, int] = {}
    for place in places:
        if name := sheet.header[place].strip().lower():
            if name in columns:
                raise InputError(f"{sheet.name}: two columns are headed '{name}'")
            columns[name] = place
    for name, place in list(columns.items()):
        columns.setdefault(FIELDS.get(heading(name), name), place)
    return [
        Record(
            f"{sheet.name}, row {line}",
            {name: " ".join(unguard(row[place]).split()) for name, place in columns.items()},
        )
        for line, row in zip(sheet.lines, sheet.rows, strict=True)
    ]


def join(sheet: Sheet, files: Sequence[str], problems: list[str]) -> list[Record | None]:
    """Return the row about each file, which is named by its path from the table's folder."""
    if (key := sheet.find(*KEYS)) is None:
        given = ", ".join(sheet.header[:12])
        raise InputError(f"{sheet.name}: needs a column headed 'file', and has only: {given}")
    index: defaultdict[tuple[int, str], list[int]] = defaultdict(list)
    for i, file in enumerate(files):
        for form in enumerate(_forms(file)):
            index[form].append(i)
    found: list[Record | None] = [None] * len(files)
    for cell, record in zip(
        sheet.column(key), records(sheet, range(len(sheet.header))), strict=True
    ):
        path, stem, name, bare = _forms(cell := unguard(cell.strip()))
        tried = [(0, path), (1, path), (2, name), (3, name), (1, stem), (3, bare)]
        matches = next((index[form] for form in tried if form in index), [])
        if not matches:
            guess = choices(cell, files).partition("Valid")[0] if len(problems) < 5 else ""
            cause = f"there is no file '{cell}'. {guess}" if cell else "names no file"
            problems.append(f"{record.where}: {cause}".strip())
        elif len(matches) > 1:
            problems.append(
                f"{record.where}: '{cell}' fits {files[matches[0]]} and {files[matches[1]]}"
            )
        elif (earlier := found[matches[0]]) and earlier.cells != record.cells:
            problems.append(f"{record.where}: '{cell}' is also described in {earlier.where}")
        else:
            found[matches[0]] = record
    return found


def _forms(file: str) -> tuple[str, str, str, str]:
    """Return a path and its last part, each with and without the extension."""
    path = fold(file).replace("\\", "/").removeprefix("./")
    stem = _EXTENSION.sub("", path)
    return path, stem, path.rpartition("/")[2], stem.rpartition("/")[2]


def make_works(
    ids: Sequence[str],
    sources: Sequence[Source | None],
    rows: Sequence[Record | None],
    problems: list[str],
) -> list[Work]:
    """Return the works. A column of metadata prevails over what the names say."""
    places = defaultdict(list)
    for name, source, row in zip(ids, sources, rows, strict=True):
        places[name].append(source.name if source else row.where if row else name)
    for name, where in places.items():
        if len(where) > 1:
            problems.append(
                f"{' and '.join(where)} have the same id, '{name}'. Keep or rename one."
            )
    facts = [
        {
            **({} if row and row.cells.keys() & {"date", "year"} else named),
            **{k: v for k, v in named.items() if k not in ("date", "year", "order")},
            **(row.cells if row else {}),
        }
        for named, row in zip(from_names(ids), rows, strict=True)
    ]
    authors = _spellings(fact.get("author", "") for fact in facts)
    dates = [fact.get("date") or fact.get("year", "") for fact in facts]
    days_first = day_first(set(dates))
    works, parsed = [], {"": None}
    for name, source, row, fact, cell in zip(ids, sources, rows, facts, dates, strict=True):
        try:
            date = parsed[cell] = parsed[cell] if cell in parsed else parse_date(cell, days_first)
        except InputError as error:
            date = None
            problems.append(f"{row.where if row else name}: {error}")
        if date is not None and not fact.get("year"):
            fact["year"] = str(int(date // 1))
        if "author" in fact:
            fact["author"] = authors[fact["author"]]
        works.append(
            Work(name, source, fact.get("author") or None, fact.get("title") or None, date, fact)
        )
    return works


def _spellings(authors: Iterable[str]) -> dict[str, str]:
    """Map each author to the commonest of the spellings that differ only in case or spacing."""
    usual = dict.fromkeys(MISSING, "")
    ranked = sorted(
        Counter(authors).items(), key=lambda pair: (-pair[1], pair[0].isupper(), pair[0])
    )
    return {author: usual.setdefault(fold(author), author) for author, _ in ranked}
