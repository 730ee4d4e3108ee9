"""How large the drift and the changes are, and which items carry them.

These describe a verdict and do not test it: each item's rate is regressed on the verdict's own
terms, which are time if there is drift, a step at each change, and the covariates.
"""

from dataclasses import dataclass

import numpy as np

from stylokit.arrays import Bools, Floats, Ints
from stylokit.verdict.series import Series


@dataclass(frozen=True, eq=False)
class Effect:
    """One change, or the drift from first to last. Arrays have a value for each item."""

    before: Floats  # the rates in the adjoining segments; for drift, in the segments' first
    after: Floats  # and last thirds
    shift: Floats  # the fitted step or rise, with the other terms allowed for
    t: Floats  # of the shift, or of `after - before` if that is smaller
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
    rise = (documents.clocks() + 1)[:, : int(drift)] / 2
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

    def effect(term: int, early: Bools, late: Bools) -> Effect:
        before, after = (np.average(series.rates, 0, series.lengths * x) for x in (early, late))
        error = np.linalg.norm(solver[term])
        excess = ((shifts[term] / deviations) ** 2).sum() / max(varies.sum(), 1) - error**2
        # A driver must show in the plain rates too, or a reader could not see it there.
        plain = np.sqrt((1 / early.sum() + 1 / late.sum()) * len(series) / len(documents))
        t, seen = shifts[term] / (error * deviations), (after - before) / (plain * deviations)
        t = np.clip(seen, np.minimum(t, 0), np.maximum(t, 0))
        return Effect(before, after, shifts[term], t, float(np.sqrt(max(excess, 0))))

    limits, row = np.array([0, *rows, len(series)]), np.arange(len(series))
    segment = np.searchsorted(rows, row, side="right")
    share = (row - limits[segment] + 0.5) / np.diff(limits)[segment]
    return Effects(
        effect(1 + len(rows), share <= max(1 / 3, share.min()), share >= min(2 / 3, share.max()))
        if drift
        else None,
        tuple(effect(1 + i, segment == i, segment == i + 1) for i in range(len(rows))),
        np.maximum(terms @ shifts[: terms.shape[1]], 0),
    )
