"""Schwarz's criterion, as Ross (2019, section 3.1) scales it."""

import math

from stylokit.plugin import Criterion


class Bic(Criterion):
    """The Bayesian information criterion, log L - (k/2) log n for n documents. Larger is better."""

    def price(self, documents: int) -> float:
        return 0.5 * math.log(documents)
