"""A model of counts over time. It fits one segment, and core searches for the change points."""

from abc import abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, TypeAlias

import numpy as np

from stylokit.arrays import Floats, Ints
from stylokit.contracts.component import Component


@dataclass(frozen=True, eq=False)
class Fit:
    """A model fitted to one segment."""

    log_likelihood: float
    """The maximum, with all constants, so that different models can be compared."""
    coefficients: Floats
    """The estimates, in any shape: only the model that made them reads them."""
    converged: bool = True
    least_share: float = 0.0
    """What the model may grant an item that the segment lacked, when it scores new documents."""


SegmentFitter: TypeAlias = Callable[[int, int, Fit | None], Fit]
"""(start, end, a neighbouring segment's fit or None) -> the fit of rows `start` to `end - 1`."""


class Model(Component):
    """A distribution of a document's counts, given its length and its time.

    Throughout, `counts` is dense, documents x items, and `time` and `lengths` have one value a
    document. Times may tie and be unevenly spaced. A row or a column may be all zeros.
    """

    kind: ClassVar[str] = "model"
    maximises: ClassVar[bool] = False
    """Promise that cutting a segment in two never lowers the total log-likelihood, as holds for
    maximum-likelihood fits. The search then skips the segments that cannot win."""

    @abstractmethod
    def fit(self, counts: Floats, time: Floats, drift: bool, near: Fit | None = None) -> Fit:
        """Fit one segment. `near`, the fit of an overlapping one, may serve as a warm start."""

    @abstractmethod
    def parameters(self, items: int, drift: bool) -> int:
        """Return the number of free parameters in one segment."""

    @abstractmethod
    def shares(self, fit: Fit, time: Floats) -> Floats:
        """Return the expected share of each item at each time: times x items."""

    @abstractmethod
    def log_likelihood(self, fit: Fit, counts: Floats, time: Floats) -> Floats:
        """Return each new document's log-likelihood, finite even with items the fit never saw."""

    def prepare(self, counts: Floats, time: Floats, drift: bool) -> SegmentFitter:
        """Return a function that fits runs of these rows. Override it to share work among them."""
        return lambda start, end, near: self.fit(counts[start:end], time[start:end], drift, near)

    def variances(self, fit: Fit, lengths: Ints, time: Floats) -> Floats:
        """Return the variance of each count. Only the goodness-of-fit test needs it."""
        raise NotImplementedError

    def sample(self, fit: Fit, lengths: Ints, time: Floats, rng: np.random.Generator) -> Ints:
        """Draw counts for documents of these lengths. Only the goodness-of-fit test needs it."""
        raise NotImplementedError
