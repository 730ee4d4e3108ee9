"""A distance needs only to compare rows of rates."""

import numpy as np
from scipy.spatial.distance import cdist

from stylokit.plugin import Distance, Floats


class JensenShannon(Distance):
    """The square root of the Jensen-Shannon divergence between two texts' shares of the items."""

    def between(self, texts: Floats, profiles: Floats) -> Floats:
        # The trace added to each rate gives shares to a text that has none of the items.
        distances = cdist(texts + 1e-12, profiles + 1e-12, "jensenshannon")
        return np.asarray(np.nan_to_num(distances))
