"""Maximum likelihood for one segment: both models, with or without drift."""

import numpy as np

from stylokit.plugin import Floats
from stylokit_builtin.models.guess import first_guess, warm_start
from stylokit_builtin.models.likelihood import evaluate
from stylokit_builtin.models.special import kernel
from stylokit_builtin.models.step import newton_step

TOLERANCE = 0.005  # of the gain that the next step predicts
MOST_EVALUATIONS = 200


@kernel
def maximise(
    counts: Floats, time: Floats, drift: bool, overdispersed: bool, near: Floats
) -> tuple[float, Floats, bool]:
    """Return the maximum without the multinomial coefficient, its line, and whether it converged.

    The line holds the level at time zero and the slope of each item's log weight: 2 x items.
    `near` is such a line to start from, or empty.
    """
    documents, items = counts.shape
    first, last = time[0], time[0]
    for t in time:
        first, last = min(first, t), max(last, t)
    drift = drift and last > first
    scaled = np.zeros(documents)
    for i in range(documents if drift else 0):
        scaled[i] = 2 * ((time[i] - first) / (last - first)) - 1

    line, trial = first_guess(counts, scaled, overdispersed), np.empty((2, items))
    middle, half = (first + last) / 2, (last - first) / 2 * drift
    if near.shape == line.shape:
        warm_start(line, near, middle, half)
    weights, coupling = np.empty((documents, items)), np.empty((2, documents))
    sums, step = np.empty((5, items)), np.zeros((2, items))
    best, gain, size, converged = -np.inf, np.inf, 1.0, False
    for evaluation in range(MOST_EVALUATIONS):
        for k in range(2):
            for j in range(items):
                trial[k, j] = line[k, j] + size * step[k, j]
        value = evaluate(counts, scaled, trial, overdispersed, weights, coupling, sums)
        if not value >= best:
            size /= 3
            continue
        # A last step that beat its prediction is a sign of a maximum far off, as at infinity.
        size = 2.5 if evaluation > 4 and value - best > 1.2 * gain else 1.0
        line, trial, best = trial, line, value
        # Slow progress means that shares bend sharply in time, and need more polynomials.
        degrees = min(documents, 2 + evaluation * evaluation // 16) if drift else 1
        gain = newton_step(scaled, line, drift, weights, coupling, sums, degrees, step)
        if gain < TOLERANCE:
            best, converged = best + gain, True
            break

    for j in range(items if drift else 0):
        line[1, j] /= half
        line[0, j] -= line[1, j] * middle
    return best, line, converged
