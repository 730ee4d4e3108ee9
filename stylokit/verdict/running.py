"""Running text, where neighbours are alike because scenes run on.

No rotation can tell how far one author's style wanders within a novel, so that is measured: a
contrast is referred to those found in passages of novels by one hand. The largest in a passage
follows a Gumbel distribution, whose centre depends a little on its words and its blocks.
tests/verdict/fit_references.py makes the constants.
"""

from dataclasses import dataclass

import numpy as np

from stylokit.arrays import Floats
from stylokit.verdict.scan import Scan
from stylokit.verdict.series import Series
from stylokit.verdict.space import span

STRETCH_ALLOWANCE = 0.5
LONGEST_CHAPTER = 20_000


@dataclass(frozen=True)
class Reference:
    """The distribution of a contrast in text by one hand."""

    centre: tuple[float, float, float]  # the coefficients of `predictors`
    scale: float

    def p_values(self, contrasts: Floats, blocks: Series) -> Floats:
        """Return the share of such passages, of this size, that have a contrast as large."""
        excess = (contrasts - predictors(blocks) @ self.centre) / self.scale
        return np.asarray(-np.expm1(-np.exp(-np.clip(excess, -30, 300))))


CHANGE = Reference(centre=(0.934, 0.073, 0.229), scale=0.183)
DRIFT = Reference(centre=(0.682, 0.076, 0.162), scale=0.173)


def predictors(blocks: Series) -> Floats:
    """Return 1, log(words / 40,000) and log(blocks / 60)."""
    return np.array([1, np.log(blocks.lengths.sum() / 40_000), np.log(len(blocks) / 60)])


def change_contrasts(scan: Scan) -> Floats:
    """Return the contrast at each place. More is asked of a stretch, since any scene is one."""
    return scan.contrasts - STRETCH_ALLOWANCE * (len(scan.places) - 1)


def runs_on(series: Series) -> bool:
    """Tell whether the rows behave as chapters: short, and more like their neighbours than others.

    The test is of the likeness of each row to the next, less that to the third next, in which
    drift and steps nearly cancel. It is lenient, as a wrong yes only makes the verdict cautious.
    """
    if len(series) < 8 or np.median(series.lengths) > LONGEST_CHAPTER:
        return False
    return neighbourliness(series) > 1.5


def neighbourliness(series: Series) -> float:
    """Return the t statistic of `runs_on`."""
    trend = span(np.column_stack([np.ones(len(series)), series.clock(), series.covariates]))[0]
    rest = np.sqrt(series.rates)
    rest = rest - trend @ (trend.T @ rest)
    for axis in (0, 1):
        rest /= np.linalg.norm(rest, axis=axis, keepdims=True) + 1e-9
    gaps = (rest[:-3] * (rest[1:-2] - rest[3:]) + rest[3:] * (rest[2:-1] - rest[:-3])).sum(axis=1)
    return float(gaps.mean() / (gaps.std(ddof=1) + 1e-9) * np.sqrt(len(gaps)))
