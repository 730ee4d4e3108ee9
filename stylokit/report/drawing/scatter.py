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
ACROSS = WIDTH - LEFT - EDGE - 8
ROOM = 2400.0
"""The total width of the labels that a map can hold and still be read."""
MOST_LABELS = 130


def scatter(
    places: ArrayLike,
    names: Sequence[str],
    palette: Palette,
    titles: tuple[str, str],
    numbers: Formatter | None = None,
    joined: bool = False,
) -> Sheet:
    """Draw a map with one scale on both axes. `joined` draws a line through the points in order.

    Where both documents and groups are too many, each group is marked and named at its mean.
    """
    points, sheet, styles = np.asarray(places, float), Sheet(), palette.styles
    spans, middle = np.ptp(points, axis=0), (points.min(axis=0) + points.max(axis=0)) / 2
    shape = np.clip(spans[1] / (spans[0] or 1), 0.6 if len(points) < 15 else 0.8, 1.1)
    frame = ACROSS, float(ACROSS * shape)
    half = ((spans / frame).max() or 1 / ACROSS) * np.array(frame) * 0.57
    sheet.key(palette.key)
    axes = sheet.panel(frame[1], LEFT, LEFT + ACROSS)
    sheet.skip(frame[1] + AXIS)
    xlim, ylim = np.transpose([middle - half, middle + half])
    axes.set(xlim=xlim, ylim=ylim)
    scale(axes, "x", titles[0], numbers=numbers)
    scale(axes, "y", titles[1], numbers=numbers)
    if joined:
        axes.plot(*points.T, color=GREY, lw=0.5, alpha=0.6, zorder=1)

    groups, dots = palette.groups, points[:0]
    if palette.named_in_place:
        pairs = zip(groups, names, strict=True)
        names = [
            name if not group or group in name else f"{group}: {name}" for group, name in pairs
        ]
        if sum(min(width(name, SMALL), 120) for name in names) > 0.7 * ROOM:
            names = [group for group in dict.fromkeys(groups) if group]
            members = [[i for i, group in enumerate(groups) if group == name] for name in names]
            dots, points = points, np.array([points[own].mean(axis=0) for own in members])
            spokes = [(points[g], dots[i]) for g, own in enumerate(members) for i in own]
            colours = [styles[i].colour for own in members for i in own]
            axes.add_collection(LineCollection(spokes, colors=colours, lw=0.5, alpha=0.25))
            x, y = dots.T
            axes.scatter(x, y, s=7, c=[style.colour for style in styles], lw=0, alpha=0.6)
            styles = [styles[own[0]] for own in members]
    mark(axes, points, styles, 6 if len(points) < 50 else 5 if len(points) < 200 else 3.5)
    widths = np.array([width(name, SMALL) for name in names])
    fitting = (most for most in (150, 115, 95) if np.minimum(widths, most).sum() <= 0.9 * ROOM)
    longest = next(fitting, 75)
    texts = [shorten(name, longest, SMALL) for name in names]
    label_points(axes, frame, points, {i: texts[i] for i in _loneliest(points, texts)}, dots)
    return sheet


def _loneliest(anchors: Floats, texts: Sequence[str]) -> list[int]:
    """Choose all the labels if there is room, or else those of the points that stand apart."""
    widths = np.array([width(text, SMALL) for text in texts])
    if widths.sum() <= ROOM and len(texts) <= MOST_LABELS:
        return list(range(len(texts)))
    gaps = np.sort(np.linalg.norm(anchors[:, None] - anchors, axis=2), axis=1)[:, 1:4].sum(axis=1)
    order = np.argsort(-gaps, kind="stable")[:30]
    return [int(i) for i in order[widths[order].cumsum() <= 0.7 * ROOM]]
