"""The installed plugin, used as a user would: from YAML, with the cache, workers and reports."""

import numpy as np
import pytest
from stylokit_example.sentence_lengths import SentenceLengths

import stylokit
from stylokit.runtime import workers

CHANGES = """
experiment: changes
corpus: books
feature: sentence-lengths
models: [straight-lines]
shuffles: 30
"""
COMPARISON = """
experiment: comparison
corpus: books
features: [sentence-lengths]
scorers: [jensen-shannon, {name: likelihood, model: straight-lines}]
"""


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Run a config on six books of short sentences, and then six of long ones."""
    monkeypatch.setenv("STYLOKIT_CACHE", str(tmp_path / "cache"))
    (tmp_path / "books").mkdir()
    rng, words = np.random.default_rng(0), [a + b for a in "bdfgklmn" for b in "aeiou"]
    for i in range(12):
        author, mean = ("Terse", 6) if i < 6 else ("Ample", 16)
        sentences = (" ".join(rng.choice(words, 1 + n)) for n in rng.poisson(mean, 200))
        text = ". ".join(sentence.capitalize() for sentence in sentences)
        (tmp_path / "books" / f"{author}_Book{i}_{1900 + i}.txt").write_text(text)

    def run(config, **options):
        (tmp_path / "config.yaml").write_text(config)
        return stylokit.run(tmp_path / "config.yaml", **options)

    return run


def test_the_feature_and_the_model_find_a_change_and_are_reported(run, tmp_path):
    data = run(CHANGES, out=tmp_path / "out").to_dict()
    assert data["models"][0]["change_points"] == ["Ample_Book6_1906"]
    assert [change["first_after"] for change in data["verdict"]["changes"]] == ["Ample_Book6_1906"]
    report = (tmp_path / "out" / "report.html").read_text("utf-8")
    assert "sentence-lengths" in report
    assert "straight-lines" in report


def test_the_scorer_attributes_and_is_reported(run, tmp_path):
    methods = run(COMPARISON, out=tmp_path / "out").to_dict()["methods"]
    assert [method["accuracy"] for method in methods] == [1, 1]
    assert "jensen-shannon" in (tmp_path / "out" / "report.html").read_text("utf-8")


def test_a_second_run_counts_nothing(run, monkeypatch):
    first = run(CHANGES).to_dict()
    monkeypatch.setattr(SentenceLengths, "count", lambda *_: pytest.fail("counted again"))
    assert run(CHANGES).to_dict() == first


def test_two_processes_agree_with_one(run, monkeypatch):
    monkeypatch.setattr(workers, "WORTH_PROCESSES", 0)
    assert run(CHANGES, jobs=2).to_dict() == run(CHANGES, jobs=1).to_dict()
    assert [method["accuracy"] for method in run(COMPARISON, jobs=2).to_dict()["methods"]] == [1, 1]
