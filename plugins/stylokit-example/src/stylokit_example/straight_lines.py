"""A model needs only to fit one segment."""

import numpy as np
from scipy.special import gammaln

from stylokit.plugin import Fit, Floats, Model


class StraightLines(Model):
    """A multinomial whose shares follow least-squares lines, where the built-in's logarithms do."""

    def fit(self, counts: Floats, time: Floats, drift: bool, near: Fit | None = None) -> Fit:
        lengths, middle = counts.sum(axis=1), time.mean()
        design = np.column_stack([np.ones(len(time)), (time - middle) * drift])
        level, slope = np.linalg.lstsq(design.T * lengths @ design, design.T @ counts)[0]
        lines, floor = np.array([level - slope * middle, slope]), 0.5 / max(lengths.sum(), 1)
        likelihood = self.log_likelihood(Fit(0, lines, least_share=floor), counts, time)
        return Fit(float(likelihood.sum()), lines, least_share=floor)

    def parameters(self, items: int, drift: bool) -> int:
        return (items - 1) * (1 + drift)

    def shares(self, fit: Fit, time: Floats) -> Floats:
        level, slope = fit.coefficients
        shares = np.maximum(level + np.outer(time, slope), fit.least_share)
        return np.asarray(shares / shares.sum(axis=1, keepdims=True))

    def log_likelihood(self, fit: Fit, counts: Floats, time: Floats) -> Floats:
        terms = counts * np.log(self.shares(fit, time)) - gammaln(counts + 1)
        return np.asarray(gammaln(counts.sum(axis=1) + 1) + terms.sum(axis=1))
