"""Figures as the bytes of image files. The same figure always gives the same bytes."""

import re
from base64 import b64encode
from dataclasses import dataclass
from io import BytesIO

from matplotlib.figure import Figure
from matplotlib.text import Text

from stylokit.report.drawing.fonts import MISSING
from stylokit.report.drawing.sheet import DPI


@dataclass(frozen=True)
class Svg:
    """A figure whose letters are outlines, so that it looks the same without its fonts."""

    markup: bytes
    size: tuple[int, int]  # in points
    lacks_glyphs: bool

    @property
    def uri(self) -> str:
        """The image as an address that holds it."""
        return f"data:image/svg+xml;base64,{b64encode(self.markup).decode()}"


def svg(figure: Figure) -> Svg:
    """Return a figure as compact SVG."""
    figure.savefig(file := BytesIO(), format="svg", metadata={"Date": None}, facecolor="white")
    markup = re.sub(rb"<!--.*?-->|<metadata>.*?</metadata>", b"", file.getvalue(), flags=re.S)
    markup = re.sub(rb"\s+", b" ", markup).replace(b"> <", b"><")
    # Matplotlib salts its ids at random, unless a global setting is changed.
    ids: dict[bytes, int] = {}
    markup = re.sub(
        rb'(?<=["#])(?:[mp]|image|C[0-9a-f]+_[0-9a-f]+_)[0-9a-f]{10}(?=[")])',
        lambda found: b"i%d" % ids.setdefault(found[0], len(ids)),
        markup,
    )
    wide, high = figure.get_size_inches() * 72
    texts = (text for axes in figure.axes for text in axes.texts if isinstance(text, Text))
    return Svg(markup, (round(wide), round(high)), any(MISSING in t.get_text() for t in texts))


def png(figure: Figure) -> bytes:
    """Return a figure as PNG."""
    quick = {"compress_level": 2}
    figure.savefig(file := BytesIO(), format="png", dpi=DPI, facecolor="white", pil_kwargs=quick)
    return file.getvalue()
