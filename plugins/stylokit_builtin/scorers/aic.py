"""Akaike's criterion, on the same scale as `bic`."""

from stylokit.plugin import Criterion


class Aic(Criterion):
    """Akaike's information criterion, log L - k. Larger is better."""

    def price(self, documents: int) -> float:
        return 1.0
