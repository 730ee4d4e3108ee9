"""Argamon (2008)."""

import numpy as np
from scipy.spatial.distance import cdist

from stylokit.plugin import Floats
from stylokit_builtin.scorers._delta import Delta


class ArgamonDelta(Delta):
    """√(Σ (a − b)²) / n, over the z-scores a and b of n items."""

    def between(self, texts: Floats, profiles: Floats) -> Floats:
        return np.asarray(cdist(texts, profiles) / texts.shape[1])
