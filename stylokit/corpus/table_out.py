"""Writing a count table that reads back as it was."""

from collections.abc import Sequence
from typing import TextIO

import numpy as np

from stylokit.corpus.csv_out import write_csv
from stylokit.corpus.metadata import FIELDS, make_works
from stylokit.data.counts import OTHER, Counts


def write_table(
    counts: Counts, ids: Sequence[str], file: TextIO, authors: Sequence[str | None] = ()
) -> None:
    """Write a row for each id, to a file opened with `newline=""`.

    The columns `(author)`, `(date)` and `(order)` are added only where the ids alone would
    group the rows under other authors, or give other dates.
    """
    named = make_works(ids, [None] * len(ids), [None] * len(ids), [])
    columns: dict[str, Sequence[object]] = {"document": ids}
    if any(authors):
        pairs = set(zip(authors, (work.author for work in named), strict=True))
        alike = len(pairs) == len(dict(pairs)) == len({implied for _, implied in pairs})
        if not alike or any((given is None) != (implied is None) for given, implied in pairs):
            columns["(author)"] = authors
    dates, implied = counts.rows.date, np.array([work.date for work in named], float)
    if not np.isnan(dates).all() and not np.array_equal(dates, implied, equal_nan=True):
        columns["(date)"] = ["" if np.isnan(date) else _number(date) for date in dates.tolist()]
    # A marked column also shows that a first item such as `year` is a counted word.
    if ("(date)" in columns and (np.diff(dates) < 0).any()) or counts.items[0] in FIELDS:
        columns["(order)"] = range(1, len(ids) + 1)
    values = np.column_stack([counts.dense(), counts.remainder()])
    rows = zip(zip(*columns.values(), strict=True), values, strict=True)
    write_csv(file, [[*columns, *counts.items, OTHER]])
    write_csv(file, ([*first, *map(_number, row.tolist())] for first, row in rows))


def _number(value: float) -> int | float:
    return int(value) if value.is_integer() else value
