"""The counted columns of a table: their items, values and totals."""

import re
import unicodedata
from collections import Counter
from dataclasses import replace
from operator import itemgetter

import numpy as np

from stylokit.arrays import Floats
from stylokit.corpus.cells import parse_numbers
from stylokit.corpus.layout import are_words
from stylokit.corpus.sheets import SUMS, Sheet, heading
from stylokit.data.counts import OTHER, Counts
from stylokit.errors import InputError
from stylokit.runtime.progress import note

_ROUNDING = 1.005  # rounded frequencies may add up to a little more than the whole
_LENGTHS = (*SUMS, "words", "tokens", "length", "word count", "total words")


def without_sums(sheet: Sheet, key: int, places: list[int]) -> Sheet:
    """Return the table without a last row that only adds up the others."""
    if len(sheet.rows) > 2 and places and heading(sheet.rows[-1][key]) in SUMS:
        values = parse_numbers([[row[i] for i in places] for row in sheet.rows], sheet.name)
        sums = np.isclose(values[:-1].sum(axis=0), values[-1], rtol=1e-3)
        if (sums | (values[-1] == 0)).all():
            return replace(sheet, rows=sheet.rows[:-1], lines=sheet.lines[:-1])
    return sheet


def read_counts(sheet: Sheet, places: list[int], problems: list[str]) -> Counts:
    """Return the counts in these columns, or raise their problems with those found before."""
    headings = [sheet.headings[place] for place in places]
    if not set(headings) - {OTHER}:
        cause = "has no counts. A table needs ids and counts, or a column headed 'text'."
        raise InputError(*problems, f"{sheet.name}: {cause}")
    names = _item_names([sheet.header[place] for place in places], headings)
    pick = itemgetter(*places) if len(places) > 1 else lambda row: (row[places[0]],)
    cells = list(map(pick, sheet.rows))
    values = parse_numbers(cells, sheet.name)

    for name, times in Counter(names).items():
        if times > 1 or not name:
            cause = f"{times} columns are headed '{name}'" if name else "a column has no heading"
            problems.append(f"{sheet.name}: {cause}")
    for i, j in np.argwhere(~(np.isfinite(values) & (values >= 0)))[:50]:
        problems.append(f"{sheet.where(i)}: '{cells[i][j]}' under '{names[j]}' is not a count")
    problems += [f"{sheet.where(i)}: counts nothing" for i in np.flatnonzero(~values.any(axis=1))]
    if problems:
        raise InputError(*problems)
    if not values.all() and any("" in row for row in cells):
        note(f"The empty cells of {sheet.name} are taken as 0.")

    percent = "%" in "".join(cells[0])
    relative = percent or bool((values != np.rint(values)).any())
    totals, kept = values.sum(axis=1), [name != OTHER for name in names]
    if (length := _length_column(values, headings)) is not None:
        totals, kept[length] = values[:, length], False
    elif relative and OTHER not in names:
        totals = np.full(len(totals), _whole(totals, percent))
        if totals[0] > 100 or (totals[0] == 1 and not are_words(headings)):
            note(f"The values of {sheet.name} are taken as frequencies per {totals[0]:,.0f}.")
        names = [re.sub(r"(?<=\w)\^(?=\w)", "'", name) for name in names]  # stylo's apostrophe
    items = [name for name, keep in zip(names, kept, strict=True) if keep]
    return Counts.from_dense(values[:, kept], items, totals, from_table=True, relative=relative)


def _length_column(values: Floats, headings: list[str]) -> int | None:
    """Return the first or last column, if it is named as a total and holds all the others."""
    for place in (0, len(headings) - 1):
        if headings[place] in _LENGTHS and len(headings) > 3:
            rest = values.sum(axis=1) - values[:, place]
            exact = OTHER not in headings or np.allclose(rest, values[:, place])
            if exact and (values[:, place] * _ROUNDING >= rest).all():
                return place
    return None


def _whole(sums: Floats, percent: bool) -> float:
    """Return what frequencies are shares of: 1, 100, or the power of ten that holds every row."""
    power = np.ceil(np.log10(sums.max() / _ROUNDING))
    return 1.0 if power <= 0 and not percent else float(10 ** max(power, 2))


def _item_names(cells: list[str], headings: list[str]) -> list[str]:
    """Drop stray spaces, and capitals from words, but not where they belong to the items."""
    names = [OTHER if name == OTHER else cell for cell, name in zip(cells, headings, strict=True)]
    stripped = [name.strip() for name in names]
    characters = "_" in "".join(names) or all(len(name) == 1 for name in names if name != OTHER)
    tidier = [stripped]
    if are_words(headings) and not characters:
        tidier.insert(0, [unicodedata.normalize("NFC", name.lower()) for name in stripped])
    elif OTHER in cells:  # written as `write_table` does, so any spaces are meant
        return names
    return next((tidied for tidied in tidier if len(set(tidied) - {""}) == len(set(names))), names)
