"""Documents as points in a plane."""

from collections.abc import Sequence

import numpy as np
from matplotlib.collections import LineCollection
from matplotlib.ticker import Formatter
from numpy.typing import ArrayLike

from stylokit.arrays import Floats
from stylokit.report.drawing.colours import GREY, Palette
from stylokit.report.drawing.fonts import SMALL, shorten, width
from stylokit.report.drawing.labels import label_points
from stylokit.report.drawing.sheet import AXIS, EDGE, WIDTH, Sheet, mark, scale

LEFT = 42.0
FRAME = (WIDTH - LEFT - EDGE, 290.0)
ROOM = 2300.0
"""The total width of the labels that a map can hold and still be read."""
MOST_LABELS = 80


def scatter(
    places: ArrayLike,
    names: Sequence[str],
    palette: Palette,
    titles: tuple[str, str],
    numbers: Formatter | None = None,
    joined: bool = False,
) -> Sheet:
    """Draw a map with one scale on both axes. `joined` draws a line through the points in order."""
    points, sheet = np.asarray(places, float), Sheet()
    sheet.key(palette.key)
    axes = sheet.panel(FRAME[1], LEFT)
    sheet.skip(FRAME[1] + AXIS)
    middle = (points.min(axis=0) + points.max(axis=0)) / 2
    half = ((np.ptp(points, axis=0) / FRAME).max() or 1 / 300) * np.array(FRAME) * 0.59
    axes.set(xlim=(middle[0] - half[0], middle[0] + half[0]))
    axes.set(ylim=(middle[1] - half[1], middle[1] + half[1]))
    scale(axes, "x", titles[0], numbers=numbers)
    scale(axes, "y", titles[1], numbers=numbers)
    if joined:
        axes.plot(*points.T, color=GREY, lw=0.5, alpha=0.6, zorder=1)
    mark(axes, points, palette.styles, 6 if len(points) < 50 else 5 if len(points) < 200 else 3.5)

    groups, anchors = palette.groups, points
    if palette.named_in_place:
        pairs = zip(groups, names, strict=True)
        names = [
            name if not group or group in name else f"{group}: {name}" for group, name in pairs
        ]
        if sum(min(width(name, SMALL), 120) for name in names) > 0.7 * ROOM:
            names = [group for group in dict.fromkeys(groups) if group]
            members = [[i for i, group in enumerate(groups) if group == name] for name in names]
            anchors = np.array([points[own].mean(axis=0) for own in members])
            spokes = [(anchors[g], points[i]) for g, own in enumerate(members) for i in own]
            colours = [palette.styles[i].colour for own in members for i in own]
            axes.add_collection(LineCollection(spokes, colors=colours, lw=0.6, alpha=0.55))
    texts = [shorten(name, 150 if len(names) <= 12 else 100, SMALL) for name in names]
    chosen = _loneliest(anchors, texts)
    label_points(axes, FRAME, anchors[chosen], [texts[i] for i in chosen], points)
    return sheet


def _loneliest(anchors: Floats, texts: Sequence[str]) -> list[int]:
    """Choose all the labels if there is room, and otherwise those of the points that stand apart."""
    widths = np.array([width(text, SMALL) for text in texts])
    if widths.sum() <= ROOM and len(texts) <= MOST_LABELS:
        return list(range(len(texts)))
    gaps = np.sort(np.linalg.norm(anchors[:, None] - anchors, axis=2), axis=1)[:, 1:4].sum(axis=1)
    order = np.argsort(-gaps, kind="stable")[:30]
    return [int(i) for i in order[widths[order].cumsum() <= 0.7 * ROOM]]
