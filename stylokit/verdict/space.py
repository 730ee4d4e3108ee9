"""The documents' own variation, as a yardstick for any pattern over time.

Let Y be the documents × items table of root rates, with the mean and the covariates taken out,
and G = YY'. A pattern z over the documents, such as a step, has the contrast

    -log(z'Az / z'z),    A ∝ (G + λI)^-1.5, with a mean eigenvalue of 1.

It is near 0 for an arbitrary pattern, and large if some combination of the items follows z
closely. With the power 1 it would order patterns as a ridge Hotelling T² does. So items that
move together, as in dialogue, count once, and no items × items matrix is ever formed.
"""

from dataclasses import dataclass

import numpy as np

from stylokit.arrays import Floats
from stylokit.verdict.series import Series

POWER = 1.5
ROUNDS = 5
TINY = 1e-9


@dataclass(frozen=True, eq=False)
class Space:
    """The patterns that the covariates leave free, in the eigenvectors of G."""

    weights: Floats  # of the documents: less for a noisy or an odd one
    axes: Floats  # documents × dimensions
    variances: Floats  # the eigenvalues of G + λI
    profiles: Floats  # documents × items: Y before weighting, with each item scaled
    slopes: Floats  # the derivative of each item's column of Y by its rate

    @property
    def precision(self) -> Floats:
        """The eigenvalues of A."""
        values = self.variances**-POWER
        return np.asarray(values / values.mean())

    @property
    def noise(self) -> float:
        """The standard deviation of z'Az over all unit patterns z."""
        return float(self.precision.std() * np.sqrt(2 / (len(self.variances) + 2)))

    def coordinates(self, patterns: Floats) -> Floats:
        """Return patterns (documents × k) as dimensions × k."""
        return self.axes.T @ (self.weights[:, None] * patterns)

    def contrasts(self, coordinates: Floats) -> Floats:
        """Return the contrast of each column, which is 0 if the covariates explain it."""
        squares = coordinates**2
        return np.asarray(np.log((squares.sum(axis=0) + TINY) / (self.precision @ squares + TINY)))


def span(columns: Floats) -> tuple[Floats, Floats]:
    """Return orthonormal bases of the space that the columns span, and of the rest."""
    basis, values, _ = np.linalg.svd(columns)
    rank = int((values > 1e-7 * values[0]).sum())
    return basis[:, :rank], basis[:, rank:]


def measure(series: Series, least: int) -> Space | None:
    """Return the space, or None if it has fewer than `least` dimensions or nothing varies.

    Each round rescales every item by the variance that the other items leave unexplained (Tyler's
    estimator), and weights every document by what the other documents leave unexplained. Neither
    looks at the order of the documents.
    """
    fixed = np.column_stack([np.ones(len(series)), series.covariates])
    # The offset keeps the root nearly linear for rare items, whose mean would follow the length.
    roots = np.sqrt(series.rates + 1 / np.quantile(series.lengths, 0.1))
    spread = np.linalg.norm(span(fixed)[1].T @ roots, axis=0)
    scales = np.divide(1, spread, out=np.zeros_like(spread), where=spread > TINY)
    if span(fixed)[1].shape[1] < least or not scales.any():
        return None
    roots, slopes = roots - roots.mean(axis=0), 0.5 / roots.mean(axis=0)
    weights: Floats = np.ones(len(series))
    for remaining in reversed(range(ROUNDS)):
        free = span(weights[:, None] * fixed)[1]
        table = (free.T * weights) @ (roots * scales)
        values, vectors = np.linalg.eigh(table @ table.T)
        variances = values + 0.05 * np.median(values) + 0.005 * values.mean()
        axes = free @ vectors
        if remaining:
            scales /= np.sqrt((1 / variances) @ (vectors.T @ table) ** 2 + TINY**2)
            usual = np.mean(1 / variances)
            precision = (axes**2 @ (1 / variances) + TINY * usual) / ((axes**2).sum(axis=1) + TINY)
            weights *= np.sqrt(precision / usual)
            weights /= np.median(weights)
        if remaining == 1:
            weights = _tempered(weights, series.lengths)
    return Space(weights, axes, variances, roots * scales, slopes * scales)


def _tempered(weights: Floats, lengths: Floats) -> Floats:
    """Keep all of the log weight that length explains, and half of the rest, which is noisy."""
    basis = span(np.column_stack([np.ones(len(lengths)), np.log(lengths)]))[0]
    logs = np.log(weights)
    return np.asarray(np.exp((logs + basis @ (basis.T @ logs)) / 2))
