"""The Dirichlet-multinomial model (Ross 2019, section 3.1 and Equation 2)."""

import numpy as np

from stylokit.plugin import Fit, Floats, Ints
from stylokit_builtin.models.likelihood import log_coefficients, log_rising_ratio
from stylokit_builtin.models.log_linear import LogLinear, as_floats, forecast, shares_and_precision


class DirichletMultinomial(LogLinear):
    """Each document draws its own shares from a Dirichlet, so books may differ by chance."""

    overdispersed = True

    def log_likelihood(self, fit: Fit, counts: Floats, time: Floats) -> Floats:
        counts = as_floats(counts)
        shares, precision = forecast(fit, time)
        return log_coefficients(counts) + log_rising_ratio(shares * precision, counts)

    def variances(self, fit: Fit, lengths: Ints, time: Floats) -> Floats:
        shares, precision = shares_and_precision(fit, time)
        dispersion = (lengths[:, None] + precision) / (1 + precision)
        return lengths[:, None] * dispersion * shares * (1 - shares)

    def sample(self, fit: Fit, lengths: Ints, time: Floats, rng: np.random.Generator) -> Ints:
        shares, precision = shares_and_precision(fit, time)
        return rng.multinomial(lengths, [rng.dirichlet(row) for row in shares * precision])
