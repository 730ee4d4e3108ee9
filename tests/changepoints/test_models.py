"""The two models against SciPy, reference values and awkward tables."""

import csv

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import optimize, special, stats
from stylokit_builtin.models.dirichlet_multinomial import DirichletMultinomial
from stylokit_builtin.models.multinomial import Multinomial
from stylokit_builtin.models.special import exp, log_growth, log_rising

MODELS = {"multinomial": Multinomial(), "dirichlet-multinomial": DirichletMultinomial()}
each_model = pytest.mark.parametrize("name", MODELS)
each_form = pytest.mark.parametrize("drift", [False, True])
seeds = st.integers(0, 2**32 - 1)


def table(rng, time, items, length, precision=None, slope=0.5):
    scaled = (time - time.mean()) / max(np.ptp(time), 1)
    log_weights = np.outer(scaled, rng.normal(0, slope, items)) - np.log(np.arange(items) + 1)
    shares = special.softmax(log_weights, axis=1)
    if precision:
        shares = [rng.dirichlet(precision * row) for row in shares]
    return rng.multinomial((length * rng.lognormal(0, 0.5, len(time))).astype(int), shares)


def density(name, counts, weights):
    lengths = counts.sum(axis=1)
    if name == "multinomial":
        return stats.multinomial.logpmf(counts, lengths, weights / weights.sum(1, keepdims=True))
    return stats.dirichlet_multinomial.logpmf(counts, weights, lengths)


@given(st.floats(-20, 9), st.integers(0, 10**6))
def test_special_functions_match_scipy(log_x, count):
    x = np.exp(log_x)
    assert exp(log_x) == pytest.approx(x, rel=1e-13)
    assert log_growth(x, float(count)) == pytest.approx(np.log1p(count / x), rel=1e-13)
    functions = special.gammaln, special.digamma, lambda y: special.polygamma(1, y)
    expected = [f(x + count) - f(x) for f in functions]
    assert log_rising(x, float(count)) == pytest.approx(expected, rel=1e-9, abs=5e-8)


@pytest.mark.parametrize("x", [1e9, 1e15, 1e25])
def test_the_rising_factorial_keeps_its_digits_near_the_multinomial_limit(x):
    factors = x + np.arange(50)
    expected = np.log(factors).sum(), (1 / factors).sum(), -(1 / factors**2).sum()
    assert log_rising(x, 50.0) == pytest.approx(expected, rel=1e-10, abs=0)


@each_model
@each_form
@settings(max_examples=4)
@given(seeds)
def test_the_maximum_matches_scipy_on_dates_with_ties(name, drift, seed):
    rng = np.random.default_rng(seed)
    time = np.sort(np.floor(1850 + rng.exponential(6, 20)))
    counts, model = table(rng, time, 4, 800, 150), MODELS[name]
    design = np.vander((time - time.mean()) / 10, 1 + drift, increasing=True)

    def weights(beta):
        return np.exp(design @ beta.reshape(-1, 4))

    start = np.r_[np.full(4, 3.0), np.zeros(4 * drift)]
    best = optimize.minimize(lambda beta: -density(name, counts, weights(beta)).sum(), start)
    fit = model.fit(counts, time, drift)
    assert fit.log_likelihood == pytest.approx(-best.fun, abs=0.01)
    expected = weights(best.x) / weights(best.x).sum(axis=1, keepdims=True)
    assert model.shares(fit, time) == pytest.approx(expected, abs=0.003)


@each_model
@each_form
def test_new_documents_are_scored_as_scipy_scores_them(name, drift):
    rng, time = np.random.default_rng(1), np.arange(14.0)
    counts, model = table(rng, time, 30, 3000, 400), MODELS[name]
    fit = model.fit(counts[:10], time[:10], drift)
    weights = np.exp(fit.coefficients[0] + np.outer(time[10:], fit.coefficients[1]))
    expected = density(name, counts[10:], weights)
    assert model.log_likelihood(fit, counts[10:], time[10:]) == pytest.approx(expected)


