import numpy as np
from scipy.stats import multinomial
from stylokit_example.jensen_shannon import JensenShannon
from stylokit_example.sentence_lengths import SentenceLengths
from stylokit_example.straight_lines import StraightLines

from stylokit.plugin import Document
from stylokit.testing import check_feature, check_model, check_scorer


def test_contracts():
    check_feature(SentenceLengths())
    check_model(StraightLines())
    check_scorer(JensenShannon())


def test_sentences_fall_in_their_bands():
    counts = SentenceLengths(band=2).count(Document("Go. Go now! Shall we go now?"))
    assert counts == {"1 to 2 words": 2, "3 to 4 words": 1}


def test_shares_on_a_line_are_recovered():
    counts = np.array([[10.0, 90], [20, 80], [30, 70]])
    fit = StraightLines().fit(counts, np.array([1900.0, 1901, 1902]), drift=True)
    assert np.isclose(fit.log_likelihood, multinomial.logpmf(counts, 100, counts / 100).sum())
