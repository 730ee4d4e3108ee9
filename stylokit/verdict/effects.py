"""How large the drift and the changes are, and which items carry them.

These describe a verdict and do not test it: each item's rate is regressed on the verdict's own
terms, which are time if there is drift, a step at each change, and the covariates.
"""

from dataclasses import dataclass

import numpy as np

from stylokit.arrays import Floats, Ints
from stylokit.verdict.series import Series


@dataclass(frozen=True, eq=False)
class Effect:
    """One change, or the drift from first to last. Arrays have a value for each item."""

    before: Floats
    after: Floats
    shift: Floats  # the fitted step or rise, with the other terms allowed for
    t: Floats
    size: float
    """The root mean square of the shifts, in standard deviations between documents, less the
    part that chance alone would give."""

    def drivers(self, most: int) -> Ints:
        """Return the items with the largest |t|, strongest first."""
        order = np.argsort(-np.abs(self.t), kind="stable")[:most]
        return order[np.abs(self.t[order]) > 1e-6]


@dataclass(frozen=True, eq=False)
class Effects:
    """The effects of a verdict, and its fitted rates (documents × items) at the mean covariates."""

    drift: Effect | None
    changes: tuple[Effect, ...]
    fitted: Floats


def effects(series: Series, edges: Ints, rows: Ints, drift: bool) -> Effects:
    """Describe changes at these `rows` of the series. `edges` pool the rows into documents."""
    documents = series.pool(edges)
    rise = (documents.clock()[:, None] + 1)[:, : int(drift)] / 2
    terms = np.hstack(
        [np.ones((len(documents), 1)), series.average(series.steps(rows), edges), rise]
    )
    design = np.hstack([terms, documents.covariates - documents.covariates.mean(axis=0)])
    # Past a usual length, more words make a document's rates little surer.
    lengths = documents.lengths[:, None]
    weights = np.sqrt(2 * lengths / (lengths + np.median(lengths)))
    solver = np.linalg.pinv(design * weights)
    shifts = solver @ (documents.rates * weights)
    squares = (((documents.rates - design @ shifts) * weights) ** 2).sum(axis=0)
    # The floor keeps an exact fit from being infinitely sure.
    deviations = np.sqrt(squares / max(len(design) - design.shape[1], 1)) + 0.1 / lengths.max()
    varies = np.ptp(documents.rates, axis=0) > 0

    def effect(term: int, before: Floats, after: Floats) -> Effect:
        error = np.linalg.norm(solver[term])
        t = shifts[term] / (deviations * error)
        excess = (t @ t) / max(varies.sum(), 1) - 1
        return Effect(before, after, shifts[term], t, float(error * np.sqrt(max(excess, 0))))

    means = series.average(series.rates, np.array([0, *rows, len(series)]))
    changes = tuple(effect(1 + i, means[i], means[i + 1]) for i in range(len(rows)))
    fitted = np.maximum(terms @ shifts[: terms.shape[1]], 0)
    if not drift:
        return Effects(None, changes, fitted)
    term = 1 + len(rows)
    middle, slope = documents.rates.mean(axis=0), shifts[term]
    first, last = (np.maximum(middle + (at - rise.mean()) * slope, 0) for at in (0, 1))
    return Effects(effect(term, first, last), changes, fitted)
