"""A figure of fixed width that grows downward as panels are added.

Every label is measured first and every panel placed by hand. Matplotlib's own layout engines
would draw everything twice. All styling is on the artists, so no global setting is changed.
"""

from collections.abc import Mapping, Sequence
from io import BytesIO
from typing import Any, Literal

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.text import Text
from matplotlib.ticker import Formatter, FuncFormatter, MaxNLocator
from matplotlib.transforms import ScaledTranslation, Transform
from numpy.typing import ArrayLike

from stylokit.report.drawing.colours import FAINT, GREY, INK, MUTED, Style
from stylokit.report.drawing.fonts import SIZE, SMALL, drawable, families, shorten, width

WIDTH = 372.0
"""13 cm, a journal's text block. Labels can still be read when that is a phone's width."""
EDGE = 4.0
AXIS = 30.0
"""The room under a panel for its numbers and their title."""
DPI = 200
PERCENT = FuncFormatter(lambda value, _: f"{100 * value:.4g}%")
_PLAIN: dict[str, Any] = {"parse_math": False, "usetex": False}


class Sheet(Figure):
    """A Matplotlib figure that shows itself in a notebook without pyplot."""

    def __init__(self) -> None:
        super().__init__((WIDTH / 72, 1), facecolor="white")
        self.set_layout_engine("none")
        self.used = EDGE
        self._places: list[tuple[Axes, float, float, float, float]] = []

    def skip(self, height: float) -> None:
        """Move down the sheet."""
        self.used += height
        self.set_figheight((total := self.used + EDGE) / 72)
        for axes, left, top, wide, high in self._places:
            axes.set_position((left / WIDTH, 1 - (top + high) / total, wide / WIDTH, high / total))

    def panel(self, height: float, left: float = EDGE, right: float = WIDTH - EDGE) -> Axes:
        """Add a panel with no axis showing. Panels stand side by side until the next `skip`."""
        axes = self.add_axes((0, 0, 1, 1), frame_on=False)
        axes.xaxis.set_visible(False)
        axes.yaxis.set_visible(False)
        self._places.append((axes, left, self.used, right - left, height))
        self.skip(0)
        return axes

    def key(self, entries: Mapping[str, Style]) -> None:
        """Add a legend that wraps like text."""
        if not entries:
            return
        x, y, places = 0.0, 6.0, []
        for name, style in entries.items():
            text = shorten(name, WIDTH - 40)
            if x + width(text) + 18 > WIDTH - 2 * EDGE:
                x, y = 0, y + 13
            places.append((x, y, text, style))
            x += width(text) + 27
        axes = self.panel(y + 6)
        axes.set(xlim=(0, WIDTH - 2 * EDGE), ylim=(y + 6, 0))
        for x, y, text, style in places:
            if style.shape.startswith("-"):
                axes.plot([x, x + 11], [y, y], ls=style.shape, color=style.colour, lw=1.3)
            else:
                mark(axes, [(x + 6, y)], [style], 6.5)
            write(axes, x + 14, y, text)
        self.skip(y + 16)

    def _repr_png_(self) -> bytes:
        self.savefig(file := BytesIO(), format="png", dpi=144)
        return file.getvalue()


def write(
    axes: Axes,
    x: float,
    y: float,
    text: str,
    shift: tuple[float, float] = (0, 0),
    size: float = SIZE,
    on: Transform | None = None,
    **style: Any,
) -> Text:
    """Write text, and never mathematics, at a place in the data moved by some points."""
    text, inches = drawable(text), axes.figure.dpi_scale_trans
    moved = ScaledTranslation(shift[0] / 72, shift[1] / 72, inches)
    style = {"color": INK, "va": "center_baseline", "family": families(text), **_PLAIN} | style
    return axes.text(x, y, text, transform=(on or axes.transData) + moved, size=size, **style)


def heading(axes: Axes, text: str, room: float, shift: float = 0) -> None:
    """Write a title in the 14 points above a panel."""
    write(axes, 0, 1, shorten(text, room * 0.92), (shift, 9), on=axes.transAxes, weight="bold")


def mark(axes: Axes, points: ArrayLike, styles: Sequence[Style], size: float = 5.5) -> None:
    """Mark points, each in its style."""
    for shape in dict.fromkeys(style.shape for style in styles):
        chosen = [i for i, style in enumerate(styles) if style.shape == shape]
        x, y = np.asarray(points, float)[chosen].T
        area = size**2 * {"s": 0.85, "D": 0.7, "o": 1}.get(shape, 1.25)
        colours = [styles[i].colour for i in chosen]
        axes.scatter(x, y, area, colours, marker=shape, ec="white", lw=0.4, zorder=3, clip_on=False)


def scale(
    axes: Axes,
    which: Literal["x", "y"],
    title: str = "",
    ticks: int | Mapping[float, str] = 5,
    numbers: Formatter | None = None,
    grid: bool = True,
) -> None:
    """Show an axis with about so many round numbers, or with given ticks. Set its limits first."""
    axis = axes.xaxis if which == "x" else axes.yaxis
    if isinstance(ticks, int):
        low, high = sorted(axis.get_view_interval())
        found = MaxNLocator(ticks + 1, steps=[1, 2, 5, 10]).tick_values(low, high)
        places = [round(float(at), 12) + 0 for at in found if low - 1e-12 <= at <= high + 1e-12]
        ticks = {at: (numbers(at) if numbers else f"{at:,.12g}").replace("-", "−") for at in places}
    if which == "x":
        ticks = _spaced(ticks, axes.get_position().width * WIDTH / np.ptp(axes.get_xlim()))
    texts = [drawable(text) for text in ticks.values()]
    plain: dict[str, Any] = _PLAIN | {"color": MUTED}
    axis.set_visible(True)
    axis.set_tick_params(length=0 if grid else 2.5, pad=3, color=GREY, width=0.6)
    axis.set_ticks(list(ticks), texts, size=SMALL, family=families("".join(texts)), **plain)
    title = drawable(shorten(title, WIDTH - 60))
    axis.set_label_text(title, size=SIZE, family=families(title), **plain)
    axes.set_axisbelow(True)
    axis.grid(True, color=FAINT, lw=0.6) if grid else axis.grid(False)


def _spaced(ticks: Mapping[float, str], zoom: float) -> dict[float, str]:
    """Leave out each tick whose text would touch the one before."""
    kept, end = {}, -np.inf
    for at, text in sorted(ticks.items()):
        if at * zoom - width(text, SMALL) / 2 > end:
            kept[at], end = text, at * zoom + width(text, SMALL) / 2 + 4
    return kept
