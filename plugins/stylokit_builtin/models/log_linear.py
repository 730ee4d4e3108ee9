"""What the two models share: a weight for each item, whose logarithm is a line in time."""

from itertools import accumulate
from typing import ClassVar

import numpy as np

from stylokit.plugin import Fit, Floats, Model, SegmentFitter
from stylokit_builtin.models.likelihood import LOG_LIMIT, log_coefficients
from stylokit_builtin.models.newton import maximise

COLD = np.empty((0, 0))
STEADY = 12  # in fewer documents, a neighbour's slopes are a worse start than the first guess


def as_floats(values: Floats) -> Floats:
    """Return the one kind of array that the kernels are compiled for."""
    return np.require(values, np.float64, ["C", "W"])


class LogLinear(Model):
    """α_j(t) = exp(level_j + slope_j t), and the expected shares are α / Σα (Ross, section 3.2).

    `Fit.coefficients` holds the levels and the slopes: 2 x items.
    """

    maximises = True
    overdispersed: ClassVar[bool]

    def fit(self, counts: Floats, time: Floats, drift: bool, near: Fit | None = None) -> Fit:
        return self.prepare(counts, time, drift)(0, len(counts), near)

    def prepare(self, counts: Floats, time: Floats, drift: bool) -> SegmentFitter:
        counts, time, overdispersed = as_floats(counts), as_floats(time), self.overdispersed
        constants = [0.0, *accumulate(log_coefficients(counts).tolist())]
        tokens = [0.0, *accumulate(counts.sum(axis=1).tolist())]
        # A constant multinomial sees only a segment's totals, so one row can stand for it.
        pooled = not (drift or overdispersed)
        totals = np.vstack([np.zeros(counts.shape[1]), counts]).cumsum(axis=0) if pooled else COLD

        def fit_rows(start: int, end: int, near: Fit | None) -> Fit:
            rows = (totals[end] - totals[start])[None] if pooled else counts[start:end]
            helps = overdispersed and (not drift or end - start > STEADY)
            warm = near.coefficients if near and helps else COLD
            value, line, converged = maximise(
                rows, time[start : start + len(rows)], drift, overdispersed, warm
            )
            half_a_count = 0.5 / max(tokens[end] - tokens[start], 1.0)
            return Fit(value + constants[end] - constants[start], line, converged, half_a_count)

        return fit_rows

    def parameters(self, items: int, drift: bool) -> int:
        return (items if self.overdispersed else items - 1) * (1 + drift)

    def shares(self, fit: Fit, time: Floats) -> Floats:
        return shares_and_precision(fit, time)[0]


def shares_and_precision(fit: Fit, time: Floats) -> tuple[Floats, Floats]:
    """Return α / Σα (times x items) and Σα (times x 1)."""
    levels, slopes = fit.coefficients
    log_weights = levels + np.outer(time, slopes)
    top = log_weights.max(axis=1, keepdims=True)
    weights = np.exp(np.maximum(log_weights - top, -3 * LOG_LIMIT))
    total = weights.sum(axis=1, keepdims=True)
    return weights / total, total * np.exp(top.clip(-LOG_LIMIT, LOG_LIMIT))


def forecast(fit: Fit, time: Floats) -> tuple[Floats, Floats]:
    """Return shares and precision for scoring new documents; without drift, one row for all.

    An item gets at least half a count in the fitted segment, since its absence there does not
    make it impossible.
    """
    shares, precision = shares_and_precision(fit, time if fit.coefficients[1].any() else time[:1])
    shares = np.maximum(shares, fit.least_share)
    return shares / shares.sum(axis=1, keepdims=True), precision
