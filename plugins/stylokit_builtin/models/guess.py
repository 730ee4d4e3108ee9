"""Where Newton's method starts: moment estimates, with the infinite maxima put in place."""

import math

import numpy as np

from stylokit.plugin import Floats
from stylokit_builtin.models.special import exp, kernel

ABSENT = -60.0  # the log weight that stands for zero
NEAR_PRECISION, NEAR_WEIGHT = 2.0, 10.0  # the widest gaps, in logarithms, that count as agreeing
FADE = 20.0  # the fall in log weight between neighbours that stands for vanishing


@kernel
def first_guess(counts: Floats, time: Floats, overdispersed: bool) -> Floats:
    """Return levels and slopes, 2 x items, for `time` that spans -1 to 1 or is all zeros.

    The maximum is at infinity for an item that is absent, or found only at the first or the last
    time. Newton's method would walk there one unit a step, so such items start there.
    """
    documents, items = counts.shape
    lengths, sums = np.zeros(documents), np.zeros((3, items))
    tokens, mean, square, first_gap, last_gap = 1e-300, 0.0, 0.0, 2.0, 2.0
    for i in range(documents):
        t, length = time[i], 0.0
        for j in range(items):
            length += counts[i, j]
            sums[0, j] += counts[i, j]
            sums[1, j] += counts[i, j] * t
        lengths[i] = length
        tokens, mean, square = tokens + length, mean + length * t, square + length * t * t
        first_gap = min(first_gap, t + 1) if t > -1 else first_gap
        last_gap = min(last_gap, 1 - t) if t < 1 else last_gap
    mean /= tokens
    spread = max(square / tokens - mean * mean, 1e-3)

    # Pearson's statistic about a straight line gives the dispersion, (N + A) / (1 + A).
    line, present, pearson = np.empty((2, items)), 0, 0.0
    for j in range(items):
        sums[2, j] = 1 / max(sums[0, j], 1.0)
        line[1, j] = (sums[1, j] - mean * sums[0, j]) * sums[2, j] / spread
        present += sums[0, j] > 0
    for i in range(documents if overdispersed else 0):
        part, t, squares = lengths[i] / tokens, time[i] - mean, 0.0
        for j in range(items):
            residual = counts[i, j] - part * sums[0, j] * (1 + line[1, j] * t)
            squares += residual * residual * sums[2, j]
        pearson += squares / max(part, 1e-300)
    # The likelihood is too flat to climb near infinite precision, so start a standard error away.
    cells = documents * max(present - 1, 1)
    excess = max(pearson / cells - 1, math.sqrt(2 / cells))
    precision = max(tokens / documents / excess, 1.0)

    for j in range(items):
        log_weight = math.log(max(sums[0, j], 1e-9) * precision / tokens)
        if sums[0, j] == 0:
            line[0, j] = ABSENT
        elif abs(sums[1, j]) == sums[0, j]:
            end = sums[1, j] / sums[0, j]
            line[1, j] = end * FADE / (last_gap if end > 0 else first_gap)
            line[0, j] = log_weight + math.log(documents) - line[1, j] * end
        else:
            slope = min(max(line[1, j], -3.0), 3.0)
            line[0, j], line[1, j] = log_weight - slope * (mean + 0.5 * slope * spread), slope
    return line


@kernel
def warm_start(line: Floats, near: Floats, middle: float, half: float) -> None:
    """Move a first guess to a neighbouring segment's line, for the items where the two agree.

    They disagree where either is at infinity, from where Newton's method could not come back.
    The segment's times are `middle` plus or minus `half`.
    """
    change = np.empty_like(line)
    total, level, slope = 0.0, 0.0, 0.0
    for j in range(line.shape[1]):
        change[0, j] = near[0, j] + near[1, j] * middle - line[0, j]
        change[1, j] = near[1, j] * half - line[1, j]
        weight = exp(max(line[0, j], ABSENT))
        total += weight
        level += weight * change[0, j]
        slope += weight * change[1, j]
    level, slope = level / total, slope / total  # the change in log precision, and in its drift
    if abs(level) + abs(slope) < NEAR_PRECISION:
        for j in range(line.shape[1]):
            agrees = abs(change[0, j] - level) + abs(change[1, j] - slope) < NEAR_WEIGHT
            line[0, j] += change[0, j] if agrees else level
            line[1, j] += change[1, j] if agrees else slope
