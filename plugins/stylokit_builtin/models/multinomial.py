"""The multinomial model (Ross 2019, section 3.1 and Equation 3)."""

import numpy as np

from stylokit.plugin import Fit, Floats, Ints
from stylokit_builtin.models.likelihood import log_coefficients
from stylokit_builtin.models.log_linear import LogLinear, as_floats, forecast


class Multinomial(LogLinear):
    """Every word is an independent draw from the same shares. Real books vary more than that."""

    overdispersed = False

    def log_likelihood(self, fit: Fit, counts: Floats, time: Floats) -> Floats:
        shares, _ = forecast(fit, time)
        draws: Floats = np.vecdot(counts, np.log(shares))
        return log_coefficients(as_floats(counts)) + draws

    def variances(self, fit: Fit, lengths: Ints, time: Floats) -> Floats:
        shares = self.shares(fit, time)
        return lengths[:, None] * shares * (1 - shares)

    def sample(self, fit: Fit, lengths: Ints, time: Floats, rng: np.random.Generator) -> Ints:
        return rng.multinomial(lengths, self.shares(fit, time))
