"""The figures of a verdict. Document number k stands at k, and a change at its position + ½."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from matplotlib.axes import Axes
from matplotlib.ticker import MaxNLocator

from stylokit.arrays import Floats, Ints
from stylokit.report import wording
from stylokit.report.drawing.colours import BLUE, INK, MUTED, Palette, Style, nth, palette
from stylokit.report.drawing.fonts import width
from stylokit.report.drawing.rows import rows, visible
from stylokit.report.drawing.scatter import scatter
from stylokit.report.drawing.sheet import AXIS, EDGE, WIDTH, Sheet, heading, mark, scale, write
from stylokit.report.outline import Data

MOST_LISTED = 48
"""Up to so many documents, the timeline runs down the page and gives their titles."""
BAND = "#fbe3ad"
LEFT, RIGHT = 44.0, WIDTH - EDGE - 10


def segments(data: Data) -> Ints:
    """Return how many changes come before the middle of each document."""
    places = [change["position"] for change in data["verdict"]["changes"]]
    return np.searchsorted(places, np.arange(len(data["documents"])) + 0.5)


def style(data: Data) -> Floats:
    """Return each document's place along the line on the map where the findings show most."""
    points, own = np.array(data["map"]["points"]), segments(data)
    if not own.any() and not data["verdict"]["drift"]:
        return points[:, 0]
    time = [[document["time"] for document in data["documents"]]] * data["verdict"]["drift"]
    terms = np.column_stack([np.eye(own.max() + 1)[own], *time])
    fitted = terms @ np.linalg.lstsq(terms, points)[0]
    places = points @ np.linalg.svd(fitted, full_matrices=False)[2][0]
    return np.asarray(places if places @ np.arange(len(places)) >= 0 else -places)


def timeline(data: Data) -> Sheet:
    """Draw each document's place on one axis of style, with the changes and their intervals."""
    sheet, changes, values = Sheet(), data["verdict"]["changes"], style(data)
    n, styles, spare = len(values), [nth(s) for s in segments(data)], np.ptp(values) / 12 or 1
    limits, title = (values.min() - spare, values.max() + spare), "Style (principal components)"
    key = {"abrupt change": Style(INK, "-")} if changes else {}
    if any(_interval(change) for change in changes):
        key["where it may lie"] = Style(BAND, "s")
    sheet.key(key)
    if data["unit"] == "window" or n > MOST_LISTED:
        sheet.skip(8 * bool(changes))
        axes = sheet.panel(150, LEFT, RIGHT)
        sheet.skip(150 + AXIS)
        axes.set_ylim(limits)
        mark(axes, np.column_stack([np.arange(n) + 1, values]), styles, 5 if n < 200 else 3.5)
        _along(axes, data, labelled=True)
        scale(axes, "y", title, 4)
    else:
        axes = _down(sheet, data)
        axes.hlines(range(n), 0, values, [s.colour for s in styles], lw=1, alpha=0.45)
        mark(axes, np.column_stack([values, range(n)]), styles, 6)
        axes.set_xlim(limits)
        scale(axes, "x", title, 4)
    return sheet


def _down(sheet: Sheet, data: Data) -> Axes:
    """Add a panel with a row for each document, and rule the changes across the whole sheet."""
    documents = data["documents"]
    dates = ["" if d["date"] is None else str(int(d["date"])) for d in documents]
    row, left = 12.5 if len(dates) > 12 else 17, EDGE + 17 + 26 * any(dates)
    axes = rows(sheet, wording.names(documents), (left, RIGHT), row=row, share=0.5, ragged=True)
    sheet.skip(row * len(dates) + AXIS)
    on, edge = axes.get_yaxis_transform(), EDGE - axes.get_position().x0 * WIDTH
    for i, date in enumerate(dates):
        write(axes, 0, i, str(i + 1), (edge + 10, 0), on=on, ha="right", color=MUTED)
        write(axes, 0, i, date, (edge + 17, 0), on=on, color=MUTED)
    across = [edge / (axes.get_position().width * WIDTH), 1]
    for change in data["verdict"]["changes"]:
        at = change["position"] - 0.5
        axes.plot(across, [at, at], color=INK, lw=0.9, transform=on, clip_on=False)
        if ends := _interval(change):
            low, high = ends[0] - 1, ends[1] - 1
            axes.fill_between(across, low, high, fc=BAND, transform=on, clip_on=False, zorder=0)
    return axes


def _interval(change: Data) -> tuple[float, float] | None:
    """Return the ends of a change's interval, unless it has none or its place is certain."""
    ends = change["interval"]
    if not ends or ends["earliest"] == ends["latest"]:
        return None
    return ends["earliest"]["position"] + 0.5, ends["latest"]["position"] + 0.5


