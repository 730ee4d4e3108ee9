"""Goldman and Allison's first metric."""

from typing import Literal

import numpy as np

from stylokit.plugin import Distance, Floats
from stylokit_builtin.scorers._delta import summed


class ChiSquared(Distance):
    """Σ (O − E)² / E, where O is the text's rate and E the author's.

    Where an author never uses an item, E is half the lowest rate among the authors who do.
    An item that no author uses is passed over. The feature's `size` is the profile's size.
    """

    profile: Literal["mean", "pooled", "nearest"] = "pooled"
    """What stands for an author: the mean of the texts, their sum, or the nearest one."""

    def between(self, texts: Floats, profiles: Floats) -> Floats:
        used = profiles.any(axis=0)
        texts, profiles = texts[:, used], profiles[:, used]
        lowest = np.where(profiles > 0, profiles, np.inf).min(axis=0)
        expected = np.where(profiles > 0, profiles, lowest / 2)
        return summed(lambda observed, e: (observed - e) ** 2 / e, texts, expected)
