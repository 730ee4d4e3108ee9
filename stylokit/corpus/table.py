"""Count tables: a row for each document, with the id first."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from stylokit.corpus.corpus import Corpus, Work
from stylokit.corpus.join import beside, join
from stylokit.corpus.layout import MARKED, layout, upright
from stylokit.corpus.metadata import Record, make_works, records
from stylokit.corpus.order import time_order
from stylokit.corpus.sheets import Sheet, read_sheet, unguard
from stylokit.corpus.table_counts import read_counts, without_sums
from stylokit.errors import InputError, some
from stylokit.runtime.progress import note


def load_table(given: Sheet, path: Path | None = None) -> Corpus:
    """Return a count table's corpus. Its rows are in order of time, unless a column says not."""
    problems = [f"{given.name}, row {n}: has fewer cells than the header" for n in given.short]
    sheet = upright(given)
    key, described = layout(sheet)
    counted = sorted(set(range(len(sheet.header))) - {key, *described})
    sheet = without_sums(sheet, key, counted)
    ids = [unguard(cell.strip()) for cell in sheet.column(key)]

    rows = records(sheet, described, MARKED)
    tables = [path] if path else []
    if path and (extra := beside(path)) and (joined := _described_by(extra, ids)):
        rows = [Record(a.where, {**a.cells, **b.cells}) for a, b in zip(joined, rows, strict=True)]
        tables.append(extra)
    works = make_works(ids, [None] * len(ids), rows, problems)
    counts = read_counts(sheet, counted, problems)
    counts.rows.date = np.array([work.date for work in works], float)

    corpus = Corpus(given.name, tuple(works), counts, tables=tuple(tables))
    if stated := rows[0].cells.keys() & {"order", "date", "year"}:
        order, _ = time_order(list(map(_as_stated, works, rows)), "rows")
        corpus = corpus.take(order)
    career = len({work.author for work in works}) == 1
    if career and not stated and (np.diff(counts.rows.date) < 0).any():
        note(f"The rows of {given.name} are taken as in order of time, though their years are not.")
    return corpus


def _as_stated(work: Work, row: Record) -> Work:
    """Return a work without what was guessed from its id, which must not move a row."""
    dated = row.cells.keys() & {"date", "year"}
    return replace(work, date=work.date if dated else None, metadata=row.cells)


def _described_by(path: Path, ids: list[str]) -> list[Record]:
    """Return each id's row in a metadata table, or nothing if it is about other documents."""
    try:
        found, _ = join(read_sheet(path), ids)
    except InputError as error:
        note(f"Not used: {error}")
        return []
    lacking = [name for name, row in zip(ids, found, strict=True) if row is None]
    if 0 < len(lacking) < len(ids):
        note(f"{path} is not used, as it has no row for {some(lacking)}.")
    return [row for row in found if row and not lacking]
