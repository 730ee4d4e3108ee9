"""Goldman and Allison's second metric, from Kešelj, Peng, Cercone and Thomas (2003)."""

from typing import Literal

import numpy as np

from stylokit.plugin import Distance, Floats
from stylokit_builtin.scorers._delta import summed


class Difference(Distance):
    """Σ (2 (a − b) / (a + b))², over the rates a and b.

    An item that one side lacks adds 4, and one that both lack adds 0. Rare items would swamp
    the sum, so the profile is cut to the commonest items of the known texts: the feature's `size`.
    """

    profile: Literal["mean", "pooled", "nearest"] = "pooled"
    """What stands for an author: the mean of the texts, their sum, or the nearest one."""

    def between(self, texts: Floats, profiles: Floats) -> Floats:
        return summed(lambda a, b: (2 * (a - b) / np.where(a + b, a + b, 1)) ** 2, texts, profiles)
