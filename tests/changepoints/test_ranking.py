"""Ranking, goodness of fit and shuffles, on planted truth."""

import numpy as np
import pytest
from scipy import stats
from stylokit_builtin.models.dirichlet_multinomial import DirichletMultinomial
from stylokit_builtin.models.multinomial import Multinomial
from stylokit_builtin.scorers.aic import Aic
from stylokit_builtin.scorers.bic import Bic

from stylokit.changepoints import Winner, goodness_of_fit, rank_models, shuffle_study
from stylokit.changepoints.replicates import replicate
from stylokit.plugin import Fit, InputError, Model

MODELS = {"m": Multinomial(), "dm": DirichletMultinomial()}
TIME = np.arange(30)


class Pooled(Model):
    """All that a third party must write: here, shares with one added to each count."""

    def fit(self, counts, time, drift, near=None):
        shares = (counts.sum(axis=0) + 1) / (counts.sum() + counts.shape[1])
        return Fit(self.log_likelihood(Fit(0, shares), counts, time).sum(), shares)

    def parameters(self, items, drift):
        return items - 1

    def shares(self, fit, time):
        return np.tile(fit.coefficients, (len(time), 1))

    def log_likelihood(self, fit, counts, time):
        return stats.multinomial.logpmf(counts, counts.sum(axis=1), fit.coefficients)


def career(drift=0.0, jump=0.0, precision=3000, seed=0):
    rng = np.random.default_rng(seed)
    slopes, steps = rng.normal(size=(2, 40))
    weights = np.exp(drift * np.outer(TIME / 30, slopes) + jump * np.outer(TIME >= 18, steps))
    shares = weights / weights.sum(axis=1, keepdims=True)
    return np.array([rng.multinomial(30_000, rng.dirichlet(precision * row)) for row in shares])


@pytest.mark.parametrize("drift", [False, True])
@pytest.mark.parametrize("jump", [False, True])
def test_the_planted_model_wins(drift, jump):
    best = rank_models(career(0.7 * drift, 0.4 * jump), TIME, MODELS, Bic())[0]
    assert (best.name, best.drift, best.changes) == ("dm", drift, jump)
    assert best.change_points == (18,) * jump


@pytest.mark.parametrize(("criterion", "price"), [(Bic(), np.log(30) / 2), (Aic(), 1)])
def test_parameters_and_scores_follow_the_paper(criterion, price):
    ranked = rank_models(career(0.7, 0.4), TIME, MODELS, criterion)
    assert len({(model.name, model.drift, model.changes) for model in ranked}) == 8
    assert [model.score for model in ranked] == sorted((m.score for m in ranked), reverse=True)
    for model in ranked:
        k, width = len(model.change_points), {"m": 39, "dm": 40}[model.name]
        assert model.parameters == width * (1 + model.drift) * (k + 1) + k
        assert model.score == pytest.approx(model.log_likelihood - price * model.parameters)
        assert min(s.end - s.start for s in model.segments) >= (3, 5)[model.drift]
        assert model.converged


def test_the_unit_and_origin_of_time_do_not_matter():
    counts = career(0.7, 0.4)
    rows, seconds = (rank_models(counts, t, MODELS, Bic()) for t in (TIME, 1e9 + 86_400 * TIME))
    assert [m.score for m in seconds] == pytest.approx([m.score for m in rows], abs=0.01)


def test_forms_that_the_documents_cannot_carry_are_left_out():
    for counts, time in ((career()[:2], TIME[:2]), (career()[:4], TIME[:4]), (career(), 0 * TIME)):
        ranked = rank_models(counts, time, MODELS, Bic())
        assert [model.drift for model in ranked] == [False] * 4
        assert not ranked[0].changes


def test_bad_input_is_refused():
    with pytest.raises(InputError, match="at least 2 documents"):
        rank_models(career()[:1], TIME[:1], MODELS, Bic())
    with pytest.raises(InputError, match="needs a time"):
        rank_models(career(), TIME * np.nan, MODELS, Bic())
    with pytest.raises(InputError, match="at least 1 document"):
        rank_models(career(), TIME, MODELS, Bic(), (0, 5))
    with pytest.raises(InputError, match="Pooled has no"):
        goodness_of_fit(career(), TIME, Pooled(), 10, 0)


def test_a_model_that_only_fits_one_segment_is_searched():
    counts = career(jump=0.4, precision=1e9)[10:24]
    assert rank_models(counts, TIME[:14], {"own": Pooled()}, Bic())[0].change_points == (8,)


def test_the_bootstrap_rejects_the_multinomial_on_overdispersed_counts():
    counts = career()
    rejected, kept = (goodness_of_fit(counts, TIME, model, 99, 0) for model in MODELS.values())
    shares = counts.sum(axis=0) / counts.sum()
    squares = (counts - 30_000 * shares) ** 2 / (30_000 * shares * (1 - shares))
    assert rejected.statistic == pytest.approx(squares.sum())
    assert rejected.p_value == 0.01
    assert kept.p_value > 0.05


@pytest.mark.parametrize(("name", "precision"), [("m", 1e12), ("dm", 500)])
def test_p_values_are_even_under_the_true_model(name, precision):
    tables = (np.pad(career(precision=precision, seed=seed)[:8], 1) for seed in range(60))
    p = [goodness_of_fit(t, TIME[:10], MODELS[name], 39, i).p_value for i, t in enumerate(tables)]
    assert stats.kstest(p, "uniform").pvalue > 0.01


def test_shuffling_removes_a_drift():
    counts = career(drift=0.25)
    assert rank_models(counts, TIME, MODELS, Bic())[0].drift
    study = shuffle_study(counts, TIME, MODELS, Bic(), shuffles=20, seed=0)
    assert sum(study.winners.values()) == 20
    assert next(iter(study.winners)) == Winner("dm", False, False)
    assert study.false_alarm_rate <= 0.1
    assert study.unconverged == 0


def test_shuffling_exposes_a_model_that_sees_changes_everywhere():
    study = shuffle_study(career(), TIME, {"m": Multinomial()}, Bic(), shuffles=10, seed=0)
    assert study.false_alarm_rate == 1


def test_replicates_do_not_depend_on_how_they_are_split():
    one, seven, other = (
        replicate(np.random.Generator.random, 20, seed, "Drawing", batch)
        for seed, batch in ((5, 1), (5, 7), (6, 7))
    )
    assert one == seven
    assert len({*one, *other}) == 40
