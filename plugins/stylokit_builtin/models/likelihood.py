"""The log-likelihood of both models and its derivatives (Ross 2019, Equations 4 and 5).

Item j has weight α_ij = exp(level_j + slope_j t_i) in document i, and A_i = Σ_j α_ij. Apart from
the multinomial coefficient, a document of length N_i has log-likelihood

    Σ_j f(α_ij, c_ij) - f(A_i, N_i)

where f(x, c) is c log x for the multinomial, and log Γ(x + c) - log Γ(x) if overdispersed.
"""

import math

import numpy as np

from stylokit.plugin import Floats
from stylokit_builtin.models.special import exp, kernel, log_rising

LOG_LIMIT = 60.0  # a precision beyond e to this power, or its inverse, is as good as its limit


@kernel
def _overflow(line: Floats, time: float) -> float:
    """Return how far the largest log weight lies outside the limits."""
    top = -1e300
    for j in range(line.shape[1]):
        top = max(top, line[0, j] + line[1, j] * time)
    return top - min(max(top, -LOG_LIMIT), LOG_LIMIT)


@kernel
def evaluate(
    counts: Floats,
    time: Floats,
    line: Floats,
    overdispersed: bool,
    weights: Floats,
    coupling: Floats,
    sums: Floats,
) -> float:
    """Return the log-likelihood at `line` (levels and slopes, 2 x items), and fill the rest.

    time       within -1 to 1.
    weights    α: documents x items.
    coupling   -f''(A_i, N_i) A_i², then A_i: 2 x documents. It ties a document's items together.
    sums       Σg, Σgt, Σd, Σdt and Σdt² over documents: 5 x items. Here g is the gradient in
               log α_ij, and d is the curvature that does not pass through A_i.
    """
    documents, items = counts.shape
    gradient, curvature = np.empty(items), np.empty(items)
    sums.fill(0.0)
    value, high, low = 0.0, 0, 0
    for j in range(items):
        high += line[0, j] + abs(line[1, j]) > LOG_LIMIT
        low += line[0, j] - abs(line[1, j]) < -LOG_LIMIT
    extreme = high > 0 or low == items
    for i in range(documents):
        t, total, length, linear = time[i], 0.0, 0.0, 0.0
        overflow = _overflow(line, t) if extreme else 0.0
        for j in range(items):
            log_weight = max(line[0, j] + line[1, j] * t - overflow, -4 * LOG_LIMIT)
            weight = exp(log_weight)
            weights[i, j] = weight
            total += weight
            length += counts[i, j]
            linear += counts[i, j] * log_weight
        if overdispersed:
            whole, pull, bend = log_rising(total, length)
            coupling[0, i] = max(-bend * total * total, 0.0)
            parts = 0.0
            for j in range(items):
                weight = weights[i, j]
                part, first, second = log_rising(weight, counts[i, j])
                parts += part
                gradient[j] = weight * (first - pull)
                curvature[j] = -weight * (first - pull + weight * second)
            value += parts - whole
        else:
            coupling[0, i] = length
            for j in range(items):
                curvature[j] = weights[i, j] * (length / total)
                gradient[j] = counts[i, j] - curvature[j]
            value += linear - length * math.log(total)
        coupling[1, i] = total
        for j in range(items):
            sums[0, j] += gradient[j]
            sums[1, j] += gradient[j] * t
        for j in range(items):
            sums[2, j] += curvature[j]
            sums[3, j] += curvature[j] * t
            sums[4, j] += curvature[j] * t * t
    return value


@kernel
def log_rising_ratio(weights: Floats, counts: Floats) -> Floats:
    """Return Σ_j f(α_ij, c_ij) - f(A_i, N_i), overdispersed. `weights` may be one row for all."""
    result = np.empty(len(counts))
    for i in range(len(counts)):
        row, total, length, parts = min(i, len(weights) - 1), 0.0, 0.0, 0.0
        for j in range(counts.shape[1]):
            total += weights[row, j]
            length += counts[i, j]
            parts += log_rising(weights[row, j], counts[i, j])[0]
        result[i] = parts - log_rising(total, length)[0]
    return result


@kernel
def log_coefficients(counts: Floats) -> Floats:
    """Return each document's log multinomial coefficient, log N! - Σ_j log c_j!."""
    result = np.empty(len(counts))
    for i in range(len(counts)):
        length, parts = 0.0, 0.0
        for j in range(counts.shape[1]):
            length += counts[i, j]
            parts += log_rising(1.0, counts[i, j])[0]
        result[i] = math.lgamma(length + 1) - parts
    return result
