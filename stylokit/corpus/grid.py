"""The cells of a delimited file, a workbook or a DataFrame, as text."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any
from zipfile import BadZipFile

from stylokit.errors import InputError
from stylokit.text.limits import MAX_CELLS, MAX_FILE_BYTES, open_archive

TOP = 30
"""The header is among this many rows."""

_DECLARED = re.compile(r'"?sep=(.)"?[ ,;]*(?=[\r\n])', re.IGNORECASE)
_HEADING = re.compile(r"\s*(file|id|document|text)\s*", re.IGNORECASE)
_LAST_CELL = re.compile(rb'dimension ref="\w+:([A-Z]+)(\d+)"')


def cell_text(value: object) -> str:
    """Return a value as it would be typed."""
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value).removesuffix(" 00:00:00")


def workbook(data: bytes, merges: bool) -> list[list[str]]:
    """Return the rows of the largest visible sheet. `merges` fills cells merged down a column."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetVisibleEnum

    try:
        if data.startswith(b"PK"):
            _check_extent(data)
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        shown = (s.name for s in book.sheets_metadata if s.visible == SheetVisibleEnum.Visible)
        sheets = (book.get_sheet_by_name(name, load_merged_cells=merges) for name in shown)
        sheet = max(sheets, key=lambda sheet: sheet.height * sheet.width, default=None)
        rows = sheet.to_python(skip_empty_area=False) if sheet else []
    except (CalamineError, BadZipFile) as error:
        raise InputError(f"is not a workbook that can be read: {error}") from error
    for (top, left), (bottom, right) in sheet.merged_cell_ranges if sheet and merges else ():
        for row in rows[top + 1 : bottom + 1] if left == right else ():
            row[left : left + 1] = rows[top][left : left + 1]
    return [list(map(cell_text, row)) for row in rows]


def _check_extent(data: bytes) -> None:
    """One stray cell in a far corner would make a grid of billions."""
    archive = open_archive(data)
    for name in archive.namelist():
        if "worksheets/" in name and (last := _LAST_CELL.search(archive.open(name).read(4000))):
            width = sum((letter - 64) * 26**i for i, letter in enumerate(last[1][::-1]))
            if width * int(last[2]) > MAX_CELLS:
                cell = (last[1] + last[2]).decode()
                raise InputError(f"reaches to cell {cell}, and the limit is {MAX_CELLS:,} cells")


def delimited(text: str) -> list[list[str]]:
    """Return the rows of a table parted by tabs, semicolons, commas, bars or spaces."""
    csv.field_size_limit(MAX_FILE_BYTES)  # a cell may hold a novel
    declared = _DECLARED.match(text)
    lines = list(io.StringIO(text[declared.end() :] if declared else text, newline=""))
    delimiter = declared[1] if declared else _delimiter(lines)
    reader = _reader(lines, delimiter, strict=True)
    try:
        return list(reader)
    except csv.Error as error:
        raise InputError(f"line {reader.line_num}: a quotation mark is unpaired: {error}") from None


def _reader(lines: Iterable[str], delimiter: str, strict: bool = False) -> Any:
    if delimiter == " ":
        return csv.reader(map(str.strip, lines), delimiter=" ", skipinitialspace=True)
    return csv.reader(lines, delimiter=delimiter, strict=strict)


def _delimiter(lines: Sequence[str]) -> str:
    top = "".join(lines[:TOP])
    present = [delimiter for delimiter in "\t;,| " if delimiter in top or delimiter == ","]
    return max(present, key=lambda d: _agreement(lines, d)) if len(present) > 1 else ","


def _agreement(lines: Sequence[str], delimiter: str) -> float:
    """Return the share of the first rows that a delimiter cuts into the same number of cells."""
    rows = list(islice(filter(None, _reader(lines, delimiter)), TOP))
    cut = [row for row in rows if len(row) > 1]
    if not cut or (delimiter == " " and not re.fullmatch(r"[-+.\deE]+", cut[-1][-1])):
        return -1 if delimiter == " " else 0  # spaces part only numbers
    share = (max(Counter(map(len, cut)).values()) - (delimiter == " ") / 2) / len(rows)
    # Long texts in cells can agree by chance, but only the true delimiter sets a heading free.
    return share + (delimiter != " " and any(map(_HEADING.fullmatch, cut[0])))
