"""The search against every possible segmentation."""

from dataclasses import replace
from functools import cache
from itertools import combinations, pairwise

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from stylokit_builtin.models.dirichlet_multinomial import DirichletMultinomial
from stylokit_builtin.models.multinomial import Multinomial

from stylokit.changepoints.search import search
from stylokit.plugin import Fit

seeds = st.integers(0, 2**32 - 1)


def exhaustive(fit, rows, shortest, penalty):
    value = cache(lambda start, end: fit(start, end, None).log_likelihood - penalty)
    ways = (
        list(pairwise((0, *cuts, rows)))
        for k in range(max(rows // shortest, 1))
        for cuts in combinations(range(shortest, rows - shortest + 1), k)
    )
    return max(
        sum(value(*segment) for segment in way)
        for way in ways
        if len(way) == 1 or all(end - start >= shortest for start, end in way)
    )


def score(found, penalty):
    return sum(segment.fit.log_likelihood - penalty for segment in found.best)


def least_squares(values):
    return lambda start, end, near: Fit(-values[start:end].var() * (end - start), np.empty(0))


@settings(max_examples=200)
@given(seeds, st.integers(1, 13), st.integers(1, 5), st.floats(0, 40))
def test_bounds_never_lose_the_optimum(seed, rows, shortest, penalty):
    fit = least_squares(np.random.default_rng(seed).standard_t(3, rows) * 4)
    found = search(fit, rows, shortest, penalty, bounded=True)
    assert score(found, penalty) == pytest.approx(exhaustive(fit, rows, shortest, penalty))
    assert [s.start for s in found.best] + [rows] == [0] + [s.end for s in found.best]
    assert found.whole.fit.log_likelihood == fit(0, rows, None).log_likelihood


@given(seeds, st.integers(20, 90), st.integers(1, 6), st.floats(0.5, 30), st.floats(0, 0.5))
def test_a_long_series_equals_plain_dynamic_programming(seed, rows, shortest, penalty, failing):
    rng = np.random.default_rng(seed)
    exact = least_squares(rng.normal(rng.normal(0, 0.5, rows).cumsum()))
    failed = rng.random((rows, rows + 1)) < failing

    def fit(start, end, near):
        assert end - start >= shortest
        return replace(exact(start, end, near), converged=not failed[start, end])

    best = [0.0]
    for end in range(1, rows + 1):
        ways = (best[s] + exact(s, end, None).log_likelihood for s in range(end - shortest + 1))
        best.append(max(ways, default=-np.inf) - penalty)
    found = search(fit, rows, shortest, penalty, bounded=True)
    assert score(found, penalty) == pytest.approx(best[-1])


@pytest.mark.parametrize("value", [-np.inf, np.nan])
def test_a_segment_without_a_likelihood_is_never_chosen(value):
    def fit(start, end, near):
        return Fit(0.0 if (start, end) in ((0, 4), (4, 12)) else value, np.empty(0))

    assert [segment.end for segment in search(fit, 12, 3, 1.0, bounded=False).best] == [4, 12]


@given(seeds, st.integers(1, 12), st.integers(1, 4))
def test_without_bounds_any_values_are_searched_exactly(seed, rows, shortest):
    table = np.random.default_rng(seed).normal(0, 10, (rows, rows + 1))

    def fit(start, end, near):
        return Fit(table[start, end], np.empty(0))

    found = search(fit, rows, shortest, 1.0, bounded=False)
    assert score(found, 1.0) == pytest.approx(exhaustive(fit, rows, shortest, 1.0))


@pytest.mark.parametrize("model", [Multinomial(), DirichletMultinomial()], ids=["m", "dm"])
@pytest.mark.parametrize("drift", [False, True])
@given(seeds, st.integers(6, 17), st.floats(0.2, 3))
def test_the_models_are_searched_exactly(model, drift, seed, rows, price):
    rng = np.random.default_rng(seed)
    styles = rng.dirichlet(np.full(20, 30), 4)[np.sort(rng.integers(4, size=rows))]
    counts = np.array([rng.multinomial(2000, rng.dirichlet(500 * style)) for style in styles])
    fit = model.prepare(counts, np.sort(rng.integers(1850, 1890, rows)), drift)
    shortest, penalty = (3, 5)[drift], price * model.parameters(20, drift)
    found = search(fit, rows, shortest, penalty, bounded=True)
    expected = exhaustive(fit, rows, shortest, penalty)
    assert score(found, penalty) == pytest.approx(expected, abs=0.05)


def test_bounds_skip_most_segments_of_a_long_series():
    rng, calls = np.random.default_rng(0), []
    fit = least_squares(rng.normal(np.arange(200) >= 120, 0.2)[:, None] * 5)

    def counting(start, end, near):
        calls.append((start, end))
        return fit(start, end, near)

    found = search(counting, 200, 3, 20.0, bounded=True)
    assert [segment.start for segment in found.best] == [0, 120]
    assert len(calls) < 200**2 / 10


def test_a_losing_fit_that_failed_is_still_reported():
    def fit(start, end, near):
        return Fit(0.0, np.empty(0), converged=(start, end) != (3, 6))

    found = search(fit, 9, 3, 1.0, bounded=False)
    assert found.best == (found.whole,)
    assert found.whole.fit.converged
    assert not found.converged
