"""Putting works in order of time."""

from collections.abc import Sequence
from math import isfinite

from stylokit.corpus.corpus import Work
from stylokit.corpus.names import natural, numbers

_REMEDY = "Give a metadata.csv with the columns file and order or year, or number the files."


def rank(work: Work) -> float | None:
    """Return the number in a work's `order` column, if it has one."""
    try:
        number = float(work.metadata.get("order", "").lstrip("#'").replace(",", "."))
    except ValueError:
        return None
    return number if isfinite(number) else None


def time_order(works: Sequence[Work], listed: bool = False) -> tuple[list[int], str | None]:
    """Return the works' places in order of time, and why that is unknown, if it is.

    The `order` column decides, then the date, then the numbers in the names. If the works are
    `listed`, as the rows of a table are, their given order takes the place of the numbers.
    """
    places = list(range(len(works)))
    if not listed:
        places.sort(key=lambda i: natural(works[i].id))
    numbered = [numbers(work.id) for work in works]
    ordered = listed or len(works) < 2
    if not ordered and all(numbered) and len(set(numbered)) == len(works):
        places.sort(key=numbered.__getitem__)
        ordered = True
    disorder = None if ordered else f"nothing gives the order of the documents. {_REMEDY}"
    for what, values in (("date", [w.date for w in works]), ("order", [rank(w) for w in works])):
        lacking = [work.id for work, value in zip(works, values, strict=True) if value is None]
        if not lacking and len(set(values)) > (1 if what == "date" else len(works) // 2):
            places.sort(key=lambda i, values=values: values[i])
            disorder = None
        elif 0 < len(lacking) < len(works) and (disorder or (what == "date" and not listed)):
            shown = ", ".join(lacking[:5]) + f" and {len(lacking) - 5} more" * (len(lacking) > 5)
            disorder = f"there is no {what} for {shown}. {_REMEDY}"
    return places, disorder
