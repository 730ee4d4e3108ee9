"""One Newton step, in time linear in the size of the segment.

The negative Hessian is D - Σ_i v_i m_i m_i'. D has a 2 x 2 block for each item, v is the coupling,
and m_i'δ is the mean over items, weighted by shares, of the change that a step δ makes to log α_i.
That mean is smooth in time, so it is projected on a few polynomials, and Woodbury's identity then
needs a system of their number, not of the number of documents. The first two polynomials make the
step exact for precision and its drift; as many as there are documents make it exact altogether.
"""

import math

import numpy as np

from stylokit.plugin import Floats
from stylokit_builtin.models.special import kernel

REACH = 2.0  # the longest move in a logarithm that the quadratic approximation is trusted for


@kernel
def _dot(left: Floats, a: int, right: Floats, b: int) -> float:
    """Return the inner product of two rows, without the cost of making views of them."""
    total = 0.0
    for j in range(left.shape[1]):
        total += left[a, j] * right[b, j]
    return total


@kernel
def _polynomials(time: Floats, coupling: Floats, basis: Floats) -> int:
    """Fill rows with √v times orthonormal polynomials in time, and return how many exist."""
    for k in range(len(basis)):
        for i in range(len(time)):
            basis[k, i] = basis[k - 1, i] * time[i] if k else math.sqrt(coupling[0, i])
        for twice in range(2 * k):  # one pass of Gram-Schmidt leaves rounding errors
            overlap = _dot(basis, k, basis, twice % k)
            for i in range(len(time)):
                basis[k, i] -= overlap * basis[twice % k, i]
        norm = math.sqrt(_dot(basis, k, basis, k))
        if norm < 1e-9:
            return k
        for i in range(len(time)):
            basis[k, i] /= norm
    return len(basis)


@kernel
def newton_step(
    time: Floats,
    line: Floats,
    drift: bool,
    weights: Floats,
    coupling: Floats,
    sums: Floats,
    degrees: int,
    step: Floats,
) -> float:
    """Fill `step` from the output of `evaluate`, and return the gain that it predicts.

    Every pivot is raised until its move is within reach. That also makes the step climb where
    the log-likelihood is flat or convex.
    """
    documents, items = weights.shape
    basis = np.empty((degrees, documents))
    rank = _polynomials(time, coupling, basis)

    # Rows: the projected m for each polynomial, then the gradient. Columns: levels, then slopes.
    rows = np.zeros((rank + 1, 2 * items))
    strength = 0.0
    for i in range(documents):
        strength += coupling[0, i]
        for k in range(rank):
            level = basis[k, i] * math.sqrt(coupling[0, i]) / coupling[1, i]
            slope = level * time[i]
            for j in range(items):
                rows[k, j] += level * weights[i, j]
                rows[k, np.uint64(items + j)] += slope * weights[i, j]

    # Whiten by D, whose blocks are diagonal once each item has its own centre of time.
    white = np.empty((3, items))
    for j in range(items):
        rows[rank, j], rows[rank, np.uint64(items + j)] = sums[0, j], sums[1, j]
    for j in range(items):
        level = max(sums[2, j], abs(sums[0, j]) / REACH, 1e-10)
        centre = min(max(sums[3, j] / max(sums[2, j], 1e-300), -1.0), 1.0)
        least = abs(sums[1, j] - centre * sums[0, j]) / (REACH + abs(line[1, j]))
        slope = max(sums[4, j] - centre * sums[3, j], least, 1e-10 + 1e-13 * level)
        white[0, j], white[1, j], white[2, j] = (
            1 / math.sqrt(level),
            drift / math.sqrt(slope),
            centre,
        )
    for k in range(rank + 1):
        for j in range(items):
            level, slope = rows[k, j], rows[k, np.uint64(items + j)]
            rows[k, j] = level * white[0, j]
            rows[k, np.uint64(items + j)] = (slope - white[2, j] * level) * white[1, j]

    # Take the rank-one terms off one at a time (Sherman-Morrison), each in the metric so far.
    solved = rows.copy()
    for k in range(rank):
        push = _dot(rows, k, solved, rank)
        pivot = abs(1 - _dot(rows, k, solved, k))
        pivot = max(pivot, abs(push) / (REACH * math.sqrt(strength)), 1e-13)
        for later in range(k + 1, rank + 1):
            factor = _dot(rows, k, solved, later) / pivot
            for j in range(2 * items):
                solved[later, j] += factor * solved[k, j]

    for j in range(items):
        step[1, j] = solved[rank, items + j] * white[1, j]
        step[0, j] = solved[rank, j] * white[0, j] - white[2, j] * step[1, j]
    return 0.5 * _dot(rows, rank, solved, rank)
