from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from stylokit.verdict import scan
from stylokit.verdict.effects import effects
from stylokit.verdict.judge import judge
from stylokit.verdict.running import runs_on
from stylokit.verdict.series import Series
from stylokit.verdict.space import measure


def career(*patterns, n=24, items=120, seed=0, words=50_000, carry=0.0):
    """Simulate books whose words move together and apart. Each pattern moves its own words."""
    rng = np.random.default_rng(seed)
    logs = 0.1 * rng.normal(size=(n, items)) + 0.1 * rng.normal(size=(n, 3)) @ rng.normal(
        size=(3, items)
    )
    for row in range(1, n):
        logs[row] += carry * logs[row - 1]
    for pattern in patterns:
        logs += 0.2 * np.outer(pattern, rng.normal(size=items))
    shares = np.exp(logs) / np.arange(3, items + 3)
    lengths = np.broadcast_to(words, n)
    counts = rng.multinomial(lengths, shares / shares.sum(axis=1, keepdims=True))
    order = np.arange(float(n))[:, None]
    return Series(counts / lengths[:, None], lengths * 1.0, order, np.empty((n, 0)))


BOOK = np.arange(24)
TIME = BOOK / 23


def rows(series):
    return [change.place.row for change in judge(series, 0.01).changes]


@pytest.mark.parametrize(
    ("patterns", "changes", "drift"),
    [
        ([], [], False),
        ([2 * TIME], [], True),
        ([2 * (1 - TIME) ** 2], [], True),
        ([BOOK >= 9], [9], False),
        ([BOOK >= 9, 2 * TIME], [9], True),
        ([(BOOK >= 7) & (BOOK < 15)], [7, 15], False),
        ([2 * (BOOK // 6 % 2)], [6, 12, 18], False),
        ([2 * (BOOK >= 8), 2 * (BOOK >= 17)], [8, 17], False),
    ],
)
def test_planted_truth_is_found(patterns, changes, drift):
    verdict = judge(career(*patterns), 0.01)
    assert [change.place.row for change in verdict.changes] == changes
    assert verdict.drift is drift


@pytest.mark.parametrize("odd", [0, 11, 23])
def test_one_odd_book_is_no_change(odd):
    assert rows(career(5 * (odd == BOOK))) == []


def test_a_smooth_rise_and_fall_is_no_change():
    assert rows(career(6 * TIME * (1 - TIME))) == []


def test_a_run_of_short_books_is_no_change():
    words = np.where(BOOK < 18, 80_000, 1_500)
    assert sum(bool(rows(career(words=words, seed=seed))) for seed in range(10)) <= 1


@pytest.mark.parametrize("slope", [0, 0.5, 3])
def test_p_values_are_uniform_however_strong_the_drift(slope, monkeypatch):
    monkeypatch.setattr(scan, "DRAWS", 99)
    time = np.linspace(0, slope, 16)
    verdicts = [judge(career(time, n=16, seed=seed), significance=0) for seed in range(150)]
    p_values = np.array([verdict.closest.p_value for verdict in verdicts])
    assert stats.binomtest((p_values <= 0.1).sum(), 150, 0.1, alternative="greater").pvalue > 0.01
    assert 0.4 < p_values.mean() < 0.65
    if not slope:
        assert stats.kstest([v.drift_p_value for v in verdicts], "uniform").pvalue > 0.01


def test_the_search_equals_determinants_taken_one_by_one():
    series = career(TIME, 0.5 * ((BOOK >= 5) & (BOOK < 12)))
    space = measure(series, 1)
    curve, noise = scan.drift_curve(series, space)[:, None], space.noise

    def score(pattern):
        alone = space.coordinates(pattern[:, None] * 1.0)
        values = []
        for columns, price in (alone, 0), (np.hstack([curve, alone]), scan.DRIFT_PRICE):
            ratio = np.linalg.det(columns.T @ columns) / np.linalg.det(
                columns.T * space.precision @ columns
            )
            values.append(np.log(ratio) - noise * price)
        return max(values)

    scores = {(i,): score(i <= BOOK) for i in range(3, 22)}
    scores |= {
        (i, j): score((i <= BOOK) & (j > BOOK)) - noise * scan.STRETCH_PRICE
        for i in range(3, 22)
        for j in range(i + 3, 22)
    }
    t = 2 * TIME - 1
    rivals = [score(x) - noise * scan.RIVAL_PRICE for x in (t**2, t**3 - 0.6 * t)]
    smooth = max(0, space.contrasts(curve)[0], *rivals)
    found = scan.scan_changes(series, space, np.random.default_rng(0))
    assert found.places == max(scores, key=scores.get)
    assert found.scores.max() == pytest.approx(max(scores.values()) - smooth)


def test_a_covariate_explains_a_change_but_hides_no_other():
    genre = (BOOK >= 16) ^ np.isin(BOOK, [2, 20])
    allowed = {"covariates": genre[:, None] * 1.0}
    assert rows(career(2 * (BOOK >= 16))) == [16]
    assert rows(replace(career(2 * (BOOK >= 16)), covariates=(BOOK[:, None] >= 16) * 1.0)) == []
    assert rows(replace(career(2 * genre, BOOK >= 8), **allowed)) == [8]


def test_drift_across_a_gap_in_the_dates_is_no_change():
    years = BOOK + 25.0 * (BOOK >= 12)
    series = career(years / 12)
    assert rows(series) == [12]
    assert rows(replace(series, times=years[:, None])) == []
    assert rows(replace(series, times=np.column_stack([BOOK, years]))) == []


def test_a_long_series_is_placed_to_the_document():
    assert rows(career(np.arange(600) >= 253, n=600, words=5_000)) == [253]


def test_thousands_of_sparse_items():
    assert rows(career(2 * (BOOK >= 9), items=2_000, words=4_000)) == [9]


def test_intervals_hold_the_true_place(monkeypatch):
    monkeypatch.setattr(scan, "DRAWS", 99)
    verdicts = [judge(career(0.3 * (BOOK >= 10), seed=seed), 0.05) for seed in range(80)]
    places = [v.changes[0].place for v in verdicts if len(v.changes) == 1]
    assert len(places) > 30
    assert np.mean([place.earliest <= 10 <= place.latest for place in places]) >= 0.88


def test_dependent_neighbours_are_recognised_and_allowed_for():
    chapters = [career(n=50, words=3_000, carry=0.5, seed=seed) for seed in range(6)]
    assert all(map(runs_on, chapters))
    assert not any(rows(replace(series, running=True)) for series in chapters)
    assert sum(runs_on(career(words=3_000, seed=seed)) for seed in range(20)) <= 4


def test_too_little_gives_no_verdict():
    assert judge(career(n=5), 0.01) is None
    assert judge(career(n=6), 0.01) is not None
    same = career()
    assert judge(replace(same, rates=np.tile(same.rates[0], (24, 1))), 0.01) is None


@given(st.integers(2, 14), st.integers(1, 6), st.integers(1, 30), st.integers(0, 99), st.booleans())
def test_any_small_table_gives_a_finite_repeatable_verdict(n, items, words, seed, tied):
    series = career(n=n, items=items, words=words, seed=seed)
    series = replace(series, times=series.times // 5) if tied else series
    first, second = judge(series, 0.2), judge(series, 0.2)
    assert (first is None) == (second is None)
    if first:
        assert (first.changes, first.drift_p_value) == (second.changes, second.drift_p_value)
        assert np.isfinite(first.evidence).all()
        for change in first.changes:
            assert 0 < change.place.earliest <= change.place.row <= change.place.latest < n


def test_effects_are_those_of_a_regression():
    series = career(BOOK >= 9)
    [change] = effects(series, np.arange(25), np.array([9]), False).changes
    before, after = series.rates[:9], series.rates[9:]
    assert change.before == pytest.approx(before.mean(axis=0))
    assert change.shift == pytest.approx(after.mean(axis=0) - before.mean(axis=0))
    assert change.t == pytest.approx(stats.ttest_ind(after, before).statistic, rel=0.02)
    assert change.size == pytest.approx(1, abs=0.3)  # shifts of 0.2 against noise of about 0.2
