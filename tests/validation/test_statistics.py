import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats
from sklearn.metrics import f1_score

from stylokit.authorship.folds import grouped_folds
from stylokit.authorship.panel import Library, rows_of
from stylokit.counting.vocabulary import choose
from stylokit.plugin import Counts, Selection
from stylokit.validation.shortlist import shortlist
from stylokit.validation.statistics import holm, interval, macro_f1, paired_p_value


@given(st.lists(st.tuples(st.integers(0, 4), st.integers(0, 4)), min_size=1))
def test_macro_f1_equals_scikit_learn(pairs):
    truth, answers = np.array(pairs).T
    assert macro_f1(truth, answers) == pytest.approx(f1_score(truth, answers, average="macro"))


def test_the_interval_for_whole_works_is_jeffreys():
    found = interval(np.arange(20) < 15, np.ones(20), np.random.default_rng(0))
    assert found == pytest.approx(stats.beta(15.5, 5.5).ppf([0.025, 0.975]), abs=0.01)


def test_more_samples_of_the_same_works_add_no_certainty():
    right, rng = np.arange(20) < 15, np.random.default_rng(0)
    assert interval(right * 50, np.full(20, 50), rng) == pytest.approx(
        interval(right, np.ones(20), rng), abs=0.015
    )


@given(st.lists(st.integers(-6, 6), min_size=2, max_size=9))
def test_the_paired_test_equals_every_flip(gaps):
    every = stats.permutation_test([gaps], np.sum, permutation_type="samples", n_resamples=np.inf)
    assert paired_p_value(np.array(gaps)) == pytest.approx(every.pvalue)


def test_holm_on_paper():
    assert holm(np.array([0.04, 0.01, 0.03])) == pytest.approx([0.06, 0.03, 0.06])


@given(st.integers(0, 999), st.integers(1, 3), st.booleans(), st.sampled_from([None, 3]))
def test_a_shortlist_changes_no_vocabulary(seed, works, per_author, k):
    rng, authors = np.random.default_rng(seed), np.arange(12) % 3
    values = rng.poisson(rng.gamma(0.5, 40 / np.arange(1, 121), (12, 120)))
    counts = Counts.from_dense(values, map(str, range(120)))
    selection = Selection(10, works, per_author)
    folds = grouped_folds(np.arange(12), authors, np.arange(12), k, seed)
    each = np.arange(len(authors))
    short = shortlist(counts, selection, Library((), authors, each, each), folds)
    for fold in folds:
        full, cut = (
            choose(rows_of(c, fold.train), selection, authors[fold.train]) for c in (counts, short)
        )
        assert list(full.items) == list(cut.items)
