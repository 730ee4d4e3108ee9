import re
from collections import Counter

import numpy as np
import pytest
from scipy.spatial.distance import cdist

import stylokit
from stylokit.plugin import Scorer

WORDS = {"name": "function-words", "size": 4}


def methods(corpus, **options):
    options = {"features": [WORDS], "scorers": ["cosine-delta"]} | options
    return stylokit.compare(corpus, **options).to_dict()["methods"]


def test_leave_one_out_equals_a_plain_loop(write):
    texts = {f"{'BCDEF'[a]}_w{w}": write(a, w, 150) for a in range(5) for w in range(4)}
    counters = [Counter(re.findall("[a-z]+", text)) for text in texts.values()]
    authors, confusion = np.array([name[0] for name in texts]), Counter()
    for held in range(20):
        known = np.arange(20) != held
        every = sum((c for c, use in zip(counters, known, strict=True) if use), Counter())
        rates = np.array([[c[word] / 150 for word in every] for c in counters])
        z = (rates - rates[known].mean(axis=0)) / rates[known].std(axis=0, ddof=1)
        centres = [z[known & (authors == author)].mean(axis=0) for author in "BCDEF"]
        confusion[authors[held], "BCDEF"[cdist(z[[held]], centres, "cosine").argmin()]] += 1
    [method] = methods(texts, features=[{"name": "function-words", "size": None}])
    assert {(c["true"], c["answer"]): c["count"] for c in method["confusion"]} == confusion
    assert 0.2 < method["accuracy"] < 1


def test_a_grid_is_swept_ranked_and_tested_against_its_leader(novels):
    features = [{"name": "function-words", "size": [2, 100]}, "graphemes"]
    found = methods(novels, features=features, voting=["hard", "soft", "learned"], samples=[300])
    assert len(found) == 6
    assert [m["accuracy"] for m in found] == sorted((m["accuracy"] for m in found), reverse=True)
    assert {m["tests"] for m in found} == {120}
    assert found[0]["p_value"] is None
    assert found[-1]["name"] == "function-words(size=2) + cosine-delta"
    assert found[-1]["p_value"] < 0.05


@pytest.mark.parametrize("validation", ["leave-one-work-out", "grouped-k-fold"])
def test_samples_and_copies_of_one_work_never_fall_on_both_sides(write, validation):
    """Labels are arbitrary, so only a leak could beat chance."""
    texts = {f"{'BC'[i % 2]}_w{i}{copy}": write(i, 0) for i in range(24) for copy in "xy"}
    nearest = {"name": "cosine-delta", "profile": "nearest"}
    options = {"features": ["function-words"], "scorers": [nearest], "samples": [1000]}
    assert methods(texts, validation=validation, **options)[0]["accuracy"] < 0.75


def test_five_authors_give_the_75_tests(write):
    known = {f"{'BCDEF'[a]}_w{w}": write(a, w) for a in range(5) for w in range(2)}
    test = {f"{'BCDEF'[a]}_test": write(a, 9) for a in range(5)}
    [method] = methods(known, test=test, validation="author-subsets", features=["limit-words"])
    assert (method["right"], method["tests"]) == (75, 75)
    assert list(method["by_candidates"]) == ["2", "3", "4", "5"]


def test_a_fixed_split_leaves_out_copies(novels, write):
    test = {"Ash_new": write(0, 9), "Birch_copy": write(1, 0)}
    result = stylokit.compare(novels, test=test, validation="fixed-split", scorers="min-max")
    assert {method["tests"] for method in result.to_dict()["methods"]} == {1}
    assert "Birch_copy" in result.notes[0]


@pytest.mark.parametrize("fault", [lambda texts: 1 / 0, lambda t: np.full((len(t), 3), np.nan)])
def test_a_failing_method_fails_the_run(novels, fault):
    class Faulty(Scorer):
        def fit(self, known):
            return fault

    with pytest.raises(RuntimeError, match="Faulty failed"):
        methods(novels, scorers=["min-max", Faulty()])


def test_english_novels(corpora):
    [method] = methods(corpora / "english-novels", features=[WORDS | {"size": 1000}], cache=False)
    assert method["tests"] == 99
    assert method["right"] >= 97


def test_a_voter_with_its_own_sample_answers_as_in_an_attribution(novels, write):
    voter = {"feature": {"name": "function-words", "size": 3}, "scorer": "min-max", "sample": 40}
    test = {
        f"{name}_New{i}": write(a, 10 + i, 200)
        for a, name in enumerate(["Ash", "Birch"])
        for i in range(15)
    }
    [method] = stylokit.compare(
        novels, voters=[voter], validation="fixed-split", test=test
    ).to_dict()["methods"]
    rows = stylokit.attribute(novels, test, voters=[voter]).to_dict()["attributions"]
    assert (
        0 < method["right"] == sum(row["document"].startswith(row["author"]) for row in rows) < 30
    )


def test_a_sample_longer_than_every_work_is_refused(novels):
    with pytest.raises(stylokit.InputError, match="has 50,000 words"):
        stylokit.compare(novels, samples=[50_000])
