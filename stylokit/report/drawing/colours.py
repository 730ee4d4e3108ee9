"""Colours that colour-blind readers can tell apart. A group also has a shape of its own."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from matplotlib import colormaps
from matplotlib.colors import LinearSegmentedColormap, to_hex

INK, MUTED, GREY, FAINT = "#1c2430", "#566170", "#a3acb9", "#e6e9ee"
# Okabe and Ito's palette, without its yellow, which is lost on white.
BLUE, RED, GREEN, PINK, ORANGE, SKY = (
    *("#0072b2", "#d55e00", "#009e73"),
    *("#cc79a7", "#e69f00", "#56b4e9"),
)
HUES = (BLUE, RED, GREEN, PINK, ORANGE, SKY, "#3d3d3d")
SHAPES = "os^Dv"  # five and seven have no common factor, so 35 groups all differ
BLUES = LinearSegmentedColormap.from_list("blues", ["#ffffff", "#bcdcf0", BLUE, "#0a2540"])
MOST_IN_KEY = 12


class Style(NamedTuple):
    """How a group is marked. The shape is a Matplotlib marker, or `-` or `--` for a line."""

    colour: str
    shape: str = "o"


def nth(number: int) -> Style:
    """Return the style of a group by its number."""
    return Style(HUES[number % len(HUES)], SHAPES[number % len(SHAPES)])


@dataclass(frozen=True)
class Palette:
    """Each document's group and style, and the key to them."""

    groups: Sequence[str | None]
    styles: Sequence[Style]
    key: dict[str, Style]  # empty where there are too many groups, which are then named in place

    @property
    def named_in_place(self) -> bool:
        """Whether there are groups that the key does not explain."""
        return not self.key and len(set(self.groups)) > 1


def palette(groups: Sequence[str | None], order: Sequence[int] | None = None) -> Palette:
    """Give many numbers a ramp, and other groups hues that differ between neighbours in `order`."""
    seen = (groups[i] for i in order) if order and len(set(groups)) > len(HUES) else groups
    names = [name for name in dict.fromkeys(seen) if name is not None]
    numbers = _numbers(names)
    if len(names) > len(HUES) and len(set(numbers)) > 1:
        ramp = colormaps["viridis"](0.88 * (numbers - np.min(numbers)) / np.ptp(numbers))
        styles = {name: Style(to_hex(rgb)) for name, rgb in zip(names, ramp, strict=True)}
        steps = np.linspace(min(numbers), max(numbers), 5)
        listed = [names[np.abs(numbers - step).argmin()] for step in steps]
    else:
        styles = {name: nth(i) for i, name in enumerate(names)}
        listed = names if 1 < len(set(groups)) <= MOST_IN_KEY else []
    key, unknown = {name: styles[name] for name in listed}, Style(GREY if names else BLUE, "o")
    if key and None in groups:
        key["not given"] = unknown = Style(GREY, "X")
    return Palette(groups, [unknown if g is None else styles[g] for g in groups], key)


def _numbers(names: Sequence[str]) -> list[float]:
    try:
        numbers = [float(name) for name in names]
    except ValueError:
        return []
    return numbers if all(map(math.isfinite, numbers)) else []
