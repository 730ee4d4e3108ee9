"""How good a method is, and how sure that is. Samples of one work are not independent, so the
work is the unit that is resampled."""

import numpy as np

from stylokit.arrays import Floats, Ints

DRAWS = 10_000
LEVEL = 0.05


def macro_f1(truth: Ints, answers: Ints) -> float:
    """Return the mean of 2 TP / (2 TP + FP + FN) over the authors that are true or answered."""
    size = max(truth.max(), answers.max()) + 1
    named = np.bincount(truth, minlength=size) + np.bincount(answers, minlength=size)
    right = np.bincount(truth[truth == answers], minlength=size)
    return float((2 * right[named > 0] / named[named > 0]).mean())


def interval(right: Ints, tried: Ints, rng: np.random.Generator) -> tuple[float, float]:
    """Return a 95% interval for Σ right / Σ tried, given both numbers for each work.

    It is Rubin's Bayesian bootstrap, with half a work all right and half a work all wrong added.
    So a perfect score on few works is not called certain, and with one test a work this is
    Jeffreys's interval.
    """
    kinds, works = np.unique(np.column_stack([right, tried]), axis=0, return_counts=True)
    kinds = np.vstack([kinds, [0, tried.mean()], [tried.mean(), tried.mean()]])
    drawn = rng.standard_gamma(np.append(works, [0.5, 0.5]), (DRAWS, len(kinds))) @ kinds
    low, high = np.quantile(drawn[:, 0] / drawn[:, 1], [0.025, 0.975])
    accuracy = right.sum() / tried.sum()
    return float(min(low, accuracy)), float(max(high, accuracy))


def paired_p_value(gaps: Ints) -> float:
    """Return the exact two-sided p-value of a sign-flip test on each work's gap in right answers.

    With one test a work, this is McNemar's exact test.
    """
    sizes = np.abs(gaps[gaps != 0])
    chances = np.zeros(sizes.sum() + 1)  # of each sum of the gaps that fall to one method
    chances[0] = 1
    for size in sizes:
        chances[size:] = chances[size:] + chances[:-size]
        chances /= 2
    lesser = min(gaps[gaps > 0].sum(), -gaps[gaps < 0].sum())
    return float(min(1, 2 * chances[: lesser + 1].sum()))


def holm(p_values: Floats) -> Floats:
    """Return p-values adjusted by Holm's step-down rule for their number."""
    order = np.argsort(p_values)
    adjusted = np.empty(len(order))
    adjusted[order] = np.maximum.accumulate(p_values[order] * np.arange(len(order), 0, -1))
    return np.minimum(adjusted, 1)
