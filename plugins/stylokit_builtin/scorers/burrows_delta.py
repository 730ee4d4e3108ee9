"""Burrows (2002)."""

from stylokit.plugin import Floats
from stylokit_builtin.scorers._delta import Delta, manhattan


class BurrowsDelta(Delta):
    """Σ |a − b| / n, over the z-scores a and b of n items."""

    def between(self, texts: Floats, profiles: Floats) -> Floats:
        return manhattan(texts, profiles) / int(texts.shape[1])
