"""Ridge regression on all the authors at once, by coordinate descent in the dual.

scikit-learn's sparse solvers take the authors one at a time. Here one pass over the samples
serves them all, and three passes attribute as well as the exact solution.
"""

import numpy as np
from scipy.sparse import csr_array

from stylokit.plugin import Floats, Ints, compiled

PASSES = 3
FEWEST_STEPS = 3000
SHARE_POWER = 0.6
NORM_POWER = 1.5
UNIT = 10.0
"""Cosines are given in tenths, so that in a soft vote they spread about as widely as a Delta's."""


def directions(rows: csr_array, authors: Ints, penalty: float, seed: int) -> Floats:
    """Return items × authors: a row's product with a column is its score for that author.

    Left alone, ridge favours the authors with the most text. So the neutral point is put at
    shares of the text raised to 0.6, and each column is divided by its length raised to 1.5.
    The columns then have about unit length, however much text there is to learn from.
    """
    n = len(authors)
    shares = np.bincount(authors) / n
    mean = rows.T @ np.full(n, 1 / n, np.float32)
    size = max(float(np.linalg.norm(mean)), 1e-12)
    targets = (authors[:, None] == np.arange(len(shares))) - shares.astype(np.float32)
    rng, passes = np.random.default_rng(seed), max(PASSES, FEWEST_STEPS // n)
    order = np.concatenate([rng.permutation(n) for _ in range(passes)])
    weights = ridge(rows, targets, mean / size, penalty, order)
    lengths = np.maximum(np.sqrt(np.einsum("ij,ij->j", weights, weights)), 1e-6)
    neutral = shares**SHARE_POWER / (shares**SHARE_POWER).sum()
    _add_outer(weights, mean / size**2, (shares - neutral).astype(np.float32))
    weights *= UNIT * lengths.mean() ** (NORM_POWER - 1) / lengths**NORM_POWER
    return weights


def ridge(rows: csr_array, targets: Floats, common: Floats, penalty: float, order: Ints) -> Floats:
    """Minimise ‖XW − targets‖² + penalty ‖W‖², with W at right angles to the unit vector `common`.

    What all texts have in common tells nothing, and taking it out makes the descent quick.
    Each step solves for one sample in `order` (Hsieh and others, 2008).
    """
    width = targets.shape[1]
    padded = np.pad(targets.astype(np.float32), ((0, 0), (0, -width % 8)))  # whole vector registers
    # NumPy asks for huge pages and Numba does not, which tells where access is random.
    weights = np.zeros((len(common), padded.shape[1]), np.float32)
    surplus = _descend(
        rows.indptr, rows.indices, rows.data, padded, rows @ common, weights, penalty, order
    )
    weights = np.ascontiguousarray(weights[:, :width])
    _add_outer(weights, common, -surplus)
    return weights


@compiled(fastmath=True)
def _add_outer(matrix: Floats, left: Floats, right: Floats) -> None:
    for i in range(matrix.shape[0]):
        for j in range(matrix.shape[1]):
            matrix[i, j] += left[i] * right[j]


@compiled(fastmath=True)
def _descend(
    bounds: Ints,
    columns: Ints,
    values: Floats,
    targets: Floats,
    along: Floats,
    weights: Floats,
    penalty: float,
    order: Ints,
) -> Floats:
    """Fill `weights` with XᵀA for the dual solution A, and return its part along `common`."""
    width = targets.shape[1]
    duals = np.zeros_like(targets)
    step, surplus = np.zeros(width, np.float32), np.zeros(width, np.float32)
    for i in order:
        items, row = columns[bounds[i] : bounds[i + 1]], values[bounds[i] : bounds[i + 1]]
        curvature = penalty - along[i] ** 2
        for k in range(len(row)):
            curvature += row[k] * row[k]
        for a in range(width):
            step[a] = targets[i, a] + along[i] * surplus[a] - penalty * duals[i, a]
        _subtract_scores(step, items, row, weights)
        for a in range(width):
            step[a] /= curvature
            duals[i, a] += step[a]
            surplus[a] += along[i] * step[a]
        for k in range(len(row)):
            item, value = np.uint64(items[k]), row[k]
            for a in range(width):
                weights[item, a] += value * step[a]
    return surplus


@compiled(fastmath=True, inline="always")
def _subtract_scores(left: Floats, items: Ints, row: Floats, weights: Floats) -> None:
    """Take four items at a time, so that the processor waits for their weights together."""
    odd = len(row) % 4
    for k in range(odd):
        for a in range(len(left)):
            left[a] -= row[k] * weights[items[k], a]
    for k in range(odd, len(row), 4):
        p, q = np.uint64(items[k]), np.uint64(items[k + 1])
        r, s = np.uint64(items[k + 2]), np.uint64(items[k + 3])
        w, x, y, z = row[k], row[k + 1], row[k + 2], row[k + 3]
        for a in range(len(left)):
            left[a] -= w * weights[p, a] + x * weights[q, a] + y * weights[r, a] + z * weights[s, a]
