"""Turning counts into the rows that a linear classifier learns from."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from stylokit.plugin import Counts, Floats, Ints, Known, compiled

RARITY_OFFSET = 6.0
STEADINESS = 0.35
PRIOR_SAMPLES = 10.0


@dataclass(frozen=True, eq=False)
class Weighting:
    """x = count^¼ × the item's weight, in rows of unit length. The root is nearly presence."""

    weights: Floats

    def __call__(self, counts: Counts) -> csr_array:
        matrix = counts.matrix
        values = _unit_rows(matrix.indptr, matrix.indices, _damped(matrix), self.weights)
        return csr_array((values, matrix.indices, matrix.indptr), matrix.shape)

    @staticmethod
    def learn(known: Known) -> "Weighting":
        """Weigh an item by (6 + idf) × (expected / observed variance between works)^0.35.

        The variance is that among one author's works, and the expected part is what sampling
        alone would give. An item that swings from book to book is topic, and counts for less.
        """
        matrix, n = known.counts.matrix, len(known.counts)
        _, firsts, works = np.unique(known.counts.rows.work, return_index=True, return_inverse=True)
        sizes, authors = np.bincount(works), known.authors[firsts]
        damped = csr_array((_damped(matrix), matrix.indices, matrix.indptr), matrix.shape)
        present, total, squares = _moments(damped)
        means = _averager(works) @ damped
        centres = _averager(authors) @ means
        written = np.bincount(authors)
        observed = np.maximum(_moments(means)[2] - written @ centres.power(2), 0)
        expected = (squares / n - (total / n) ** 2) * ((1 - 1 / written[authors]) / sizes).sum()
        prior = PRIOR_SAMPLES / sizes.mean() ** 2
        rarity = RARITY_OFFSET + np.log(n / np.maximum(present, 1))
        weights = rarity * ((expected + prior) / (observed + prior)) ** STEADINESS
        return Weighting((weights * (present > 0)).astype(np.float32))


def _damped(matrix: csr_array) -> Floats:
    values = np.sqrt(matrix.data, dtype=np.float32)
    return np.asarray(np.sqrt(values, out=values))


def _averager(groups: Ints) -> csr_array:
    shares = (1 / np.bincount(groups))[groups].astype(np.float32)
    return csr_array((shares, (groups.astype(np.int32), np.arange(len(groups), dtype=np.int32))))


def _moments(matrix: csr_array) -> Floats:
    """Return each column's number of entries, their sum and their sum of squares."""
    return _column_sums(matrix.indices, matrix.data, matrix.shape[1]).T


@compiled()
def _column_sums(columns: Ints, values: Floats, width: int) -> Floats:
    sums = np.zeros((width, 3))
    for k in range(len(columns)):
        sums[columns[k], 0] += 1
        sums[columns[k], 1] += values[k]
        sums[columns[k], 2] += values[k] * values[k]
    return sums


@compiled()
def _unit_rows(bounds: Ints, columns: Ints, values: Floats, weights: Floats) -> Floats:
    """Weigh the values and scale each row to unit length, in place."""
    for row in range(len(bounds) - 1):
        squares = 0.0
        for k in range(bounds[row], bounds[row + 1]):
            values[k] *= weights[columns[k]]
            squares += values[k] * values[k]
        scale = squares**-0.5 if squares else 0.0
        for k in range(bounds[row], bounds[row + 1]):
            values[k] *= scale
    return values
