"""Which way round a count table is, and which of its columns are not counts."""

import re
from collections.abc import Sequence

from stylokit.corpus.cells import is_number
from stylokit.corpus.metadata import FIELDS
from stylokit.corpus.sheets import KEYS, Sheet, heading
from stylokit.data.counts import OTHER

MARKED = {f"({field})": field for field in ("author", "title", "year", "date", "order")}
"""Headings that are always metadata, though the bare words may be counted."""

_COMMONEST = {"the", "and", "of", "que", "et", "und", "der", "che", "het", "och", "и", "się"}
_ITEM_KEYS = ("word", "words", "term", "token", "feature", "item")
_YEAR = re.compile(r"(1\d|20)\d\d(\.0+)?|")


def are_words(names: Sequence[str]) -> bool:
    """Tell whether names include the commonest words of some language."""
    return not _COMMONEST.isdisjoint(name.strip().lower() for name in names)


def upright(sheet: Sheet) -> Sheet:
    """Return the table with a row for each document. R's stylo saves a row for each word."""
    corner, across, down = heading(sheet.header[0]), sheet.header[1:], sheet.column(0)
    if corner in KEYS or OTHER in across or are_words(across):
        return sheet
    stylo = all("_" in name for name in across) and not any("_" in name for name in down)
    if not (corner in _ITEM_KEYS or OTHER in down or are_words(down) or stylo):
        return sheet
    header, *rows = map(list, zip(sheet.header, *sheet.rows, strict=True))
    return Sheet(
        f"{sheet.name} (transposed)",
        ["id", *header[1:]],
        rows,
        list(range(2, len(rows) + 2)),
        sheet.short,
    )


def layout(sheet: Sheet) -> tuple[int, list[int]]:
    """Return the column of ids, and the other columns that describe documents."""
    described = {0}
    for place, (name, cell) in enumerate(zip(sheet.header, sheet.rows[0], strict=True)):
        if name.strip().lower() in MARKED or (not is_number(cell) and _is_text(sheet, place)):
            described.add(place)
    # Numbers headed `year` or `order` may be counts of those words, unless they stand apart.
    edge = [place for place, name in enumerate(sheet.header) if name.strip().lower() == OTHER]
    places = range(len(sheet.header))
    for inward in (places, places[::-1]):
        run = []
        for place in inward:
            if place in described or _is_field(sheet, place):
                described.update([place, *(run if inward is places else ())])
            elif place not in edge and heading(sheet.header[place]) not in (*FIELDS, *KEYS):
                break
            elif place in edge:
                break
            run.append(place)
    keys = {heading(sheet.header[place]): place for place in described}
    key = (
        next((keys[name] for name in KEYS if name in keys), 0)
        if _is_serial(sheet, 0) or heading(sheet.header[0]) in FIELDS
        else 0
    )
    return key, sorted(described - {key})


def _is_text(sheet: Sheet, place: int) -> bool:
    cells = [cell for cell in sheet.column(place) if cell.strip()]
    if not cells:
        return heading(sheet.header[place]) in FIELDS
    return 2 * sum(map(is_number, cells)) < len(cells) and (
        len(set(cells)) > 1
        or len(cells) == len(sheet.rows)
        or heading(sheet.header[place]) in FIELDS
    )


def _is_serial(sheet: Sheet, place: int) -> bool:
    cells = {cell.strip().lstrip("0") for cell in sheet.column(place)}
    serials = [str(n).lstrip("0") for n in range(len(sheet.rows) + 1)]
    return cells in (set(serials[1:]), set(serials[:-1]))


def _is_field(sheet: Sheet, place: int) -> bool:
    field = FIELDS.get(heading(sheet.header[place]))
    if field == "order":
        return len(sheet.rows) > 2 and _is_serial(sheet, place)
    cells = sheet.column(place)
    return field in ("year", "date") and all(_YEAR.fullmatch(cell.strip()) for cell in cells)
