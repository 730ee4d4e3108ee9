"""The numbers of a count table, however a spreadsheet wrote them."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain

import numpy as np

from stylokit.arrays import Floats
from stylokit.errors import InputError

_PADDING = re.compile(r"[\s'’%]")
_NUMBER = re.compile(r"[-+]?(\d[\d.,]*|[.,]\d+)([eE][-+]?\d+)?")
_GROUPED = re.compile(r"\+?[1-9]\d{0,2}([.,])\d{3}(\1\d{3})*")
_SURELY_DECIMAL = re.compile(r"\.(\d{4}|\d\d?\b)|\b0\.")


def is_number(cell: str) -> bool:
    """Tell whether a cell holds a number."""
    return cell.isdecimal() or bool(_NUMBER.fullmatch(_bare(cell)))


def parse_numbers(rows: Sequence[Sequence[str]], name: str) -> Floats:
    """Return the cells as numbers: 0 for an empty one, and NaN for any other that is none."""
    cells = list(chain.from_iterable(rows))
    joined = " ".join(cells)
    if "." not in joined or _SURELY_DECIMAL.search(joined):
        with suppress(ValueError):  # most tables are already as Python writes numbers
            return np.array(cells, float).reshape(len(rows), -1)
    cells = [cell if cell.isdecimal() else _bare(cell) or "0" for cell in cells]
    decimal = _decimal_mark(cells, len(rows), name)
    marks = {ord(mark): "." if mark == decimal else None for mark in ".,"}
    plain = (cell.translate(marks) for cell in cells)
    cells = [cell if cell.count(".") < 2 and is_number(cell) else "nan" for cell in plain]
    return np.array(cells, float).reshape(len(rows), -1)


def _bare(cell: str) -> str:
    return _PADDING.sub("", unicodedata.normalize("NFKC", cell))


def _decimal_mark(cells: list[str], rows: int, name: str) -> str | None:
    """Return the table's decimal mark. The other, or both if it has none, part thousands."""
    marked = [cell for cell in cells if ("." in cell or "," in cell) and is_number(cell)]
    marks = {max(".,", key=cell.rfind): cell for cell in marked if not _GROUPED.fullmatch(cell)}
    if len(marks) > 1:
        raise InputError(f"{name}: has both {' and '.join(marks.values())}. Use one decimal mark.")
    if marks:
        return next(iter(marks))
    # As percentages, the numbers of a row could not add up to more than 100.
    wholes = (re.split("[.,]", cell)[0] for cell in cells)
    least = np.reshape([float(n) if n.isdecimal() else 0 for n in wholes], (rows, -1)).sum(axis=1)
    all_dotted = all(cell.count(".") == 1 for cell in cells)  # perhaps rates per thousand
    if marked and (least.max() <= 100 or all_dotted):
        raise InputError(
            f"{name}: '{marked[0]}' is ambiguous, as the mark may part thousands or decimals. "
            "Save counts without separators, or frequencies with more decimals."
        )
    return None
