import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import softmax

from stylokit.authorship import held_out
from stylokit.authorship.attributor import fit
from stylokit.authorship.calibration import Calibration, Rung, sharpness
from stylokit.authorship.default import default_voters
from stylokit.authorship.passages import Cover
from stylokit.corpus.load import load_corpus


def fitted(texts, **options):
    known = load_corpus(texts)
    return fit(known, default_voters(known), **options)


@pytest.mark.parametrize("planted", [0.01, 1, 300])
def test_a_planted_sharpness_is_recovered(planted):
    rng = np.random.default_rng(0)
    support = rng.normal(size=(8000, 4)) / planted
    truth = (planted * support + rng.gumbel(size=support.shape)).argmax(axis=1)
    assert sharpness(support, truth, np.full(8000, 1 / 8000)) == pytest.approx(planted, rel=0.05)


def test_flawless_tests_give_platts_probability():
    beta = sharpness(np.eye(2)[np.arange(8) % 2], np.arange(8) % 2, np.full(8, 1 / 8))
    assert softmax([beta, 0])[0] == pytest.approx(9 / 10, abs=1e-3)


def test_lengths_are_interpolated_and_few_works_cap_the_probability():
    rungs = Rung(100, 9, 9, 1, 1.0, 0.0, 0.0), Rung(10_000, 9, 9, 1, 9.0, 2.0, 0.0)
    words, support = np.array([4, 1000, 10**6]), np.array([[1.0, 0], [1, 0], [99, 0]])
    expected = 0.95 * softmax([[0.2, 0], [3, 0], [99, 0]], axis=1) + 0.025
    np.testing.assert_allclose(Calibration(rungs).probabilities(support, words), expected)
    np.testing.assert_allclose(Calibration(rungs).least_fit(words), [np.nan, 1, 2])


@given(st.integers(1, 10_000), st.integers(1, 600), st.integers(1, 30))
def test_samples_cover_a_text_evenly(length, words, most):
    spans = Cover(words).spans(length)
    starts, stops = np.array(spans).T
    assert [*starts, length] == [0, *stops]
    assert np.ptp(stops - starts) <= 1
    assert len(set(Cover(words, most).spans(length)) & set(spans)) == min(most, len(spans))


@pytest.mark.parametrize("length", [150, 700])
def test_stated_probabilities_match_accuracy(length, library, write):
    authors = "ABCDEFGH"
    attributor = fitted(library(authors, 5, 1500, contrast=0.2))
    texts = {f"{a}_{w}": write(a, w, length, 0.2) for a in authors for w in range(10, 50)}
    corpus = load_corpus(texts)
    answers = attributor.answer(attributor.count(corpus))
    right = np.mean(answers.best == [authors.index(work.author) for work in corpus.works])
    assert 0.25 < right < 0.95
    assert answers.probabilities.max(axis=1).mean() == pytest.approx(right, abs=0.08)


def test_a_held_out_work_and_its_copy_never_shape_their_fold(library, monkeypatch):
    texts = library("ABC")
    texts["A_0"] += " zebra" * 50
    texts["A_again"] = texts["A_0"]
    places = {i for i, work in enumerate(load_corpus(texts).works) if work.id in ("A_0", "A_again")}
    seen, train = set(), held_out.train

    def watched(voters, voting, library, works, seed):
        panel = train(voters, voting, library, works, seed)
        seen.add((len(places & set(works)), "zebra" in set(panel.voters[0].vocabulary.items)))
        return panel

    monkeypatch.setattr(held_out, "train", watched)
    fitted(texts)
    assert seen == {(0, False), (2, True)}
