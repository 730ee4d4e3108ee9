"""Where exactly a change lies, with an interval.

Every row is reduced to one number, its score on the ridge discriminant between the two sides.
The discriminant for a row is fitted without that row's block, so that it cannot merely hand back
the place that it was given. What is left is a change in the mean of one series.
"""

from dataclasses import dataclass

import numpy as np

from stylokit.arrays import Floats, Ints
from stylokit.verdict.series import Series
from stylokit.verdict.space import TINY, Space, span

LIKELIHOOD_RATIO = 7.35
"""The 95% point of twice the log-likelihood ratio at the true place (Siegmund 1988)."""


@dataclass(frozen=True)
class Place:
    """The first row after a change, and the earliest and latest that the data allow."""

    row: int
    earliest: int
    latest: int


def locate(series: Series, edges: Ints, space: Space, places: tuple[int, ...]) -> list[Place]:
    """Refine the places of a step or a stretch from blocks to rows."""
    scores = _discriminant(series, edges, space, places)
    blocks = np.repeat(np.arange(len(edges) - 1), np.diff(edges))
    lengths = np.add.reduceat(series.lengths, edges[:-1])
    weights = space.weights[blocks] * np.sqrt(series.lengths / lengths[blocks])
    rows, found = edges[list(places)], []
    for i, place in enumerate(places):
        others = series.steps(np.delete(rows, i))
        fixed = np.column_stack([np.ones(len(series)), series.covariates, others])
        limits = np.concatenate([[0], rows, [len(series)]])
        candidates = np.arange(limits[i] + 1, limits[i + 2])
        table = weights[:, None] * np.column_stack([scores, series.steps(candidates)])
        basis = span(weights[:, None] * fixed)[0]
        table -= basis @ (basis.T @ table)
        values, steps = table[:, 0], table[:, 1:]
        gains = (values @ steps) ** 2 / ((steps**2).sum(axis=0) + TINY)

        near = (edges[place - 1] < candidates) & (candidates < edges[place + 1])
        best = int(np.argmax(np.where(near, gains, -np.inf)))
        step = steps[:, best]
        residuals = values - step * (values @ step) / (step @ step + TINY)
        variance = _long_run_variance(residuals, len(series) // (len(edges) - 1), series.running)
        allowed = candidates[gains >= gains[best] - LIKELIHOOD_RATIO * variance]
        rows[i] = candidates[best]
        found.append(Place(int(rows[i]), int(allowed[0]), int(allowed[-1])))
    return found


def _discriminant(series: Series, edges: Ints, space: Space, places: tuple[int, ...]) -> Floats:
    blocks, sizes = series.pool(edges), np.diff(edges)
    pattern = blocks.steps(np.array(places)).sum(axis=1) % 2
    inverse = space.axes / space.variances @ space.axes.T
    dual = inverse @ (space.weights * pattern)
    left_out = dual - inverse * (dual / (np.diag(inverse) + TINY))[:, None]
    directions = np.repeat(left_out * space.weights @ space.profiles, sizes, axis=0)
    # A short row's root is biased, so its distance from its block is taken on the tangent.
    within = (series.rates - np.repeat(blocks.rates, sizes, axis=0)) * space.slopes
    return np.asarray(
        ((np.repeat(space.profiles, sizes, axis=0) + within) * directions).sum(axis=1)
    )


def _long_run_variance(residuals: Floats, block: int, running: bool) -> float:
    """Return the variance that governs sums of neighbours, which is larger in running text."""
    width = block if running else 1
    sums = np.convolve(residuals, np.ones(width))
    return float(max(sums @ sums / width, residuals @ residuals) / (len(residuals) - 3))
