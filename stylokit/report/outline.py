"""What a report is made of. All text here is plain, and is escaped when the page is written."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

from matplotlib.figure import Figure

Data: TypeAlias = dict[str, Any]
"""The plain data of results.json, or a part of it, or the settings."""


@dataclass(frozen=True)
class Plot:
    """A figure, not yet drawn."""

    name: str  # of its files
    title: str
    caption: str  # how to read it
    draw: Callable[[], Figure]


@dataclass(frozen=True)
class Table:
    """Cells as they are to be shown. A heading that starts with `#` is over numbers."""

    title: str
    caption: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]
    marked: Sequence[int] = ()  # the rows to stress
    folded: bool = False
    wide: bool = False  # whether it needs the whole page, with its caption above
    most: int = 100  # rows to show


@dataclass(frozen=True)
class Section:
    """One piece of the evidence."""

    title: str
    blocks: Sequence[Plot | Table | str]
    paired: bool = False  # whether its figures stand two abreast on a wide screen