def _along(axes: Axes, data: Data, labelled: bool = False, small: bool = False) -> None:
    """Make the horizontal axis the order of the documents, and rule the changes across it."""
    n, inside, end = len(data["documents"]), data["unit"] == "window", -np.inf
    axes.set_xlim(0.5 - n / 100, n + 0.5 + n / 100)
    for change in data["verdict"]["changes"]:
        at = change["position"] + 0.5
        axes.axvline(at, color=MUTED if small else INK, lw=0.6 if small else 0.9, zorder=2)
        if not small and (ends := _interval(change)):
            axes.axvspan(*ends, fc=BAND, lw=0, zorder=0)
        text = f"{change['fraction']:.1%}" if inside else f"no. {int(change['position']) + 1}"
        if labelled and (x := at / n * (RIGHT - LEFT)) - width(text) / 2 > end:
            write(axes, at, 1, text, (0, 7), on=axes.get_xaxis_transform(), ha="center")
            end = x + width(text) / 2 + 3
    if inside:
        ticks = {0.5 + n * s: f"{s:.0%}" for s in np.linspace(0, 1, 3 if small else 6).tolist()}
    else:
        round_ = MaxNLocator(3 if small else 8, steps=[1, 2, 5, 10], integer=True).tick_values(1, n)
        ticks = {float(k): f"{k:.0f}" for k in (1, *round_) if 1 <= k <= n}
    title = "Way through the text" if inside else f"{data['unit'].title()}, in order"
    scale(axes, "x", "" if small else title, ticks, grid=False)


def evidence(data: Data) -> Sheet:
    """Draw the p-value of a change at each place, with the smaller ones higher."""
    sheet, found = Sheet(), data["evidence"]
    x, y = np.array(found["positions"]) + 0.5, np.array(found["values"])
    sheet.key({f"the level of the test, p = {10 ** -found['threshold']:.2g}": Style(MUTED, "--")})
    axes = sheet.panel(105, LEFT + 6, RIGHT)
    sheet.skip(105 + AXIS)
    if len(x) < 60:
        axes.vlines(x, 0, y, BLUE, lw=min(5, 160 / len(x)), capstyle="butt", zorder=3)
    else:
        axes.fill_between(x, y, color=BLUE, alpha=0.2, lw=0)
        axes.plot(x, y, color=BLUE, lw=1.1, zorder=3)
    axes.axhline(found["threshold"], color=MUTED, lw=0.8, ls="--")
    top = max(y.max(), found["threshold"], 2) * 1.08
    axes.set_ylim(0, top)
    _along(axes, data)
    powers = range(0, int(top) + 1, 1 + int(top) // 6)
    scale(axes, "y", "p-value", {k: f"{10.0**-k:.{k}f}" if k < 5 else f"1e−{k}" for k in powers})
    return sheet


def trends(data: Data, items: Sequence[str]) -> Sheet:
    """Draw a small plot of each item's rate, with the fitted lines (Ross's Figures 3 and 6)."""
    sheet, own, third = Sheet(), segments(data), (WIDTH - 2 * EDGE) / 3
    x, bounds = np.arange(len(own)) + 1, np.flatnonzero(np.diff(own, prepend=-1, append=-1))
    places = np.array([change["position"] for change in data["verdict"]["changes"]])
    astride = np.isin(x - 1, places[places % 1 > 0] // 1)  # windows with a change inside
    for i, item in enumerate(items):
        sheet.skip(17 * (i % 3 == 0))
        left, trend = EDGE + i % 3 * third, data["trends"][item]
        axes = sheet.panel(68, left + 22, left + third - 9)
        sheet.skip(88 * (i % 3 == 2 or i == len(items) - 1))
        size = 4 if len(x) < 60 else 2.8
        mark(axes, np.column_stack([x, trend["rates"]]), [nth(s) for s in own], size)
        fitted = np.where(astride, np.nan, trend["fitted"])
        for first, stop in pairwise(bounds):
            axes.plot(x[first:stop], fitted[first:stop], color=INK, lw=1, zorder=4)
        axes.set_ylim(0, max(*trend["rates"], *trend["fitted"]) * 1.08 or 1)
        _along(axes, data, small=True)
        scale(axes, "y", "", 3)
        heading(axes, visible(item), third - 25)
    along = "along the text" if data["unit"] == "window" else f"by {data['unit']}, in order"
    write(sheet.panel(10), 0.5, 0.5, f"Rate per 1,000, {along}", ha="center", color=MUTED)
    sheet.skip(10)
    return sheet


def book_map(data: Data) -> Sheet:
    """Draw the documents, numbered in order, on two principal components (Ross's Figure 2)."""
    own = segments(data)
    numbers = [str(i + 1) for i in range(len(own))]
    if own.any():
        places = [np.flatnonzero(own == s) + 1 for s in own]
        groups = [f"{data['unit']}s {p[0]}–{p[-1]}" for p in places]
        key = {group: nth(s) for group, s in zip(groups, own, strict=True)}
        colours = Palette(groups, [nth(s) for s in own], key)
    else:
        colours = palette(numbers if len(own) > 7 else [None] * len(own))
    shares = data["map"]["explained"]
    x, y = (f"Component {i} ({share:.0%})" for i, share in enumerate(shares, 1))
    return scatter(data["map"]["points"], numbers, colours, (x, y), joined=len(own) <= MOST_LISTED)
