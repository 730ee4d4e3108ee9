"""The best segmentations that the fits so far leave possible.

If cutting a segment never lowers its log-likelihood, then L(s, e) <= L(s, m) + L(m, e). So any
chain of fitted pieces bounds the segment that it covers. Matrices here are indexed [end, start].
"""

import numpy as np

from stylokit.arrays import Bools, Floats, Ints
from stylokit.compiled import compiled

SLACK = 0.1  # added to each piece of a bound, since a fit stops a little short of its maximum
UNBOUNDED = 1e12  # finite, so that a way with more such segments ranks higher and fills more gaps


@compiled()
def bound(values: Floats, pieces: Bools, bounds: Floats) -> None:
    """Fill `bounds` with each segment's value or, where that is NaN, its lowest chain of pieces."""
    for end in range(len(values)):
        row = bounds[end]
        for start in range(end):
            row[start] = UNBOUNDED
        row[end] = 0.0
        for cut in range(end):
            if pieces[end, cut]:
                before, piece = bounds[cut], values[end, cut] + SLACK
                for start in range(cut + 1):
                    row[start] = min(row[start], before[start] + piece)
    for end in range(len(values)):
        for start in range(end):
            if not np.isnan(values[end, start]):
                bounds[end, start] = values[end, start]


@compiled()
def best_ways(values: Floats, shortest: int, penalty: float) -> tuple[Floats, Ints]:
    """Return the best score of the first e rows, and where its last segment starts, for each e.

    A segment whose value is NaN is not used. Of equals, the shortest last segment wins.
    """
    scores, starts = np.full(len(values), -np.inf), np.zeros(len(values), np.int64)
    scores[0] = 0.0
    for end in range(shortest, len(values)):
        best = -np.inf
        for start in range(end - shortest, -1, -1):
            score = scores[start] + values[end, start] - penalty
            if score > best:
                best, starts[end] = score, start
        scores[end] = best
    return scores, starts


def best_ways_on(values: Floats, shortest: int, penalty: float) -> tuple[Floats, Ints]:
    """Return the best score of the rows from s on, and where its first segment ends, for each s."""
    scores, starts = best_ways(values[::-1, ::-1].T, shortest, penalty)
    return scores[::-1], len(values) - 1 - starts[::-1]
