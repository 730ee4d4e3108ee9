"""Years and dates in their usual spellings, as years with a fraction."""

import re
import unicodedata
from calendar import isleap
from collections.abc import Iterable
from datetime import date, datetime

from stylokit.errors import InputError

MISSING = {"", "?", "-", "–", "—", "na", "n/a", "#n/a", "nan", "null", "none", "nd", "n.d."}
_UNDATED = MISSING | {"unknown", "undated", "s.d.", "n. d."}
_HEDGE = re.compile(r"^(circa|about|around|ca?\.?|~|ad|a\.d\.)\s*(?=\d)|[\[\]()?]|^'|\s*(ad|ce)$")
_YEAR = re.compile(
    r"(-?\d{1,4})(?:'?s|年|\.0*)?|(-?\d{3,4}[.,]\d+)|(\d{4})\s*(?:[-–—/]|to)\s*(?:\d{4}|\d\d)"
)
_GROUPED = re.compile(r"([12])[,.' ](\d{3})(?:[.,]0+)?")
_BC = re.compile(r"(\d{1,4})(?:\s*[-–—/]\s*\d{1,4})?\s*b\.?c\.?(e\.?)?")
_TIME = r"(?:[t ,]+\d\d?:\d\d.*)?"
_YEAR_FIRST = re.compile(
    r"(?P<year>\d{4})(?:[-/年]|\. ?(?=\d+\.))(?P<month>0?[1-9]|1[0-2])"
    rf"(?:[-/.月] ?(?P<day>\d\d?)[日.]?|月)?{_TIME}"
)
_PACKED = re.compile(r"(?P<year>\d{4})(?P<month>\d\d)(?P<day>\d\d)")
_YEAR_LAST = re.compile(rf"(?:(\d\d?)([-/.]) ?)?(\d\d?)[-/.] ?(\d{{4}}){_TIME}")
_EARLIEST, _LATEST = -3500, 2200


def day_first(cells: Iterable[str]) -> bool | None:
    """Return whether a column's dates put the day before the month, if any of them shows it."""
    found = [match for cell in cells if (match := _YEAR_LAST.fullmatch(_bare(cell))) and match[1]]
    days = any(int(match[1]) > 12 or match[2] == "." for match in found)
    months = any(int(match[3]) > 12 for match in found)
    return days if days != months else None


def parse_date(cell: str, days_first: bool | None = None) -> float | None:
    """Return a date in years, or None if the cell says that it is unknown."""
    if (text := _bare(cell)) in _UNDATED:
        return None
    try:
        years = _parse(text, days_first)
    except InputError:
        raise
    except (ValueError, OverflowError):
        years = None
    if years is None or not _EARLIEST <= years < _LATEST:
        cause = "may be a spreadsheet's day number" if text.isdecimal() else "is not a full date"
        raise InputError(f"'{cell}' {cause}. Write a year, or a date such as 1900-05-17.")
    return years


def _parse(text: str, days_first: bool | None) -> float | None:
    if match := _YEAR_FIRST.fullmatch(text) or _PACKED.fullmatch(text):
        return _years(date(int(match["year"]), int(match["month"]), int(match["day"] or 1)))
    if match := _GROUPED.fullmatch(text):
        return float(match[1] + match[2])
    if match := _YEAR.fullmatch(text):
        return float((match[1] or match[2] or match[3]).replace(",", "."))
    if match := _BC.fullmatch(text):
        return -float(match[1])
    if match := _YEAR_LAST.fullmatch(text):
        return _years(_year_last(match, days_first))
    if re.search(r"\d{4}", text) and re.search("[a-z]{3}", text):
        from dateutil import parser

        return _years(parser.parse(text, default=datetime(1, 1, 1), ignoretz=True).date())
    return None


def _bare(cell: str) -> str:
    return _HEDGE.sub("", unicodedata.normalize("NFKC", cell).strip().lower()).strip()


def _year_last(match: re.Match[str], days_first: bool | None) -> date:
    year, second = int(match[4]), int(match[3])
    if match[1] is None:
        return date(year, second, 1)
    first = int(match[1])
    if days_first is None and first != second:
        raise InputError(
            f"the date '{match[0]}' is ambiguous, as the column does not show whether days or "
            "months come first. Write year-month-day, as in 1900-05-17."
        )
    return date(year, second, first) if days_first else date(year, first, second)


def _years(day: date) -> float:
    return day.year + (day.timetuple().tm_yday - 1) / (365 + isleap(day.year))
