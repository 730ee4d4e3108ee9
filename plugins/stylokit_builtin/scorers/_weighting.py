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
        written, damped = np.bincount(authors), _damped(matrix)

        def squared(groups: Ints, scales: Floats) -> Floats:
            order = np.argsort(groups, kind="stable")
            starts = np.append(0, np.bincount(groups).cumsum())
            return _squared_sums(
                matrix.indptr, matrix.indices, damped, order, starts, scales, matrix.shape[1]
            )

        of_works = squared(works, 1 / sizes[works])
        of_authors = squared(known.authors, 1 / sizes[works] / np.sqrt(written[known.authors]))
        observed = np.maximum(of_works - of_authors, 0)
        present, total, squares = _moments(matrix.indices, damped, matrix.shape[1]).T
        expected = (squares / n - (total / n) ** 2) * ((1 - 1 / written[authors]) / sizes).sum()
        prior = PRIOR_SAMPLES / sizes.mean() ** 2
        rarity = RARITY_OFFSET + np.log(n / np.maximum(present, 1))
        weights = rarity * ((expected + prior) / (observed + prior)) ** STEADINESS
        return Weighting((weights * (present > 0)).astype(np.float32))


def _damped(matrix: csr_array) -> Floats:
    values = np.sqrt(matrix.data, dtype=np.float32)
    return np.asarray(np.sqrt(values, out=values))


@compiled()
def _squared_sums(
    bounds: Ints,
    columns: Ints,
    values: Floats,
    order: Ints,
    starts: Ints,
    scales: Floats,
    width: int,
) -> Floats:
    """Return Σ over groups of (Σ scale × row)². `starts` parts the rows in `order` into groups."""
    sums = np.zeros((width, 2))  # this group's sum beside the result, to share a cache line
    for group in range(len(starts) - 1):
        rows = order[starts[group] : starts[group + 1]]
        for row in rows:
            scale = scales[row]
            for k in range(np.uint64(bounds[row]), np.uint64(bounds[row + 1])):
                column, value = np.uint64(columns[k]), scale * values[k]
                sums[column, 1] += value * (2 * sums[column, 0] + value)
                sums[column, 0] += value
        for row in rows:
            for column in columns[bounds[row] : bounds[row + 1]]:
                sums[np.uint64(column), 0] = 0
    return sums[:, 1].copy()


@compiled()
def _moments(columns: Ints, values: Floats, width: int) -> Floats:
    """Return each column's number of entries, their sum and their sum of squares."""
    sums = np.zeros((width, 3))
    for k in range(len(columns)):
        column, value = np.uint64(columns[k]), values[k]
        sums[column, 0] += 1
        sums[column, 1] += value
        sums[column, 2] += value * value
    return sums


@compiled()
def _unit_rows(bounds: Ints, columns: Ints, values: Floats, weights: Floats) -> Floats:
    """Weigh the values and scale each row to unit length, in place."""
    for row in range(len(bounds) - 1):
        own, squares = values[bounds[row] : bounds[row + 1]], 0.0
        for k, column in enumerate(columns[bounds[row] : bounds[row + 1]]):
            own[k] *= weights[np.uint64(column)]
            squares += own[k] * own[k]
        own *= np.float32(squares**-0.5 if squares else 0.0)
    return values
