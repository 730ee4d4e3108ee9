"""Two styles that take turns, as in A B A B, which no single step or stretch resembles.

Such patterns are too many to scan in every rotation, so their p-value is a bound. In m dimensions,
(z'Az / z'z)^(-m/2) |A|^(1/2) is a density over directions z, the angular central Gaussian. Its mean
over rotations is therefore 1, and Markov's inequality bounds its tail, whatever the search was.
"""

from dataclasses import dataclass
from math import comb, log

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from stylokit.arrays import Floats
from stylokit.verdict.scan import SHORTEST, drift_curve
from stylokit.verdict.series import Series
from stylokit.verdict.space import TINY, Space, span

COMPONENTS = 3
SHARE = 0.01
"""The share of the significance level that is spent on this search."""


@dataclass(frozen=True)
class Turns:
    """Three or more places at which one style gives way to the other."""

    places: tuple[int, ...]
    p_value: float
    contrast: float


def find_turns(series: Series, space: Space) -> Turns | None:
    """Split each leading component at every level, and return the surest pattern that results."""
    components = (space.axes[:, ::-1][:, :COMPONENTS] / space.weights[:, None]).T
    splits = np.vstack([values >= values[:, None] for values in components])
    windows = sliding_window_view(np.pad(splits, ((0, 0), (2, 2)), "reflect"), 5, axis=1)
    patterns = np.unique(windows.sum(axis=2) > 2, axis=0)  # the majority mends a stray document
    n, found = len(series), []

    curve = drift_curve(series, space)
    rest = span(curve[:, None])[1]
    precision = np.linalg.inv(rest.T / space.precision @ rest)
    volume = np.linalg.slogdet(precision)[1]
    for pattern in patterns:
        places = np.flatnonzero(np.diff(pattern)) + 1
        if len(places) < 3 or np.diff([0, *places, n]).min() < SHORTEST:
            continue
        whole = space.coordinates(pattern[:, None] * 1.0)
        density = (volume + len(precision) * _contrast(rest.T @ whole[:, 0], precision)) / 2
        excess = density - log(n * comb(n, len(places)) / SHARE)
        contrast = float(space.contrasts(whole)[0])
        found.append(Turns(tuple(places.tolist()), float(np.exp(-max(excess, 0))), contrast))
    return min(found, key=lambda turns: turns.p_value, default=None)


def _contrast(pattern: Floats, precision: Floats) -> float:
    return log((pattern @ pattern + TINY) / (pattern @ precision @ pattern + TINY))
