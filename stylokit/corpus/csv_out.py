"""Writing CSV files in which text stays text."""

import csv
from collections.abc import Iterable
from typing import TextIO

FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


def write_csv(file: TextIO, rows: Iterable[Iterable[object]]) -> None:
    """Write rows. An apostrophe guards any text that a spreadsheet would run as a formula."""
    csv.writer(file, lineterminator="\n").writerows(map(_cell, row) for row in rows)


def _cell(value: object) -> object:
    if isinstance(value, list | tuple):
        value = "; ".join(map(str, value))
    if isinstance(value, str) and value.lstrip("' ").startswith(FORMULA_STARTS):
        return f"'{value}"
    return value
