"""Checks for models and scorers, on counts with a planted truth."""

import numpy as np

from stylokit.contracts.criterion import Criterion
from stylokit.contracts.model import Model
from stylokit.contracts.scorer import Known, Scorer
from stylokit.data.counts import Counts
from stylokit.testing.common import check_component, require

_STYLES = np.array([[8, 4, 2, 1, 1, 0], [1, 8, 4, 2, 1, 0], [2, 1, 8, 1, 4, 0]]) / 16


def check_model(model: Model) -> None:
    """Check a model on a steady series, an absent item and tiny texts."""
    model = check_component(model)
    rng, time = np.random.default_rng(0), np.array([0.0, 1, 1, 2, 5, 6, 7, 9])
    counts = rng.multinomial(2000, _STYLES[0], len(time)).astype(float)
    strange = rng.multinomial(2000, _STYLES[1], len(time)) + 1.0
    for drift in (False, True):
        fit = model.fit(counts, time, drift)
        require(fit.converged and -np.inf < fit.log_likelihood <= 0, "a plain fit must converge")
        require(model.parameters(6, drift) > 0, "a model has parameters")
        shares = model.shares(fit, time)
        require(shares.shape == counts.shape, "`shares` is times × items")
        require(np.allclose(shares.sum(axis=1), 1), "shares must sum to one")
        require(np.allclose(shares, _STYLES[0], atol=0.05), "shares must be near the truth")
        own, other = (model.log_likelihood(fit, new, time) for new in (counts, strange))
        require(np.isfinite(other).all(), "an item that the fit never saw must stay possible")
        require((own > other).all(), "documents in the fitted style must be the likelier")
        part = model.fit(counts[1:], time[1:], drift).log_likelihood
        warm = model.prepare(counts, time, drift)(1, len(time), fit).log_likelihood
        require(abs(warm - part) < 0.01, "`prepare` and a warm start must not change a fit")
        tiny = model.fit(np.eye(8, 6), time, drift)
        require(np.isfinite(tiny.log_likelihood), "tiny and empty documents must give a finite fit")
        if model.maximises:
            halves = (model.fit(counts[s], time[s], drift) for s in (slice(4), slice(4, 8)))
            gain = sum(half.log_likelihood for half in halves) - fit.log_likelihood
            require(gain > -0.01, "with `maximises`, a cut must not lower the log-likelihood")


def check_criterion(criterion: Criterion) -> None:
    """Check a scorer that ranks models."""
    criterion = check_component(criterion)
    prices = np.array([criterion.price(documents) for documents in (3, 30, 3000)])
    require((np.isfinite(prices) & (prices > 0)).all(), "a parameter's price is positive")


def check_scorer(scorer: Scorer) -> None:
    """Check a scorer that ranks authors, on three authors with plainly different styles."""
    scorer = check_component(scorer)
    rng = np.random.default_rng(0)

    def written_by(authors: list[int]) -> Counts:
        return Counts.from_dense(rng.multinomial(2000, _STYLES[authors]).astype(float), "abcdef")

    for authors in ([0, 1, 2] * 6, [1, 0] * 6, [0, 1, 2]):
        known, truth = Known(written_by(authors), np.array(authors)), sorted(set(authors))
        before, texts = known.counts.dense(), written_by(truth)
        judge = scorer.fit(known)
        scores = judge(texts)
        require(scores.shape == (len(truth), len(truth)), "scores are texts × authors")
        require(np.isfinite(scores).all(), "scores must be finite, even with an unused item")
        require(scores.argmax(axis=1).tolist() == truth, "the true author must score highest")
        alone = judge(texts.take([0]))
        require(np.allclose(alone, scores[:1], atol=1e-5), "other texts must not change a score")
        require(
            np.allclose(scorer.fit(known)(texts), scores), "randomness must follow `known.seed`"
        )
        require((known.counts.dense() == before).all(), "a scorer must not change the counts")
