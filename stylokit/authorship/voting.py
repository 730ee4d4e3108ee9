"""Combining voters. Evidence is an array of voters × texts × authors, on a logarithmic scale."""

from typing import Literal, TypeAlias

import numpy as np

from stylokit.arrays import Floats, Ints

Voting: TypeAlias = Literal["hard", "soft", "learned"]

_TIE_BREAK = 1e-9


def softmax(evidence: Floats) -> Floats:
    """Return shares that sum to one over the last axis. SciPy's would cost a slow import."""
    odds = np.exp(evidence - evidence.max(axis=-1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=-1, keepdims=True))


def vote(evidence: Floats, weights: Floats, voting: Voting) -> Floats:
    """Return each author's share of the vote, texts × authors.

    hard: a voter gives all its weight to its first choice, or splits it among equal ones.
        A tied vote goes to the author with the larger soft vote, then by the alphabet.
    soft: a voter shares its weight in proportion to exp(evidence), which is 1 / distance.
    learned: shares are proportional to exp(Σ weight × evidence), with weights from `learn`.
    """
    if voting == "learned":
        return softmax(np.tensordot(weights, evidence, 1))
    weights = weights / weights.sum()
    soft = np.tensordot(weights, softmax(evidence), 1)
    if voting == "soft":
        return soft
    first = evidence == evidence.max(axis=-1, keepdims=True)
    hard = np.tensordot(weights, first / first.sum(axis=-1, keepdims=True), 1)
    return np.asarray((1 - _TIE_BREAK) * hard + _TIE_BREAK * soft)


def learn(evidence: Floats, truth: Ints, prior: Floats) -> Floats:
    """Return the weights that best predict the true authors of held-out known works.

    This is a conditional logit with weights that cannot be negative. Each voter's evidence is
    scaled to unit variance, and a normal prior of unit variance holds the weights near `prior`,
    scaled to a mean of one, since there are often only a few works to learn from.
    """
    from scipy.optimize import minimize

    centred = evidence - evidence.mean(axis=-1, keepdims=True)
    scale = centred.std(axis=(1, 2))
    scale[scale == 0] = 1
    x, texts, centre = centred / scale[:, None, None], np.arange(len(truth)), prior / prior.mean()

    def loss(weights: Floats) -> tuple[float, Floats]:
        pooled = np.tensordot(weights, x, 1)
        value = (np.logaddexp.reduce(pooled, axis=1) - pooled[texts, truth]).sum()
        slope = (x * softmax(pooled)).sum(axis=(1, 2)) - x[:, texts, truth].sum(axis=1)
        return value + ((weights - centre) ** 2).sum() / 2, slope + weights - centre

    best = minimize(loss, centre, jac=True, method="L-BFGS-B", bounds=[(0, None)] * len(centre))
    return np.asarray(best.x / scale)
