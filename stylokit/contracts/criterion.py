"""The scorer that ranks fitted models."""

from abc import abstractmethod
from typing import ClassVar

from stylokit.contracts.component import Component


class Criterion(Component):
    """Scores a model as `log L - price * parameters`, so that larger is better.

    The penalty is a price for each parameter because the exact search needs it to add up over
    segments.
    """

    kind: ClassVar[str] = "scorer"

    @abstractmethod
    def price(self, documents: int) -> float:
        """Return the log-likelihood that one parameter must earn in a corpus of this size."""
