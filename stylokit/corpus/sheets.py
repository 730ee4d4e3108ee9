"""Tables as spreadsheets, R and pandas save them, reduced to a header and rows of text."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any, SupportsIndex

from stylokit.corpus.csv_out import FORMULA_STARTS
from stylokit.corpus.grid import TOP, cell_text, delimited, workbook
from stylokit.errors import InputError
from stylokit.runtime.progress import note
from stylokit.text.encoding import DOUBTFUL, decode, detect
from stylokit.text.limits import read_file

WORKBOOKS = (".xlsx", ".xlsm", ".xls", ".ods")
SUFFIXES = (".csv", ".tsv", ".tab", *WORKBOOKS)
KEYS = ("file", "filename", "file name", "path", "id", "document", "doc", "doc id", "name")
"""The headings of the column that says which document a row is about, best first."""
SUMS = ("total", "totals", "sum", "grand total", "all")


@dataclass(frozen=True)
class Sheet:
    """A table's cells. Every row is as long as the header."""

    name: str
    header: list[str]
    rows: list[list[str]]
    lines: list[int]  # each row's number, as a spreadsheet shows it
    short: tuple[int, ...] = ()  # the lines that were filled out with empty cells

    @cached_property
    def headings(self) -> list[str]:
        """The header as it is compared."""
        return list(map(heading, self.header))

    def find(self, *headings: str) -> int | None:
        """Return the place of the first of these headings that the table has."""
        return next((self.headings.index(name) for name in headings if name in self.headings), None)

    def column(self, place: int) -> list[str]:
        """Return the cells under a heading."""
        return [row[place] for row in self.rows]

    def where(self, row: SupportsIndex) -> str:
        """Return a row's address, for a message."""
        return f"{self.name}, row {self.lines[row]}"


def heading(cell: str) -> str:
    """Return a column's name in lower case, with single spaces between its words."""
    return " ".join(unicodedata.normalize("NFKC", cell).replace("_", " ").lower().split())


def unguard(cell: str) -> str:
    """Remove the apostrophe with which `write_csv` guards text from spreadsheets."""
    return cell[1:] if cell[:1] == "'" and cell.lstrip("' ").startswith(FORMULA_STARTS) else cell


def read_sheet(path: Path) -> Sheet:
    """Read a delimited file or a workbook."""
    try:
        data, suffix = read_file(path), path.suffix.lower()
        if suffix in WORKBOOKS:
            rows = workbook(data, merges=suffix != ".ods")
        else:
            rows = delimited(_decode(data, path))
    except InputError as error:
        raise InputError(f"{path}: {error}") from error
    return _trim(str(path), rows)


def _decode(data: bytes, path: Path) -> str:
    # Only words show an encoding: among its numbers, a French table passes for Thai.
    encoding, confidence = detect(re.sub(rb"[,;\t][\d,;.\t]*", b" ", data))
    if confidence < DOUBTFUL:
        note(f"{path} is read as {encoding}. If its accents look wrong, save it as UTF-8.")
    return decode(data, encoding)


def frame_sheet(frame: Any) -> Sheet:
    """Return a DataFrame's cells. Its index comes first, unless a column holds the ids."""
    numbered = frame.index.dtype.kind in "iu" and frame.index.name is None
    header = [str(name) for name in frame.columns]
    rows = [list(map(cell_text, row)) for row in frame.to_numpy(object, na_value="")]
    keyed = header and (frame.dtypes.iloc[0].kind == "O" or header[0] in ("id", "document"))
    if not (numbered and keyed):
        header.insert(0, str(frame.index.name or ""))
        rows = [[cell_text(label), *row] for label, row in zip(frame.index, rows, strict=True)]
    return Sheet("the DataFrame", header, rows, list(range(1, len(rows) + 1)))


def _trim(name: str, cells: list[list[str]]) -> Sheet:
    """Drop empty rows and columns, whatever stands above the header, and repeats of it."""
    filled = {n: row for n, row in enumerate(cells, 1) if any(map(str.strip, row))}
    if not filled:
        raise InputError(f"{name}: is empty")
    start = _header_line(dict(islice(filled.items(), TOP)))
    header = filled[start]
    filled = {n: row for n, row in filled.items() if n > start and row != header}
    rows = list(filled.values())
    unheaded = heading(header[0]) not in KEYS and rows  # R gives its row names no heading
    if unheaded and all(len(row) == len(header) + 1 and row[-1].strip() for row in rows):
        header = ["", *header]
    if long := [n for n, row in filled.items() if any(map(str.strip, row[len(header) :]))]:
        cause = "has more cells than the header. Quote any cell that holds the delimiter."
        raise InputError(*(f"{name}, row {n}: {cause}" for n in long))
    named = max(i for i, cell in enumerate(header, 1) if cell)
    short = tuple(n for n, row in filled.items() if len(row) < named)
    rows = [(row + [""] * (len(header) - len(row)))[: len(header)] for row in rows]
    used = [i for i, cell in enumerate(header) if cell.strip() or any(r[i].strip() for r in rows)]
    if len(used) < len(header):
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
        if not any(cell.strip()[:1].isdigit() for cell in top[n][-2:])
        and any(heading(cell) in KEYS for cell in top[n][:TOP])
    )
    return full[0] if heading(top[full[0]][0]) in KEYS else next(keyed, full[0])
