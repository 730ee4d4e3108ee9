"""The figures of Craig's Zeta."""

from functools import partial

import numpy as np

from stylokit.report.drawing.colours import GREY, MUTED, Palette, Style, nth
from stylokit.report.drawing.rows import HALVES, ROW, rows, visible
from stylokit.report.drawing.scatter import scatter
from stylokit.report.drawing.sheet import AXIS, PERCENT, Sheet, mark, scale
from stylokit.report.outline import Data, Plot

MARKERS = 20


def plots(data: Data, names: list[str], colours: Palette) -> list[Plot]:
    """Return each side's markers, and a map of them if some document is on neither side."""
    if not (zeta := data["zeta"]) or not all(zeta["markers"]):
        return []
    first, second = zeta["groups"]
    styles = {first: colours.key.get(first, nth(0))}
    styles[second] = colours.key.get(second, Style(MUTED, "P"))
    markers = Plot(
        "zeta",
        "Craig's Zeta",
        f"The features that best part {first} from {second}, by the share of each side's "
        f"{zeta['segment']:,}-word segments that hold them.",
        partial(_markers, zeta, styles),
    )
    shown = [i for i, point in enumerate(zeta["points"]) if point]
    groups, points = [colours.groups[i] for i in shown], [zeta["points"][i] for i in shown]
    if None not in groups and (second not in groups or len(set(groups)) == 2):
        return [markers]
    own = Palette(groups, [colours.styles[i] for i in shown], colours.key)
    titles = (f"Markers of {first} in a segment", f"Markers of {second} in a segment")
    caption = (
        "The share of each side's markers that a document's average segment holds. The two sides "
        "chose the markers, so they are bound to part. Only the other documents are a test."
    )
    draw = partial(scatter, points, [names[i] for i in shown], own, titles, PERCENT)
    return [markers, Plot("zeta-map", "The documents by their markers", caption, draw)]


def _markers(zeta: Data, styles: dict[str, Style]) -> Sheet:
    sheet, count = Sheet(), min(MARKERS, max(map(len, zeta["markers"])))
    sheet.key(styles)
    sheet.skip(16)
    for group, side, span in zip(zeta["groups"], zeta["markers"], HALVES, strict=True):
        items = [visible(marker["item"]) for marker in side[:count]]
        axes = rows(sheet, items, span, f"Preferred by {group}", count=count)
        shares, y = np.array([marker["shares"] for marker in side[:count]]).T, range(len(items))
        axes.hlines(y, shares[0], shares[1], color=GREY, lw=1)
        for x, style in zip(shares, styles.values(), strict=True):
            mark(axes, np.column_stack([x, y]), [style] * len(x))
        axes.set_xlim(0, 1)
        scale(axes, "x", "Share of segments", 2, PERCENT)
    sheet.skip(count * ROW + AXIS)
    return sheet
