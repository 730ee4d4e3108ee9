"""Trees, with the root on the left and a row for each document."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from typing import Any, TypeAlias

import numpy as np
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection

from stylokit.report.drawing.colours import GREY, MUTED, Palette
from stylokit.report.drawing.fonts import SIZE, SMALL, shorten, width
from stylokit.report.drawing.sheet import AXIS, EDGE, WIDTH, Sheet, mark, scale, write

Branches: TypeAlias = Sequence[Mapping[str, Any]]
"""Each has `children`, `height` and `support`, as in `stylokit.exploration.trees`."""

MOST_NAMED = 150
TALLEST = 620.0
"""The height of a tree of more documents than can be named."""


def leaf_order(branches: Branches, like: Sequence[int]) -> list[int]:
    """Return the documents from top to bottom, as near to the given order as the tree allows."""
    rank = np.argsort(like)
    under = [[leaf] for leaf in range(len(like))]
    for branch in branches:
        parts = sorted((under[c] for c in branch["children"]), key=lambda part: rank[part].mean())
        under.append([leaf for part in parts for leaf in part])
    return under[-1]


def runs(groups: Sequence[str | None]) -> Iterator[tuple[str, int, int]]:
    """Yield each run of one group, with its first and last place."""
    for group, run in groupby(range(len(groups)), groups.__getitem__):
        if group is not None:
            places = list(run)
            yield group, places[0], places[-1]


def tree(
    branches: Branches, order: Sequence[int], names: Sequence[str], palette: Palette, title: str
) -> Sheet:
    """Draw a tree by its heights or, if it has none, by levels with the supports under 100%."""
    n, sheet = len(order), Sheet()
    named, measured = n <= MOST_NAMED, branches[0]["height"] is not None
    size = SIZE if n <= 40 else SMALL
    row = (20 if n <= 10 else 12.5 if n <= 40 else 9.2) if named else TALLEST / n
    groups = [palette.groups[leaf] if palette.named_in_place else None for leaf in order]
    texts = [shorten(names[leaf], 130 if any(groups) else 190, size) for leaf in order if named]
    column = max((width(text, size) for text in texts), default=0) + 8
    last = max((min(width(group, size), 85) + 10 for group in groups if group), default=0)
    sheet.key(palette.key)
    axes = sheet.panel(n * row, EDGE + 4, WIDTH - EDGE - column - last)
    sheet.skip(n * row + AXIS)

    x, y = [0.0] * n, np.argsort(order).astype(float).tolist()
    colours = [style.colour for style in palette.styles]
    pure = list(palette.styles)
    lines, strokes = [], []
    for branch in branches:
        children = branch["children"]
        x.append(branch["height"] if measured else 1 + max(x[c] for c in children))
        ends = min(y[c] for c in children), max(y[c] for c in children)
        y.append(sum(ends) / 2)
        alike = all(pure[c] == pure[children[0]] and colours[c] != GREY for c in children)
        pure.append(pure[children[0]])
        colours.append(pure[-1].colour if alike else GREY)
        lines += [[(x[c], y[c]), (x[-1], y[c])] for c in children] + [[(x[-1], e) for e in ends]]
        strokes += [colours[c] for c in children] + colours[-1:]
        if not measured and named and branch["support"] < 1:
            support = f"{100 * branch['support']:.0f}"
            write(axes, x[-1], y[-1], support, (-1.5, 4.3), 6.5, ha="right", color=MUTED)
    drawn = LineCollection(lines, colors=strokes, lw=1 if named else 0.5, capstyle="projecting")
    axes.add_collection(drawn).set_clip_on(False)
    axes.set(xlim=(max(x) * 1.01 or 1, 0), ylim=(n - 0.5, -0.5))
    scale(axes, "x", title, 4 if measured else {}, grid=False)
    styles = [palette.styles[leaf] for leaf in order]
    mark(axes, [(0, i) for i in range(n)], styles, 5.5 if n <= 40 else 4.5 if named else 3)
    for i, text in enumerate(texts):
        write(axes, 0, i, text, (6, 0), size)
    _brackets(axes, groups, [s.colour for s in styles], column, row, size)
    return sheet


def _brackets(
    axes: Axes,
    groups: Sequence[str | None],
    colours: Sequence[str],
    column: float,
    row: float,
    size: float,
) -> None:
    """Name each run of one group, beside a bar as long as the run."""
    across = 1 + (column + 2) / (axes.get_position().width * WIDTH)
    if shown := [run for run in runs(groups) if (run[2] - run[1] + 1) * row > size + 1]:
        bars = [[(across, first - 0.36), (across, last + 0.36)] for _, first, last in shown]
        drawn = LineCollection(bars, colors=[colours[first] for _, first, _ in shown], lw=1.6)
        drawn.set(transform=axes.get_yaxis_transform(), clip_on=False)
        axes.add_collection(drawn, autolim=False)
    for group, first, last in shown:
        write(axes, 0, (first + last) / 2, shorten(group, 85, size), (column + 7, 0), size)
