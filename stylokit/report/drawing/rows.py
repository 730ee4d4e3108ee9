"""Charts with a named row for each thing."""

from collections.abc import Sequence

from matplotlib.axes import Axes

from stylokit.report.drawing.colours import MUTED
from stylokit.report.drawing.fonts import SIZE, shorten, width
from stylokit.report.drawing.sheet import EDGE, WIDTH, Sheet, heading, write

ROW = 12.5
HALVES = ((EDGE, WIDTH / 2 - 14), (WIDTH / 2 + 6, WIDTH - EDGE - 10))
"""The left and right of two charts that stand side by side."""


def rows(
    sheet: Sheet,
    names: Sequence[str],
    span: tuple[float, float] = (EDGE, WIDTH - EDGE - 10),
    title: str = "",
    row: float = ROW,
    count: int | None = None,
    share: float = 0.55,
    ragged: bool = False,
) -> Axes:
    """Add a panel in which y = 0, 1, … are the named rows from the top, with room for `count`.

    The names take at most a `share` of the span, and `ragged` ones line up on the left.
    """
    left, right = span
    texts = [shorten(name, share * (right - left)) for name in names]
    margin, count = max(map(width, texts), default=0) + 9, count or len(names)
    axes = sheet.panel(count * row, left + margin, right)
    axes.set_ylim(count - 0.5, -0.5)
    shift, side = (-margin, "left") if ragged else (-7, "right")
    for i, text in enumerate(texts):
        write(axes, 0, i, text, (shift, 0), SIZE, axes.get_yaxis_transform(), ha=side)
    if title:
        heading(axes, title, right - left, -margin)
    return axes


def bars(axes: Axes, values: Sequence[float], colours: Sequence[str], thick: float = 7.5) -> None:
    """Draw a bar from zero in each row."""
    axes.hlines(range(len(values)), 0, values, colors=colours, lw=thick, capstyle="butt")
    axes.axvline(0, color=MUTED, lw=0.6, clip_on=False)


def beside(axes: Axes, texts: Sequence[str]) -> None:
    """Write a value to the right of each row, for which the span must leave room."""
    for i, text in enumerate(texts):
        write(axes, 1, i, text, (38, 0), on=axes.get_yaxis_transform(), ha="right")


def visible(item: str) -> str:
    """Show the spaces at the ends of an item, such as a character n-gram."""
    return item.replace(" ", "_") if item != item.strip() else item
