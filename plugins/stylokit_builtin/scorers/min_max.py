"""Ružička's distance."""

import numpy as np

from stylokit.plugin import Distance, Floats
from stylokit_builtin.scorers._delta import manhattan


class MinMax(Distance):
    """1 − Σ min(a, b) / Σ max(a, b), over the rates a and b."""

    def between(self, texts: Floats, profiles: Floats) -> Floats:
        gaps = manhattan(texts, profiles)  # Σ max − Σ min
        maxima = (texts.sum(axis=1)[:, None] + profiles.sum(axis=1) + gaps) / 2
        return gaps / np.where(maxima > 0, maxima, 1)
