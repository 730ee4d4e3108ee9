"""Placing labels beside points so that none covers a point or another label."""

from collections.abc import Sequence

import numpy as np
from matplotlib.axes import Axes

from stylokit.arrays import Bools, Floats
from stylokit.report.drawing.colours import GREY
from stylokit.report.drawing.fonts import SMALL, width
from stylokit.report.drawing.sheet import write

MARK = 3.2
"""Half the side of the square that is kept clear around a point."""
_ANGLES = np.radians([0, 180, 90, 270, 35, 145, 325, 215, 65, 115, 295, 245])
_REACHES = np.array([4.6, 6.5, 11, 17, 24, 33, 44])
_WAYS = np.tile(np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)]), (len(_REACHES), 1))
_STEPS = _WAYS * np.repeat(_REACHES, len(_ANGLES))[:, None]
_LEADS = np.repeat(_REACHES, len(_ANGLES)) > 7


def place(
    anchors: Floats, sizes: Floats, points: Floats, frame: tuple[float, float]
) -> list[tuple[Floats, Floats | None] | None]:
    """Return each label's centre and the end of its leader line, or None if it has no room.

    The most crowded anchors choose first. Each takes the nearest free place, and a place
    is free only if its leader line would cross no label. A box is a centre and half a size.
    """
    taken = np.column_stack([points, np.full_like(points, MARK)])
    labels = np.empty((0, 4))
    gaps = np.linalg.norm(anchors[:, None] - points, axis=2)
    found: list[tuple[Floats, Floats | None] | None] = [None] * len(anchors)
    for i in np.argsort(-np.exp(-gaps / 15).sum(axis=1), kind="stable"):
        half = sizes[i] / 2 + 0.6
        ends = anchors[i] + _STEPS
        centres = ends + half * np.where(np.abs(_WAYS) > 0.1, np.sign(_WAYS), 0)
        free = ((centres >= half) & (centres <= frame - half)).all(axis=1)
        free &= ~_hits(centres, half, taken)
        lines = anchors[i] + _STEPS[:, None] * np.linspace(0.15, 0.95, 9)[:, None]
        free &= ~_hits(lines.reshape(-1, 2), np.zeros(2), labels).reshape(len(ends), -1).any(axis=1)
        if free.any():
            # A label that touches another point as well as its own could be taken for that one's.
            others = taken[: len(points)][gaps[i] > 1e-9]
            doubtful = _hits(centres, half + 2, others) & ~_LEADS
            best = int(np.argmax(free & ~doubtful if (free & ~doubtful).any() else free))
            found[i] = centres[best], ends[best] if _LEADS[best] else None
            labels = np.vstack([labels, [*centres[best], *half]])
            line = np.column_stack([lines[best], np.full((9, 2), 0.8)])
            taken = np.vstack([taken, labels[-1], line[: 9 * _LEADS[best]]])
    return found


def _hits(centres: Floats, half: Floats, boxes: Floats) -> Bools:
    across, up = (np.abs(centres[:, k, None] - boxes[:, k]) - boxes[:, k + 2] for k in (0, 1))
    return np.asarray(((across < half[0]) & (up < half[1])).any(axis=1))


def label_points(
    axes: Axes, frame: tuple[float, float], anchors: Floats, texts: Sequence[str], points: Floats
) -> None:
    """Label places in the data of a panel of the given size, whose limits are set."""
    low, high = np.transpose([axes.get_xlim(), axes.get_ylim()])
    zoom = frame / (high - low)
    sizes = np.array([(width(text, SMALL), SMALL + 0.5) for text in texts])
    places = place((anchors - low) * zoom, sizes, (points - low) * zoom, frame)
    leaders = []
    for anchor, text, found in zip(anchors, texts, places, strict=True):
        if found is not None:
            x, y = found[0] / zoom + low
            write(axes, x, y, text, size=SMALL, ha="center", va="center")
            if found[1] is not None:
                leaders += [anchor, found[1] / zoom + low, (np.nan, np.nan)]
    if leaders:
        axes.plot(*np.transpose(leaders), color=GREY, lw=0.5, zorder=2)
