"""Grammatical features in whole experiments, on parsed files with a planted habit."""

import random
from pathlib import Path

import pytest

import stylokit

CONFIG = Path(__file__).parents[2] / "configs" / "goldman-allison.yaml"


def work(adjectives, seed, suffix=".mrg", sentences=300):
    """Return sentences in which a noun has an adjective with the given probability."""
    rng, text = random.Random(seed), ""
    for _ in range(sentences):
        before = ["DT"] * (rng.random() < 0.7) + ["JJ"] * (rng.random() < adjectives)
        tags = [*before, "NN", "VBD", *["RB"] * (rng.random() < 0.3)]
        words = [tag.lower() + rng.choice("abcdefghijklmnop") for tag in tags]
        leaves, noun = [f"({t} {w})" for t, w in zip(tags, words, strict=True)], len(before) + 1
        if suffix == ".mrg":
            text += f"(S (NP {' '.join(leaves[:noun])}) (VP {' '.join(leaves[noun:])}))\n"
            continue
        for i, (tag, word) in enumerate(zip(tags, words, strict=True), 1):
            head = noun if i < noun else 0 if tag == "VBD" else noun + 1
            text += f"{i}\t{word}\t_\t{tag}\t_\t_\t{head}\t{tag.lower()}\t_\t_\n"
        text += "\n"
    return text


FORMATS = [("pos-markov", ".mrg"), ("pcfg-rules", ".mrg"), ("dependency-rules", ".conllu")]


@pytest.mark.parametrize(("feature", "suffix"), FORMATS)
def test_a_change_of_grammar_in_a_career(write, feature, suffix):
    files = {
        f"A_Book{i}_{1900 + i}{suffix}": work(0.2 if i < 9 else 0.6, i, suffix) for i in range(20)
    }
    [change] = stylokit.changes(write(files), feature=feature).to_dict()["verdict"]["changes"]
    assert change["first_after"] == "A_Book9_1909"


@pytest.mark.parametrize(("feature", "suffix"), FORMATS)
def test_a_change_of_grammar_in_one_text(write, feature, suffix):
    file = write({f"a{suffix}": work(0, 1, suffix, 4000) + work(1, 2, suffix, 3000)}) / f"a{suffix}"
    [change] = stylokit.changes(file, feature=feature).to_dict()["verdict"]["changes"]
    assert change["fraction"] == pytest.approx(0.5, abs=0.02)  # 3 words a sentence, and then 4


def test_the_papers_config_runs_75_tests_of_every_method(write):
    def books(copies):
        return {
            f"{a}_{n}.mrg": work(i / 4, f"{a}{n}") for i, a in enumerate("ABCDE") for n in copies
        }

    known, disputed = write(books("xy")), write(books("z"), "disputed")
    result = stylokit.run(CONFIG, corpus=known, test=disputed, parser=None, jobs=1)
    methods = {method["name"]: method for method in result.to_dict()["methods"]}
    assert [method["tests"] for method in methods.values()] == [75] * (4 + 3) * 2
    assert methods["pcfg-rules + difference"]["accuracy"] == 1
