"""Which way round a count table is, and which of its columns are not counts."""

import re
from collections.abc import Sequence
from itertools import pairwise

from stylokit.corpus.cells import is_number
from stylokit.corpus.dates import MISSING
from stylokit.corpus.metadata import FIELDS
from stylokit.corpus.sheets import KEYS, Sheet, heading
from stylokit.data.counts import OTHER
from stylokit.errors import InputError

MARKED = {f"({field})": field for field in ("author", "title", "year", "date", "order")}
"""Headings that are always metadata, though the bare words may be counted."""

_COMMONEST = {"the", "and", "of", "que", "et", "und", "der", "che", "het", "och", "и", "się"}
_ITEM_KEYS = ("word", "words", "term", "token", "feature", "item")
_YEAR = re.compile(r"(1\d|20)\d\d(\.0+)?|")


def are_words(headings: Sequence[str]) -> bool:
    """Tell whether headings include the commonest words of some language."""
    return not _COMMONEST.isdisjoint(headings)


def upright(sheet: Sheet) -> Sheet:
    """Return the table with a row for each document. R's stylo saves a row for each word."""
    (corner, *across), names = sheet.headings, sheet.column(0)
    down = list(map(heading, names))
    if OTHER in across or are_words(across) or (corner in KEYS and OTHER not in down):
        return sheet
    stylo = all("_" in name for name in sheet.header[1:]) and "_" not in "".join(names)
    if not (corner in _ITEM_KEYS or OTHER in down or are_words(down) or stylo):
        return sheet
    header, *rows = map(list, zip(sheet.header, *sheet.rows, strict=True))
    lines = list(range(2, len(rows) + 2))
    return Sheet(f"{sheet.name} (transposed)", ["id", *header[1:]], rows, lines)


def layout(sheet: Sheet) -> tuple[int, list[int]]:
    """Return the column of ids, and the other columns that describe documents."""
    names = sheet.headings
    described = {i for i, name in enumerate(names) if name in MARKED or _is_text(sheet, i)}
    keys = [i for key in (*KEYS, "") for i in sorted(described) if names[i] == key]
    key = keys[0] if keys else 0
    if key not in described and names[0] not in (*KEYS, *FIELDS, "") and not _rises(sheet, 0):
        raise InputError(f"{sheet.name}: has no ids. Put them in a first column headed 'id'.")
    if names[0] == "":
        described.add(0)  # the row numbers of pandas or R
    if MARKED.keys().isdisjoint(names):
        described |= _numeric_fields(sheet, described | {key})
    return key, sorted(described - {key})


def _numeric_fields(sheet: Sheet, described: set[int]) -> set[int]:
    """Return the columns of years or ranks, which are headed by words that might be counted.

    They must stand outside the counts, and either look the part or come before a column of text.
    """
    found: set[int] = set()
    places = range(len(sheet.header))
    for inward in (places, places[::-1]):
        passed = []
        for place in inward:
            field = FIELDS.get(sheet.headings[place])
            if place not in described and field not in ("year", "date", "order"):
                break
            passed.append(place)
            if place in described and inward is places:
                found.update(passed)
            elif place not in described and _looks_like(sheet, place, field):
                found.update(passed if inward is places else [place])
    return found


def _looks_like(sheet: Sheet, place: int, field: str | None) -> bool:
    cells = [cell.strip() for cell in sheet.column(place)]
    if field != "order":
        return all(map(_YEAR.fullmatch, cells))
    ranks = {int(cell) for cell in cells if cell.isdecimal()}
    return len(cells) > 2 and ranks == set(range(1, len(cells) + 1))


def _is_text(sheet: Sheet, place: int) -> bool:
    """Tell a column of text from one of counts with some bad cells."""
    if sheet.rows[0][place].isdecimal() and sheet.rows[-1][place].isdecimal():
        return False
    cells = [cell.strip() for cell in sheet.column(place) if cell.strip().lower() not in MISSING]
    if place == 0 or sheet.headings[place] in (*FIELDS, *KEYS):
        return 2 * sum(map(is_number, cells)) < len(cells) or not cells
    numeric = sum(is_number(cell) or cell[0] in "#-0123456789" for cell in cells)
    return 2 * numeric < len(cells)


def _rises(sheet: Sheet, place: int) -> bool:
    cells = [cell.strip() for cell in sheet.column(place)]
    return all(map(str.isdecimal, cells)) and all(a < b for a, b in pairwise(map(int, cells)))
