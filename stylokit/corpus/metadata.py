"""Making works of what a table's rows and the documents' names say."""

import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial

from stylokit.corpus.corpus import Work
from stylokit.corpus.dates import MISSING, day_first, parse_date
from stylokit.corpus.names import from_names
from stylokit.corpus.sheets import Sheet, unguard
from stylokit.corpus.source import Source
from stylokit.errors import InputError

_SYNONYMS = {
    "author": ("author", "authors", "author name", "writer", "auteur", "autor", "autore"),
    "title": ("title", "titre", "titel", "título", "titolo"),
    "year": ("year", "publication year", "pub year", "année", "jahr", "año", "anno"),
    "date": ("date", "publication date", "published", "datum", "fecha"),
    "order": ("order", "sequence"),
}
FIELDS = {synonym: field for field, synonyms in _SYNONYMS.items() for synonym in synonyms}
"""The headings that mean something here, with the name that each is known by."""

_TIME = {"date", "year", "order"}


@dataclass(frozen=True)
class Record:
    """One row of metadata, and where it stands."""

    where: str
    cells: Mapping[str, str]


def fold(text: str) -> str:
    """Return text as it is compared: whatever its case, spaces, typography or final stop."""
    plain = unicodedata.normalize("NFKC", text).casefold().replace("’", "'").replace("–", "-")
    return " ".join(plain.split()).rstrip(".")


def records(sheet: Sheet, places: Iterable[int], renamed: Mapping[str, str] = {}) -> list[Record]:
    """Return each row's cells in these columns, under their headings in lower case."""
    columns: dict[str, int] = {}
    for place in places:
        name = renamed.get(sheet.headings[place], sheet.header[place].strip().lower())
        if name and columns.setdefault(name, place) != place:
            raise InputError(f"{sheet.name}: two columns are headed '{name}'")
    for name, place in list(columns.items()):
        columns.setdefault(FIELDS.get(sheet.headings[place], name), place)
    return [
        Record(sheet.where(i), {name: _plain(row[place]) for name, place in columns.items()})
        for i, row in enumerate(sheet.rows)
    ]


def _plain(cell: str) -> str:
    return unicodedata.normalize("NFC", " ".join(unguard(cell).split()))


def make_works(
    ids: Sequence[str],
    sources: Sequence[Source | None],
    rows: Sequence[Record | None],
    problems: list[str],
) -> list[Work]:
    """Return the works, and add to the problems any bad id or date."""
    facts = list(map(_merge, from_names(ids), rows))
    authors = _spellings(fact["author"] for fact in facts if "author" in fact)
    dates = [fact.get("date") or fact.get("year", "") for fact in facts]
    in_years = cache(partial(parse_date, days_first=day_first(set(dates))))
    works, places = [], defaultdict(list)
    for name, source, row, fact, cell in zip(ids, sources, rows, facts, dates, strict=True):
        places[name].append(source.name if source else row.where if row else name)
        try:
            date = in_years(cell)
        except InputError as error:
            date = None
            problems.append(f"{row.where if row else name}: {error}")
        if date is not None and not fact.get("year"):
            fact["year"] = str(int(date // 1))
        if "author" in fact:
            fact["author"] = authors[fact["author"]]
        author, title = fact.get("author") or None, fact.get("title") or None
        works.append(Work(name, source, author, title, date, fact))
    problems += [f"{where}: has no id" for where in places.pop("", [])]
    for name, same in places.items():
        if len(same) > 1:
            problems.append(f"{' and '.join(same)} have the same id, '{name}'. Rename all but one.")
    return works


def _merge(named: dict[str, str], row: Record | None) -> dict[str, str]:
    """A column prevails over the name, and a column of dates over all that it says of time."""
    if row and row.cells.keys() & {"date", "year"}:
        named = {key: value for key, value in named.items() if key not in _TIME}
    return {**named, **row.cells} if row else named


def _spellings(authors: Iterable[str]) -> dict[str, str]:
    """Map each author to the commonest of the spellings that `fold` makes the same."""
    times = Counter(authors)
    usual: dict[str, str] = {}
    return {
        name: ""
        if name.lower() in MISSING and name != "Nan"
        else usual.setdefault(fold(name), name)
        for name in sorted(times, key=lambda name: (-times[name], name.isupper(), name))
    }
