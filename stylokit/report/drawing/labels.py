"""Placing labels beside points so that none covers a point or another label."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from matplotlib.axes import Axes

from stylokit.arrays import Bools, Floats
from stylokit.report.drawing.colours import GREY
from stylokit.report.drawing.fonts import SMALL, width
from stylokit.report.drawing.sheet import write

MARK, DOT = 3.2, 1.0
"""Half the side of the square that is kept clear around a point, and around a lesser dot."""
TRIES = 3
MANY = 50
"""Among so many labels, long leader lines would make a tangle."""
_ANGLES = np.radians([0, 180, 90, 270, 25, 155, 335, 205, 50, 130, 310, 230, 70, 110, 290, 250])
_REACHES = np.repeat([3.6, 4.8, 10, 15, 21, 28, 36, 46, 58], len(_ANGLES))
_WAYS = np.resize(np.column_stack([np.cos(_ANGLES), np.sin(_ANGLES)]), (len(_REACHES), 2))
_STEPS, _LEADS = _WAYS * _REACHES[:, None], _REACHES > 5
_ALONG = np.linspace(0.25, 0.95, 9)[:, None]


class Place(NamedTuple):
    """Where a label stands, and where its leader line ends if it needs one."""

    centre: Floats
    leader: Floats | None


def place(
    anchors: Floats, sizes: Floats, marks: Floats, frame: tuple[float, float]
) -> dict[int, Place]:
    """Return the place of each label that has room. A mark is a box: its centre and half its size.

    The most crowded anchors choose first. Any that find no room go first in another try.
    """
    crowding = np.exp(-np.linalg.norm(anchors[:, None] - marks[:, :2], axis=2) / 15).sum(axis=1)
    order, best = np.argsort(-crowding, kind="stable").tolist(), dict[int, Place]()
    for _ in range(TRIES if len(anchors) < MANY else 1):
        found = _in_turn(order, anchors, sizes, marks, frame)
        best = max(best, found, key=len)
        if len(best) == len(anchors):
            break
        order.sort(key=found.__contains__)
    return best


def _in_turn(
    order: Sequence[int], anchors: Floats, sizes: Floats, marks: Floats, frame: tuple[float, float]
) -> dict[int, Place]:
    """Give each label the nearest free place, if possible one that leaves no doubt whose it is."""
    taken, labels, found = marks, np.empty((0, 4)), {}
    allowed = (_REACHES <= 10) | (len(order) < MANY)
    for i in order:
        half, ends = sizes[i] / 2 + (1.2, 0.3), anchors[i] + _STEPS
        centres = ends + half * np.where(np.abs(_WAYS) > 0.1, np.sign(_WAYS), 0)
        inside = ((centres >= half) & (centres <= frame - half)).all(axis=1)
        free = np.flatnonzero(allowed & inside & ~_hits(centres, half, taken))
        lines = anchors[i] + _STEPS[free, None] * _ALONG
        clear = ~_hits(lines, np.zeros(2), labels).any(axis=1)
        if not clear.any():
            continue
        free, lines = free[clear], lines[clear]
        others = marks[(marks[:, 2] == MARK) & (np.abs(marks[:, :2] - anchors[i]).max(axis=1) > 1)]
        crosses = _hits(lines, np.full(2, -1), others).any(axis=1)
        doubtful = np.where(_LEADS[free], crosses, _hits(centres[free], half + 1.5, others))
        at = np.argmin(_REACHES[free] + 25 * doubtful)
        best = free[at]
        found[i] = Place(centres[best], ends[best] if _LEADS[best] else None)
        labels = np.vstack([labels, [*centres[best], *half]])
        line = np.column_stack([lines[at], np.full_like(lines[at], 0.8)])
        taken = np.vstack([taken, labels[-1], line if _LEADS[best] else line[:0]])
    return found


def _hits(centres: Floats, half: Floats, boxes: Floats) -> Bools:
    across, up = (np.abs(centres[..., k, None] - boxes[:, k]) - boxes[:, k + 2] for k in (0, 1))
    return np.asarray(((across < half[0]) & (up < half[1])).any(axis=-1))


def label_points(
    axes: Axes, frame: tuple[float, float], points: Floats, texts: dict[int, str], dots: Floats
) -> None:
    """Label some of the points in a panel of the given size, whose limits are set."""
    low, high = np.transpose([axes.get_xlim(), axes.get_ylim()])
    zoom, chosen = frame / (high - low), list(texts)
    sizes = np.array([(width(text, SMALL), SMALL + 0.5) for text in texts.values()])
    halves = np.repeat([[MARK] * 2, [DOT] * 2], [len(points), len(dots)], axis=0)
    marks = np.hstack([(np.vstack([points, dots]) - low) * zoom, halves])
    leaders = []
    for i, (centre, leader) in place(marks[chosen, :2], sizes, marks, frame).items():
        x, y = centre / zoom + low
        write(axes, x, y, texts[chosen[i]], size=SMALL, ha="center", va="center")
        if leader is not None:
            leaders += [points[chosen[i]], leader / zoom + low, (np.nan, np.nan)]
    if leaders:
        axes.plot(*np.transpose(leaders), color=GREY, lw=0.6, zorder=2)
