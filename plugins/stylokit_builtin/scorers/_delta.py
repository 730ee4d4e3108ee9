"""What the distances share: z-scores, and sums over pairs of rows."""

from collections.abc import Callable
from functools import partial

import numpy as np

from stylokit.plugin import Distance, Floats, Scaling


class Delta(Distance):
    """A distance between z-scores, whose means and sample deviations are the known texts'."""

    def scaling(self, rates: Floats) -> Scaling:
        mean = rates.mean(axis=0)
        deviation = rates.std(axis=0, ddof=min(1, len(rates) - 1), mean=mean[None])
        # An item that does not vary among the known texts cannot tell them apart.
        deviation[deviation <= 1e-12 * mean] = np.inf
        return partial(_z_scores, mean, deviation)


def _z_scores(mean: Floats, deviation: Floats, rates: Floats) -> Floats:
    return (rates - mean) / deviation


def summed(term: Callable[[Floats, Floats], Floats], texts: Floats, profiles: Floats) -> Floats:
    """Return Σ over items of `term(text, profiles)`, a text at a time to bound the memory."""
    return np.array([term(text, profiles).sum(axis=1) for text in texts])


def manhattan(texts: Floats, profiles: Floats) -> Floats:
    """Return Σ |a − b| for each pair."""
    from scipy.spatial.distance import cdist

    return np.asarray(cdist(texts, profiles, "cityblock"))
