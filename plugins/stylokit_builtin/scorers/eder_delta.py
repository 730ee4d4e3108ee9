"""Eder's Delta, as R's stylo defines it."""

import numpy as np

from stylokit.plugin import Floats
from stylokit_builtin.scorers._delta import Delta, manhattan


class EderDelta(Delta):
    """Σ w |a − b| over z-scores, where the j-th commonest of n items has w = (n − j + 2) / n."""

    def between(self, texts: Floats, profiles: Floats) -> Floats:
        n = texts.shape[1]
        weights = np.arange(n + 1, 1, -1) / n
        return manhattan(texts * weights, profiles * weights)
