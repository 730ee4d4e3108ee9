"""From votes to probabilities and to `none_of_these`, by what held-out known works showed."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from stylokit.arrays import Floats, Ints
from stylokit.authorship.panel import Panel
from stylokit.authorship.voting import softmax

REFUSED = 0.06
"""The share of the candidates' own texts that may be mistaken for none of theirs."""

HARD_VOTE_CURVE = 0.25
"""A hard vote sees only first choices, so it has a learning curve of its own."""


@dataclass(frozen=True, eq=False)
class Tests:
    """Held-out passages of about one length."""

    support: Floats  # passages × authors
    fit: Floats  # of each passage's best candidate
    truth: Ints
    works: Ints
    words: Floats

    def weights(self) -> Floats:
        """Return weights that give each author, and each of an author's works, an equal say."""
        _, firsts, work, passages = np.unique(
            self.works, return_index=True, return_inverse=True, return_counts=True
        )
        weights = 1 / (passages[work] * np.bincount(self.truth[firsts])[self.truth])
        return np.asarray(weights / weights.sum())


@dataclass(frozen=True)
class Rung:
    """What the tests at one length showed."""

    words: int
    works: int
    passages: int
    accuracy: float
    sharpness: float
    least_fit: float | None  # None where there are impostors, who then decide
    impostors_lead: float  # what is added to their support

    @staticmethod
    def of(tests: Tests, candidates: int, gain: float) -> "Rung":
        """Summarise the tests. `gain` is what the final panel earns by learning from more."""
        weights, impostors = tests.weights(), tests.support.shape[1] > candidates
        lead = _lead(tests, weights) if impostors else 0.0
        support = _with_lead(tests.support, lead)
        return Rung(
            words=max(1, int(np.median(tests.words))),
            works=len(np.unique(tests.works)),
            passages=len(weights),
            accuracy=float(weights @ (support.argmax(axis=1) == tests.truth)),
            sharpness=sharpness(support, tests.truth, weights) * gain,
            least_fit=None if impostors else _least_fit(tests, weights),
            impostors_lead=lead,
        )


@dataclass(frozen=True)
class Calibration:
    """Rungs in order of length. Between them, values are linear in the logarithm of length."""

    rungs: tuple[Rung, ...]

    def probabilities(self, support: Floats, words: Ints) -> Floats:
        """Return softmax(sharpness × support), mixed with even odds by ½ / (works + 1).

        That is Jeffreys's estimate: n works cannot show an error rate far below 1 / n.
        """
        sharpness = np.exp(self._at(words, [np.log(rung.sharpness) for rung in self.rungs]))
        sharpness *= np.sqrt(np.minimum(words / self.rungs[0].words, 1))
        support = _with_lead(support, self._at(words, [rung.impostors_lead for rung in self.rungs]))
        doubt = 0.5 / (max(rung.works for rung in self.rungs) + 1)
        stated = softmax(sharpness[:, None] * support)
        return np.asarray((1 - doubt) * stated + doubt / support.shape[1])

    def least_fit(self, words: Ints) -> Floats:
        """Return the fit below which no candidate fits, or NaN where that cannot be told."""
        least = self._at(words, np.array([rung.least_fit for rung in self.rungs], float))
        return np.where(4 * words < self.rungs[0].words, np.nan, least)

    def _at(self, words: Ints, values: Sequence[float] | Floats) -> Floats:
        lengths = np.log([rung.words for rung in self.rungs])
        return np.asarray(np.interp(np.log(np.maximum(words, 1)), lengths, values))


def gain(panel: Panel, growth: float) -> float:
    """Return how much sharper a panel may be than one with 1 / `growth` of its known works."""
    if panel.voting == "hard" or not panel.weights.any():
        return float(growth**HARD_VOTE_CURVE)
    powers = [trained.voter.scorer.learning_curve for trained in panel.voters]
    return float(growth ** np.average(powers, weights=panel.weights))


def sharpness(support: Floats, truth: Ints, weights: Floats) -> float:
    """Return the β for which softmax(β × support) best predicts the truth: an inverse temperature.

    As in Platt (1999), the targets are softened: 1 / (n + 2) of each goes to the strongest
    rival, so that β stays finite where every test was passed. The loss is convex in β.
    """
    tests = np.arange(len(truth))
    margins = support - support[tests, truth, None]
    rivals = np.where(np.arange(support.shape[1]) == truth[:, None], -np.inf, margins).max(axis=1)
    target = weights @ rivals / (len(truth) + 2)
    scale = np.abs(margins).mean() or 1.0
    low, high = np.log([1e-4 / scale, 1e4 / scale])
    while high - low > 1e-3:
        middle = (low + high) / 2
        expected = weights @ (softmax(np.exp(middle) * margins) * margins).sum(axis=1)
        low, high = (middle, high) if expected < target else (low, middle)
    return float(np.exp(low))


def _least_fit(tests: Tests, weights: Floats) -> float:
    """Return the low quantile of the fits, lowered a little as few works seldom reach it."""
    low, median = np.quantile(tests.fit, [REFUSED, 0.5], weights=weights, method="inverted_cdf")
    return float(low - (median - low) / len(np.unique(tests.works)))


def _lead(tests: Tests, weights: Floats) -> float:
    """Return the margin by which a candidate must beat the impostors.

    A stranger is none of them, so a candidate beats a few by chance. The margin is midway between
    the mean of the strangers' passages and that of the candidates' own.
    """
    margins = tests.support[:, :-1].max(axis=1) - tests.support[:, -1]
    strange = tests.truth == tests.support.shape[1] - 1
    if not strange.any():
        return 0.0
    theirs, own = (np.average(margins[side], weights=weights[side]) for side in (strange, ~strange))
    return float((theirs + own) / 2)


def _with_lead(support: Floats, lead: Floats | float) -> Floats:
    return np.column_stack([support[:, :-1], support[:, -1] + lead])
