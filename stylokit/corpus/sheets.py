"""Tables as spreadsheets, R and pandas save them, reduced to a header and rows of text."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any

from stylokit.corpus.csv_out import FORMULA_STARTS
from stylokit.errors import InputError
from stylokit.text.encoding import decode
from stylokit.text.limits import MAX_FILE_BYTES, open_archive, read_file

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
SUFFIXES = (".csv", ".tsv", ".tab", *WORKBOOKS)
KEYS = ("file", "filename", "file name", "path", "id", "document", "doc", "doc id", "name")
"""The headings of the column that says which document a row is about, best first."""

_TOP = 30  # the header is among this many rows
_DECLARED = re.compile(r'"?sep=(.)"?\s*?\n', re.IGNORECASE)


@dataclass(frozen=True)
class Sheet:
    """A table's cells. Every row is as long as the header."""

    name: str
    header: list[str]
    rows: list[list[str]]
    lines: list[int]  # each row's number, as a spreadsheet shows it
    short: tuple[int, ...] = ()  # the lines that were filled out

    def find(self, *headings: str) -> int | None:
        """Return the place of the first of these headings that the table has."""
        own = [heading(cell) for cell in self.header]
        return next((own.index(name) for name in headings if name in own), None)

    def column(self, place: int) -> list[str]:
        """Return the cells under a heading."""
        return [row[place] for row in self.rows]


def heading(cell: str) -> str:
    """Return a column's name in lower case, with single spaces between its words."""
    return " ".join(cell.replace("_", " ").lower().split())


def unguard(cell: str) -> str:
    """Remove the apostrophe with which `write_csv` guards text from spreadsheets."""
    return cell[1:] if cell[:1] == "'" and cell.lstrip("' ").startswith(FORMULA_STARTS) else cell


def read_sheet(path: Path) -> Sheet:
    """Read a delimited file, or the largest sheet of a workbook."""
    try:
        data = read_file(path)
        rows = _workbook(data) if path.suffix.lower() in WORKBOOKS else _delimited(decode(data))
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
    return _trim(str(path), rows)


def frame_sheet(frame: Any) -> Sheet:
    """Return a DataFrame's cells. Its index is the first column, unless it only numbers rows."""
    cells = frame.astype(object).where(frame.notna(), "").to_numpy().tolist()
    header, rows = [str(name) for name in frame.columns], [list(map(_text, row)) for row in cells]
    sheet = Sheet("the DataFrame", header, rows, list(range(1, len(rows) + 1)))
    numbered = frame.index.dtype.kind in "iu" and frame.index.name is None
    if not numbered or not (rows and frame.dtypes.iloc[0].kind == "O"):
        header.insert(0, str(frame.index.name or ""))
        for row, label in zip(rows, frame.index, strict=True):
            row.insert(0, _text(label))
    return sheet


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return str(value).removesuffix(" 00:00:00")


def _workbook(data: bytes) -> list[list[str]]:
    from python_calamine import CalamineError, CalamineWorkbook

    if data.startswith(b"PK"):
        open_archive(data)
    try:
        book = CalamineWorkbook.from_filelike(io.BytesIO(data))
        sheet = max(map(book.get_sheet_by_name, book.sheet_names), key=lambda s: s.height * s.width)
        return [list(map(_text, row)) for row in sheet.to_python(skip_empty_area=False)]
    except CalamineError as error:
        raise InputError(f"is not a workbook that can be read: {error}") from error


def _delimited(text: str) -> list[list[str]]:
    csv.field_size_limit(MAX_FILE_BYTES)  # a cell may hold a novel
    if declared := _DECLARED.match(text):
        text, delimiter = "\n" + text[declared.end() :], declared[1]
    else:
        top = list(islice(io.StringIO(text, newline=""), 10 * _TOP))
        delimiter = max("\t;,| ", key=lambda delimiter: _agreement(top, delimiter))
    reader = _reader(io.StringIO(text, newline=""), delimiter, strict=True)
    try:
        return list(reader)
    except csv.Error as error:
        raise InputError(f"line {reader.line_num}: a quotation mark is unpaired: {error}") from None


def _reader(lines: Iterable[str], delimiter: str, strict: bool = False) -> Any:
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=delimiter == " ", strict=strict)


def _agreement(lines: Sequence[str], delimiter: str) -> float:
    """Return how many of the first rows a delimiter cuts into the same number of cells."""
    if not any(delimiter in line for line in lines[:_TOP]):
        return 0
    rows = [row for row in islice(_reader(lines, delimiter), _TOP) if len(row) > 1]
    if not rows or (delimiter == " " and not re.fullmatch(r"[-+.\deE]+", rows[-1][-1])):
        return 0  # spaces part only numbers
    return max(Counter(map(len, rows)).values()) - (delimiter == " ") / 2


def _trim(name: str, cells: list[list[str]]) -> Sheet:
    """Drop empty rows and columns, whatever stands above the header, and repeats of it."""
    filled = {n: row for n, row in enumerate(cells, 1) if any(map(str.strip, row))}
    if not filled:
        raise InputError(f"{name}: is empty")
    start = _header_line(dict(islice(filled.items(), _TOP)))
    header = filled[start]
    filled = {n: row for n, row in filled.items() if n > start and row != header}
    rows = list(filled.values())
    if rows and all(len(row) == len(header) + 1 and row[-1].strip() for row in rows):
        header = ["", *header]  # R gives the row names no heading
    width = max(map(len, [header, *rows]))
    named = max(i for i, cell in enumerate(header, 1) if cell)
    if long := [n for n, row in filled.items() if any(map(str.strip, row[len(header) :]))]:
        cause = "has more cells than the header. Quote any cell that holds the delimiter."
        raise InputError(*(f"{name}, row {n}: {cause}" for n in long))
    short = tuple(n for n, row in filled.items() if len(row) < named)
    header, *rows = (row + [""] * (width - len(row)) for row in (header, *rows))
    used = [i for i, cell in enumerate(header) if cell.strip() or any(r[i].strip() for r in rows)]
    if len(used) < width:
        header, *rows = ([row[i] for i in used] for row in (header, *rows))
    return Sheet(name, list(map(unguard, header)), rows, list(filled), short)


def _header_line(top: dict[int, list[str]]) -> int:
    """Return the first row that is about as full as most, preferring one with a key's heading."""
    sizes = {n: len(row) - row.count("") for n, row in top.items()}
    usual = sorted(sizes.values())[len(sizes) // 2]
    full = [n for n, size in sizes.items() if size >= max(usual - 1, min(usual, 2))]
    keyed = (
        n
        for n in full
        if any(heading(cell) in KEYS for cell in top[n][:_TOP])
        and not any(cell.strip()[:1].isdigit() for cell in top[n][-2:])
    )
    return next(keyed, full[0])
