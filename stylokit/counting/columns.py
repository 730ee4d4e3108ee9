"""Two passes over a matrix with millions of columns, each of which takes SciPy several."""

import numpy as np
from scipy.sparse import csr_array

from stylokit.arrays import Bools, Floats, Ints
from stylokit.compiled import compiled


def pick(matrix: csr_array, places: Ints) -> csr_array:
    """Return the matrix with these distinct columns, in this order. A place of -1 is all zeros."""
    new = np.full(matrix.shape[1] + 1, -1, np.int32)
    new[places] = np.arange(len(places))
    # Only the pages that are written cost anything, and one spare entry takes the last miss.
    data, indices = np.empty(matrix.nnz + 1, matrix.dtype), np.empty(matrix.nnz + 1, np.int32)
    ends = _pick(matrix.indptr, matrix.indices, matrix.data, new, data, indices)
    return csr_array((data[: ends[-1]], indices[: ends[-1]], ends), (matrix.shape[0], len(places)))


@compiled()
def _pick(
    bounds: Ints, columns: Ints, values: Floats, new: Ints, data: Floats, indices: Ints
) -> Ints:
    # The loop always writes, and then advances or not, since a branch would be guessed wrongly.
    ends, size = np.zeros_like(bounds), np.uint64(0)
    for row in range(len(bounds) - 1):
        for k in range(np.uint64(bounds[row]), np.uint64(bounds[row + 1])):
            column = new[np.uint64(columns[k])]
            data[size], indices[size] = values[k], column
            size += np.uint64(column >= 0)
        ends[row + 1] = size
    return ends


def widespread(matrix: csr_array, works: Ints, authors: Ints, least: int) -> Bools:
    """Mark the columns in `least` works of some author, or in all of those of one who has fewer.

    `works` and `authors` have an entry for each row.
    """
    _, firsts, works = np.unique(works, return_index=True, return_inverse=True)
    needed = np.minimum(least, np.bincount(authors[firsts]))
    order = np.lexsort((works, authors))
    rank = np.append(0, np.diff(works[order]) != 0).cumsum() + 1
    opening = rank[np.searchsorted(authors[order], authors[order])]
    given = order, rank, opening, needed[authors[order]]
    return _widespread(matrix.indptr, matrix.indices, matrix.shape[1], *given)


@compiled()
def _widespread(
    bounds: Ints, columns: Ints, width: int, order: Ints, rank: Ints, opening: Ints, needed: Ints
) -> Bools:
    """Take the rows in `order`. `rank` numbers their works, and `opening` each author's first."""
    seen = np.zeros((width, 2), np.int32)  # the last work with the item, and its author's tally
    marked = np.zeros(width, np.bool_)
    for i, row in enumerate(order):
        work, first, enough = rank[i], opening[i], needed[i]
        for k in range(np.uint64(bounds[row]), np.uint64(bounds[row + 1])):
            column = np.uint64(columns[k])
            last = seen[column, 0]
            tally = seen[column, 1] * (last >= first) + (last != work)
            seen[column, 0], seen[column, 1] = work, tally
            marked[column] |= tally >= enough
    return marked
