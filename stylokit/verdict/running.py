"""Running text, where neighbours are alike because scenes run on.

No rotation can tell how far one author's style wanders within a novel, so that is measured: a
contrast is referred to those found in passages of novels by one hand. The largest in a passage
follows a Gumbel distribution, in proportion to a usual value that depends on its size.
tests/verdict/fit_references.py makes the constants.
"""

from dataclasses import dataclass

import numpy as np

from stylokit.arrays import Floats
from stylokit.verdict.series import Series
from stylokit.verdict.space import TINY, Space, span

LONGEST_CHAPTER = 10_000


@dataclass(frozen=True)
class Reference:
    """The Gumbel distribution of a contrast in text by one hand, over its usual value there."""

    usual: tuple[float, float, float]  # the coefficients of `predictors`
    mode: float
    scale: float

    def ratios(self, contrasts: Floats, predictors: Floats) -> Floats:
        """Return contrasts as multiples of the usual one. Very thin counts have a floor."""
        return np.asarray(contrasts / np.maximum(predictors @ self.usual, self.usual[0] / 2))

    def tail(self, ratios: Floats) -> Floats:
        """Return the share of passages with a ratio as large."""
        excess = np.clip((ratios - self.mode) / self.scale, -30, 300)
        return np.asarray(-np.expm1(-np.exp(-excess)))

    def p_values(self, contrasts: Floats, blocks: Series, space: Space) -> Floats:
        """Return the share of passages of this size with a contrast as large."""
        return self.tail(self.ratios(standardised(contrasts, space), predictors(blocks)))


CHANGE = Reference(usual=(1.119, -0.729, 0.268), mode=0.827, scale=0.26)
DRIFT = Reference(usual=(0.772, -0.696, 0.161), mode=0.904, scale=0.312)


def standardised(contrasts: Floats, space: Space) -> Floats:
    """Return contrasts as if the feature were 200 words. Fewer items give larger ones by chance."""
    return np.asarray(contrasts * np.sqrt(0.17 / (space.noise + TINY)))


def predictors(blocks: Series) -> Floats:
    """Return 1, the root of items over words, and log(blocks / 60)."""
    thinness = np.sqrt(blocks.rates.shape[1] / blocks.lengths.sum())
    return np.array([1, min(thinness, 1), np.log(len(blocks) / 60)])


def runs_on(series: Series) -> bool:
    """Tell whether the rows behave as chapters: short, and more like their neighbours than others.

    It is a t-test of each row's likeness to the next, less its likeness to the third next, once
    the trend is out. It is lenient, since a wrong yes only makes the verdict cautious.
    """
    if len(series) < 8 or np.median(series.lengths) > LONGEST_CHAPTER:
        return False
    trend = span(np.column_stack([np.ones(len(series)), series.clocks(), series.covariates]))[0]
    rest = np.sqrt(series.rates)
    rest = rest - trend @ (trend.T @ rest)
    for axis in (0, 1):
        rest /= np.linalg.norm(rest, axis=axis, keepdims=True) + TINY
    gaps = (rest[:-3] * (rest[1:-2] - rest[3:]) + rest[3:] * (rest[2:-1] - rest[:-3])).sum(axis=1)
    return bool(gaps.mean() > 1.5 * gaps.std(ddof=1) / np.sqrt(len(gaps)) + TINY)
