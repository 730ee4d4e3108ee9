"""Smith and Aldridge (2011), also called the Würzburg Delta."""

import numpy as np

from stylokit.plugin import Floats
from stylokit_builtin.scorers._delta import Delta


class CosineDelta(Delta):
    """1 − cos(a, b) between vectors of z-scores, from 0 to 2."""

    def between(self, texts: Floats, profiles: Floats) -> Floats:
        return np.maximum(1 - _unit(texts) @ _unit(profiles).T, 0)


def _unit(rows: Floats) -> Floats:
    lengths = np.linalg.norm(rows, axis=1, keepdims=True)
    return rows / np.where(lengths > 0, lengths, 1)