@each_model
@each_form
def test_an_unseen_word_costs_about_as_much_as_a_rare_one(name, drift):
    counts = np.array([[500, 400, 0, 0], [450, 520, 1, 0], [600, 380, 0, 0]])
    fit = MODELS[name].fit(counts, np.arange(3.0), drift)
    new = np.array([[50, 40, 1, 0], [50, 40, 0, 1]])
    rare, unseen = MODELS[name].log_likelihood(fit, new, np.ones(2))
    assert rare - 3 < unseen < rare


@settings(max_examples=150)
@given(
    seeds,
    st.sampled_from([1, 2, 3, 5, 12, 40]),
    st.sampled_from([1, 2, 8, 100]),
    st.sampled_from([1, 10, 1000, 10**6]),
    st.sampled_from([None, 20, 3000]),
    st.sampled_from([0, 1, 6]),
)
def test_awkward_tables_converge(seed, documents, items, length, precision, slope):
    rng = np.random.default_rng(seed)
    time = np.sort(np.floor(1850 + rng.exponential(8, documents)))
    counts = table(rng, time, items, length, precision, slope)
    for model in MODELS.values():
        constant, drifting = (model.fit(counts, time, drift) for drift in (False, True))
        assert constant.log_likelihood - 0.05 < drifting.log_likelihood < 0.05
        for fit in (constant, drifting):
            assert fit.converged
            assert model.shares(fit, time + 50).sum(axis=1) == pytest.approx(1)
            assert np.isfinite(model.log_likelihood(fit, counts + 1, time + 50)).all()


@each_form
@pytest.mark.parametrize("length", [100, 10**4, 10**7])
def test_counts_with_no_overdispersion_reach_the_multinomial_limit(drift, length):
    counts = np.outer([1, 2, 1, 3, 2, 1], np.arange(1, 21)) * length // 10
    limit, fit = (model.fit(counts, np.arange(6.0), drift) for model in MODELS.values())
    assert fit.converged
    assert fit.log_likelihood == pytest.approx(limit.log_likelihood, abs=0.02)


@each_model
@each_form
def test_absent_words_and_empty_documents_change_nothing(name, drift):
    time = np.arange(8.0)
    counts = table(np.random.default_rng(2), time, 10, 500, 100)
    plain = MODELS[name].fit(counts, time, drift)
    padded = MODELS[name].fit(np.pad(counts, ((0, 1), (3, 0))), np.arange(9.0), drift)
    assert padded.log_likelihood == pytest.approx(plain.log_likelihood, abs=0.01)


@each_model
@each_form
def test_samples_have_the_stated_means_and_variances(name, drift):
    rng, time, model = np.random.default_rng(3), np.arange(8.0), MODELS[name]
    fit = model.fit(table(rng, time, 4, 500, 50), time, drift)
    lengths, when = np.full(6000, 300), np.full(6000, 6.0)
    drawn = model.sample(fit, lengths, when, rng)
    assert drawn.mean(axis=0) == pytest.approx(300 * model.shares(fit, when)[0], rel=0.03)
    assert drawn.var(axis=0) == pytest.approx(model.variances(fit, lengths, when)[0], rel=0.1)


def test_reference_log_likelihoods(corpora, reference):
    with (reference / "log-likelihoods.csv").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file))
    assert rows
    for row in rows:
        path = corpora / "career-counts" / f"{row['table']}.csv"
        with path.open(encoding="utf-8", newline="") as file:
            counts = np.array([line[1:] for line in list(csv.reader(file))[1:]], float)
        fit = MODELS[row["model"]].fit(counts, np.arange(len(counts)), row["drift"] == "true")
        assert fit.log_likelihood == pytest.approx(float(row["log_likelihood"]), abs=0.01), row
