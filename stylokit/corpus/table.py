"""Count tables: a row for each document, with the id first."""

import re
import unicodedata
from collections import Counter
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import numpy as np

from stylokit.arrays import Floats
from stylokit.corpus.cells import parse_numbers
from stylokit.corpus.corpus import Corpus
from stylokit.corpus.layout import MARKED, are_words, layout, upright
from stylokit.corpus.metadata import Record, beside, join, make_works, records
from stylokit.corpus.order import time_order
from stylokit.corpus.sheets import Sheet, read_sheet, unguard
from stylokit.data.counts import OTHER, Counts
from stylokit.errors import InputError
from stylokit.runtime.progress import note

_ROUNDING = 1.005  # rounded frequencies may add up to a little more than the whole


def load_table(sheet: Sheet, path: Path | None = None) -> Corpus:
    """Return the corpus of a count table, whose row order is time unless a column says otherwise."""
    name, sheet = sheet.name, upright(sheet)
    key, described = layout(sheet)
    problems = [f"{name}, row {line}: has fewer cells than the header" for line in sheet.short]
    ids = [unguard(cell.strip()) for cell in sheet.column(key)]
    problems += [
        f"{sheet.name}, row {n}: has no id" for n, i in zip(sheet.lines, ids, strict=True) if not i
    ]
    unmarked = replace(sheet, header=[MARKED.get(h.strip().lower(), h) for h in sheet.header])
    rows, tables = records(unmarked, described), (path,) if path else ()
    if path and (extra := beside(path)) and (joined := _described_by(extra, ids)):
        rows = [Record(a.where, {**a.cells, **b.cells}) for a, b in zip(joined, rows, strict=True)]
        tables = (path, extra)
    works = make_works(ids, [None] * len(ids), rows, problems)
    counts = _counts(sheet, sorted(set(range(len(sheet.header))) - {key, *described}), problems)
    counts.rows.date = np.array([work.date for work in works], float)

    stated = [
        replace(
            work,
            date=work.date if row.cells.keys() & {"date", "year"} else None,
            metadata=row.cells,
        )
        for work, row in zip(works, rows, strict=True)
    ]
    order, _ = time_order(stated, listed=True)
    if "order" not in rows[0].cells and any(a > b for a, b in pairwise(counts.rows.date[order])):
        note(f"The rows of {name} are taken to be in order of time, though their years are not.")
    corpus = Corpus(name, tuple(works), counts, tables=tables)
    return corpus if order == sorted(order) else corpus.take(order)


def _described_by(path: Path, ids: list[str]) -> list[Record]:
    """Return each id's row in a metadata table, or nothing if it is about other documents."""
    try:
        found = join(read_sheet(path), ids, [""] * 5)
    except InputError as error:
        note(f"Not used: {error}")
        return []
    lacking = [name for name, row in zip(ids, found, strict=True) if row is None]
    if 0 < len(lacking) < len(ids):
        note(f"{path} is not used, as it has no row for {', '.join(lacking[:5])}.")
    return [row for row in found if row and not lacking]


def _counts(sheet: Sheet, places: list[int], problems: list[str]) -> Counts:
    """Return the counts in these columns, or raise every problem of the table."""
    names = _item_names([sheet.header[place] for place in places])
    if not set(names) - {OTHER}:
        cause = "has no counts. A table needs ids and counts, or a column headed 'text'."
        raise InputError(*problems, f"{sheet.name}: {cause}")
    for item, times in Counter(names).items():
        if times > 1 or not item:
            problems.append(
                f"{sheet.name}: "
                + (
                    f"{times} columns are headed '{item}'"
                    if item
                    else "a column of counts has no heading"
                )
            )
    cells = [[row[place] for place in places] for row in sheet.rows]
    values = parse_numbers(cells, sheet.name)
    for i, j in np.argwhere(~(np.isfinite(values) & (values >= 0)))[:20]:
        problems.append(
            f"{sheet.name}, row {sheet.lines[i]}: '{cells[i][j]}' under '{names[j]}' is not a count"
        )
    totals = values.sum(axis=1)
    problems += [
        f"{sheet.name}, row {sheet.lines[i]}: counts nothing" for i in np.flatnonzero(totals == 0)
    ]
    if problems:
        raise InputError(*problems)
    if any("" in row for row in cells):
        note(f"The empty cells of {sheet.name} are taken as 0.")
    relative = bool((values != np.rint(values)).any()) or "%" in cells[0][0]
    if OTHER in names:
        values = np.delete(values, names.index(OTHER), axis=1)
        names.remove(OTHER)
    elif relative:
        totals = np.full(len(totals), _whole(totals, percent="%" in "".join(cells[0])))
        names = [re.sub(r"(?<=\w)\^(?=\w)", "'", name) for name in names]  # stylo's apostrophe
    return Counts.from_dense(values, names, totals, from_table=True, relative=relative)


def _whole(sums: Floats, percent: bool) -> float:
    """Return what frequencies are shares of: 1, 100, or the power of ten that holds every row."""
    power = np.ceil(np.log10(sums.max() / _ROUNDING))
    return 1.0 if power <= 0 and not percent else float(10 ** max(power, 2))


def _item_names(cells: list[str]) -> list[str]:
    """Drop stray spaces, and capitals from words, unless they tell items apart."""
    names = [OTHER if cell.strip().lower() == OTHER else cell for cell in cells]
    if len({len(name) for name in names if name != OTHER}) == 1:
        return names  # characters, or runs of them
    stripped = [name.strip() for name in names]
    words = [unicodedata.normalize("NFC", name.lower()) for name in stripped]
    for tidied in [words, stripped] if are_words(names) else [stripped]:
        if len(set(tidied) - {""}) == len(set(names)):
            return tidied
    return names
