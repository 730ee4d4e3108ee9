"""Running text, where neighbours are alike because scenes run on.

No rotation can tell how far one author's style wanders within a novel, so that is measured: a
contrast is referred to those found in passages of novels by one hand. The largest in a passage
follows a Gumbel distribution, whose centre depends a little on its words and its blocks.
tests/verdict/fit_references.py makes the constants.
"""

from dataclasses import dataclass

import numpy as np

from stylokit.arrays import Floats
from stylokit.verdict.series import Series
from stylokit.verdict.space import TINY, Space, span

LONGEST_CHAPTER = 20_000


@dataclass(frozen=True)
class Reference:
    """The distribution of a contrast in text by one hand."""

    centre: tuple[float, float, float]  # the coefficients of `predictors`
    scale: float

    def p_values(self, contrasts: Floats, blocks: Series, space: Space) -> Floats:
        """Return the share of such passages, of this size, that have a contrast as large."""
        excess = (standardised(contrasts, space) - predictors(blocks) @ self.centre) / self.scale
        return np.asarray(-np.expm1(-np.exp(-np.clip(excess, -30, 300))))


CHANGE = Reference(centre=(0.95, 0.056, 0.236), scale=0.178)
DRIFT = Reference(centre=(0.659, 0.07, 0.144), scale=0.176)


def standardised(contrasts: Floats, space: Space) -> Floats:
    """Return contrasts as if the feature were 200 words. Fewer items give larger ones by chance."""
    return np.asarray(contrasts * np.sqrt(0.17 / (space.noise + TINY)))


def predictors(blocks: Series) -> Floats:
    """Return 1, log(words / 40,000) and log(blocks / 60)."""
    return np.array([1, np.log(blocks.lengths.sum() / 40_000), np.log(len(blocks) / 60)])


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
    trend = span(np.column_stack([np.ones(len(series)), series.clocks(), series.covariates]))[0]
    rest = np.sqrt(series.rates)
    rest = rest - trend @ (trend.T @ rest)
    for axis in (0, 1):
        rest /= np.linalg.norm(rest, axis=axis, keepdims=True) + 1e-9
    gaps = (rest[:-3] * (rest[1:-2] - rest[3:]) + rest[3:] * (rest[2:-1] - rest[:-3])).sum(axis=1)
    return float(gaps.mean() / (gaps.std(ddof=1) + 1e-9) * np.sqrt(len(gaps)))
