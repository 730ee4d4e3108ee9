"""Putting works in order of time."""

import re
from collections.abc import Sequence
from math import isfinite
from typing import Literal, TypeAlias

from stylokit.corpus.corpus import Work
from stylokit.corpus.names import natural, numbers
from stylokit.errors import some

Given: TypeAlias = Literal["folder", "list", "rows"]
"""How works were given. A list's order is the last resort, and that of rows outranks names."""

_GUTENBERG = re.compile(r"(.*/)?(pg\d+(-.*)?|\d+-[08])")  # an e-book's number says nothing of time
_REMEDY = "Give a metadata.csv with the columns file and order or year, or number the files."


def time_order(works: Sequence[Work], given: Given) -> tuple[list[int], str | None]:
    """Return the works' places in order of time, and why that is unknown, if it is.

    The `order` column decides, then the date, then the numbers in the names. Each breaks the
    ties of the one before it.
    """
    places = list(range(len(works)))
    numbered = [] if given == "rows" else [numbers(work.id) for work in works]
    disorder = None
    catalogued = sum(bool(_GUTENBERG.fullmatch(work.id)) for work in works) > len(works) / 2
    if all(numbered) and len(set(numbered)) == len(works) and not catalogued:
        places.sort(key=numbered.__getitem__)
    elif given == "folder" and len(works) > 1:
        places.sort(key=lambda i: natural(works[i].id))
        disorder = f"nothing gives the order of the documents. {_REMEDY}"

    dates, ranks = [work.date for work in works], list(map(_rank, works))
    ranked = any(work.metadata.get("order") for work in works)
    decided = False
    for what, values in (("date", dates), ("number under `order`", ranks)):
        known = [value for value in values if value is not None]
        if len(known) == len(works) and len(set(known)) > 1:
            places.sort(key=known.__getitem__)
            disorder, decided = None, True
        elif len(known) < len(works) and not decided:
            lacking = [work.id for work, value in zip(works, values, strict=True) if value is None]
            if ranked if values is ranks else known and given == "folder":
                disorder = f"there is no {what} for {some(lacking)}. {_REMEDY}"
    return places, disorder


def _rank(work: Work) -> float | None:
    try:
        rank = float(work.metadata.get("order", "").lstrip("#'").replace(",", "."))
    except ValueError:
        return None
    return rank if isfinite(rank) else None
