"""Tables of numbers as shaded squares."""

from collections.abc import Callable, Mapping, Sequence

import numpy as np
from matplotlib.ticker import Formatter
from numpy.typing import ArrayLike

from stylokit.arrays import Floats
from stylokit.report.drawing.colours import BLUES, FAINT, INK
from stylokit.report.drawing.fonts import SMALL, shorten, width
from stylokit.report.drawing.sheet import AXIS, EDGE, WIDTH, Sheet, scale, write

MOST_NAMED = 36
LONGEST = 104.0
FINEST = 250
"""More cells a side than this could not be seen, and would make the report too large to mail."""


def matrix(
    values: ArrayLike,
    names: Mapping[float, str],
    title: str,
    limits: tuple[float, float],
    text: Callable[[int, int], str],
    sides: tuple[str, str] = ("", ""),
    numbers: Formatter | None = None,
    strip: Sequence[str] = (),
) -> Sheet:
    """Shade a square table from white at the first limit to dark at the second.

    `names` labels places along both sides, and those that would touch are left out. `text`
    gives what to write in a cell, if the cells are large enough. `sides` names rows and columns.
    `strip` gives each row and column a colour at its end.
    """
    table, sheet = np.asarray(values, float), Sheet()
    n = len(table)
    texts = {at: shorten(name, LONGEST, SMALL) for at, name in names.items()}
    margin = max((width(name, SMALL) for name in texts.values()), default=0) + 7
    left = EDGE + margin + 14 * bool(sides[0])
    side = min(WIDTH - EDGE - left, 42 * n)
    left += (WIDTH - EDGE - left - side) / 2
    cell = side / n
    upright = margin > cell
    above = margin if upright else 13
    sheet.skip(above + 14 * bool(sides[1]))
    axes = sheet.panel(side, left, left + side)
    sheet.skip(side + 10)
    light, dark = limits if limits[0] != limits[1] else (limits[0] + 1, limits[0])
    shades = (table - light) / (dark - light)
    colours = BLUES.with_extremes(bad=FAINT)
    extent = (-0.5, n - 0.5, n - 0.5, -0.5)
    axes.imshow(
        _pooled(shades),
        colours,
        vmin=0,
        vmax=1,
        interpolation="none",
        origin="upper",
        extent=extent,
    )
    if n <= MOST_NAMED:
        borders = np.arange(n + 1) - 0.5
        axes.hlines(borders, -0.5, n - 0.5, color=FAINT, lw=0.4, clip_on=False)
        axes.vlines(borders, -0.5, n - 0.5, color=FAINT, lw=0.4, clip_on=False)
    if strip:
        edge, low, high = [-0.5 - 2.2 / cell] * n, np.arange(n) - 0.5, np.arange(n) + 0.5
        for rule in (axes.hlines, axes.vlines):
            rule(edge, low, high, colors=strip, lw=2.5, capstyle="butt", clip_on=False)
    axes.set(xlim=(-0.5, n - 0.5), ylim=(n - 0.5, -0.5))

    size, previous = min(SMALL, max(cell * 0.95, 6.2)) if n <= MOST_NAMED else 6.8, -np.inf
    turned = {"rotation": 90, "rotation_mode": "anchor"} if upright else {"ha": "center"}
    for at, name in texts.items():
        if (at - previous) * cell >= size:
            write(axes, -0.5, at, name, (-5.5, 0), size, ha="right")
            write(axes, at, -0.5, name, (0, 5.5 if upright else 8), size, **turned)
            previous = at
    middle = (n - 1) / 2
    if all(sides):
        write(axes, -0.5, middle, sides[0], (-margin - 8, 0), rotation=90, ha="center", va="center")
        write(axes, middle, -0.5, sides[1], (0, above + 8), ha="center")
    size = min(SMALL, cell * 0.75)
    cells = {(i, j): text(i, j) for i, j in np.ndindex(n, n)} if size > 5.5 else {}
    if all(width(label, size) < cell - 1 for label in cells.values()):
        for (i, j), label in cells.items():
            if label:
                colour = "white" if shades[i, j] > 0.55 else INK
                write(axes, j, i, label, size=size, ha="center", color=colour)

    bar = sheet.panel(5, left + side / 2 - 60, left + side / 2 + 60)
    sheet.skip(5 + AXIS)
    ramp = np.linspace(0, 1, 128)[None]
    bar.imshow(ramp, BLUES, aspect="auto", extent=(light, dark, 0, 1), interpolation="none")
    bar.set_xlim(min(light, dark), max(light, dark))
    scale(bar, "x", title, 4, numbers, grid=False)
    return sheet


def _pooled(table: Floats) -> Floats:
    starts = np.linspace(0, len(table), min(len(table), FINEST), endpoint=False).astype(int)
    sizes = np.diff(starts, append=len(table))
    sums = np.add.reduceat(np.add.reduceat(table, starts), starts, axis=1)
    return np.asarray(sums / np.outer(sizes, sizes))
