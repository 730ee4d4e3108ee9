"""A few named series over one axis."""

from collections.abc import Mapping

import numpy as np

from stylokit.report.drawing.colours import nth
from stylokit.report.drawing.sheet import AXIS, EDGE, PERCENT, WIDTH, Sheet, mark, scale

MOST_SERIES = 6
HEIGHT = 170.0


def accuracy_lines(
    series: Mapping[str, Mapping[float, float]], ticks: Mapping[float, str], title: str
) -> Sheet:
    """Draw each series of shares by place. They are nudged apart, so that equal ones show."""
    sheet, styles = Sheet(), {name: nth(i) for i, name in enumerate(series)}
    sheet.key(styles)
    axes = sheet.panel(HEIGHT, 44, WIDTH - EDGE - 6)
    sheet.skip(HEIGHT + AXIS)
    span = max(ticks) - min(ticks)
    for i, (name, values) in enumerate(series.items()):
        points = np.array(sorted(values.items()), float)
        points[:, 0] += (i - (len(series) - 1) / 2) * span / 150
        axes.plot(*points.T, color=styles[name].colour, lw=1.2, clip_on=False)
        mark(axes, points, [styles[name]] * len(points))
    shares = [share for values in series.values() for share in values.values()]
    axes.set_xlim(min(ticks) - span / 15, max(ticks) + span / 15)
    axes.set_ylim(max(min(shares) - 0.06, 0), min(max(shares) + 0.06, 1))
    scale(axes, "x", title, ticks)
    scale(axes, "y", "Accuracy", numbers=PERCENT)
    return sheet
