"""Ross's comparison (2019, section 4.1): each model constant, drifting, changing, and both."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from stylokit.arrays import Floats, Ints
from stylokit.changepoints.search import Segment, search
from stylokit.contracts.criterion import Criterion
from stylokit.contracts.model import Model
from stylokit.errors import InputError

SHORTEST = (3, 5)
"""The fewest documents in a segment, without drift and with it."""


@dataclass(frozen=True)
class RankedModel:
    """One row of the comparison. `score` is the criterion's, and larger is better."""

    name: str
    drift: bool
    changes: bool
    """Whether change points were allowed. The best number of them may still be none."""
    log_likelihood: float
    parameters: int
    score: float
    converged: bool
    segments: tuple[Segment, ...]

    @property
    def change_points(self) -> tuple[int, ...]:
        """The row of the first document after each change."""
        return tuple(segment.start for segment in self.segments[1:])


def rank_models(
    counts: Ints | Floats,
    time: Ints | Floats,
    models: Mapping[str, Model],
    criterion: Criterion,
    shortest: tuple[int, int] = SHORTEST,
) -> list[RankedModel]:
    """Fit the four forms of each model to `counts` (documents x items, in time order).

    The best comes first, and the simpler of two equals. The forms with drift are left out if there
    are too few documents for one such segment, or if all have the same time.
    """
    table, times = np.ascontiguousarray(counts, float), np.ascontiguousarray(time, float)
    documents, items = table.shape
    if documents < 2:
        raise InputError(f"Comparing models needs at least 2 documents, not {documents}.")
    if min(shortest) < 1:
        raise InputError(f"A segment needs at least 1 document, not {min(shortest)}.")
    if times.shape != (documents,) or not np.isfinite(times).all():
        raise InputError("Every document needs a time, and it must be a finite number.")
    can_drift = documents >= shortest[1] and np.ptp(times) > 0
    price = criterion.price(documents)

    ranked = []
    for name, model in models.items():
        for drift in (False, True) if can_drift else (False,):
            each = model.parameters(items, drift) + 1  # a later segment also has a location
            fitter = model.prepare(table, times, drift)
            found = search(fitter, documents, shortest[drift], price * each, model.maximises)
            for changes, segments, converged in (
                (False, (found.whole,), found.whole.fit.converged),
                (True, found.best, found.converged),
            ):
                value = float(sum(segment.fit.log_likelihood for segment in segments))
                size = each * len(segments) - 1
                score = value - price * size
                ranked.append(
                    RankedModel(name, drift, changes, value, size, score, converged, segments)
                )
    return sorted(ranked, key=lambda model: (-model.score, model.changes, model.drift))
