"""Texts as points in a plane."""

from dataclasses import dataclass

import numpy as np

from stylokit.arrays import Floats


@dataclass(frozen=True, eq=False)
class Map:
    """Two axes. Each points so that the text farthest along it is on its positive side."""

    points: Floats  # texts × 2
    explained: Floats  # each axis's share of the variance


def mds(table: Floats) -> Map:
    """Return the classical scaling of Torgerson (1952): the eigenvectors of −½ J D² J.

    J centres rows and columns. The shares are of the sum of the positive eigenvalues.
    """
    squares = table**2
    means = squares.mean(axis=0)
    return _leading((means + means[:, None] - squares - means.mean()) / 2)


def pca(rates: Floats) -> tuple[Map, Floats]:
    """Return the principal components of the z-scores of texts × items, and the loadings.

    The loadings, items × 2, are the correlations of each item with each component.
    """
    mean, deviation = rates.mean(axis=0), rates.std(axis=0, ddof=1)
    scores = (rates - mean) / np.where(deviation > 1e-12 * mean, deviation, np.inf)
    found = _leading(scores @ scores.T)
    spread = found.points.std(axis=0, ddof=1)
    standard = found.points / np.where(spread > 0, spread, 1)
    return found, scores.T @ standard / (len(rates) - 1)


def _leading(products: Floats) -> Map:
    values, vectors = np.linalg.eigh(products)
    values = np.where(values > 1e-12 * values[-1], values, 0)
    points = vectors[:, :-3:-1] * np.sqrt(values[:-3:-1])
    signs = np.sign(points[np.abs(points).argmax(axis=0), [0, 1]])
    return Map(points * signs, values[:-3:-1] / (values.sum() or 1))
