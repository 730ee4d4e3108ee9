import csv

import numpy as np
import pandas as pd
import pytest
from scipy.spatial.distance import cdist, pdist, squareform

import stylokit
from stylokit.errors import InputError
from stylokit.plugin import Distance

WORDS = [a + b for a in "bcdfg" for b in ("a", "e", "i", "o", "u", "ay", "ee", "oo")]


@pytest.fixture
def folder(tmp_path):
    """Two authors, of whom only Ann says `whilst` and only Bob says `upon`, and a foundling."""
    rng, rows = np.random.default_rng(0), [["file", "author", "genre", "year"]]
    habits = {author: rng.dirichlet(np.full(40, 8)) for author in ("Ann", "Bob")}
    for i, author in enumerate(["Ann", "Bob"] * 4 + [""]):
        words = rng.choice(WORDS, 3000, p=habits[author or "Bob"]).astype(object)
        words[::100] = "whilst" if author == "Ann" else "upon"
        (tmp_path / f"t{i}.txt").write_text(" ".join(words))
        rows.append([f"t{i}.txt", author, ["ode", "tale", "play"][i % 3], 1900 + i // 2])
    with (tmp_path / "metadata.csv").open("w", newline="") as file:
        csv.writer(file).writerows(rows)
    return tmp_path


def test_planted_authors_are_found(folder):
    result = stylokit.explore(folder)
    assert result.answer.startswith("For all 8 documents that share their author with another")
    assert "both groups have a branch to themselves" in result.answer
    assert "Documents with no author lie nearest to Bob (1)." in result.answer
    zeta = result.to_dict()["zeta"]
    assert zeta["groups"] == ["Ann", "Bob"]
    assert [(side[0]["item"], side[0]["zeta"]) for side in zeta["markers"]] == [
        ("whilst", 2),
        ("upon", 0),
    ]
    assert zeta["segments"] == [4, 4]  # the foundling has no say,
    assert zeta["points"][8][1] > zeta["points"][8][0]  # but is placed with Bob


def test_any_column_groups_and_one_group_can_face_the_rest(folder):
    data = stylokit.explore(folder, colour="Genre", zeta=["ode"], segment=1000).to_dict()
    assert [d["group"] for d in data["documents"]] == ["ode", "tale", "play"] * 3
    assert (data["zeta"]["groups"], data["zeta"]["segments"]) == (["ode", "the rest"], [9, 18])
    by_year = stylokit.explore(folder, colour="year", zeta=[1900, 1901]).to_dict()
    assert by_year["zeta"]["groups"] == ["1900", "1901"]
    assert stylokit.explore(folder, zeta=[]).to_dict()["zeta"] is None


def test_a_short_text_is_no_segment(folder):
    (folder / "t0.txt").write_text("whilst ba be " * 10)
    result = stylokit.explore(folder)
    assert result.to_dict()["zeta"]["points"][0] is None
    assert any("under 200 words: 1 of 9" in note for note in result.notes)


def test_a_third_partys_distance(folder):
    class Hellinger(Distance):
        def scaling(self, rates):
            return np.sqrt

        def between(self, texts, profiles):
            return cdist(texts, profiles)

    texts = [pd.Series((folder / f"t{i}.txt").read_text().split()) for i in range(9)]
    rates = pd.DataFrame([text.value_counts(normalize=True) for text in texts]).fillna(0)
    found = stylokit.explore(folder, scorer=Hellinger()).to_dict()["distances"]
    assert np.array(found) == pytest.approx(squareform(pdist(np.sqrt(rates))))


def test_consensus_uses_the_commonest_features(folder):
    def branches(**options):
        return stylokit.explore(folder, **options).to_dict()["consensus"]["branches"]

    few = branches(feature={"name": "function-words", "size": 5}, consensus=[5])
    assert branches(consensus=[5]) == few != branches(consensus=[40])


def test_counts_and_frequencies_give_the_same_distances():
    counts = pd.DataFrame(np.random.default_rng(1).poisson(50, (6, 8)), list("abcdef"), WORDS[:8])
    shares = counts.div(counts.sum(axis=1), axis=0)
    one, other = (stylokit.explore(table).to_dict()["distances"] for table in (counts, shares))
    assert np.array(one) == pytest.approx(np.array(other))
    with pytest.raises(InputError, match="segments of texts"):
        stylokit.explore(counts, zeta=["a"])


@pytest.mark.parametrize(
    ("scorer", "file"),
    [("burrows-delta", "delta"), ("eder-delta", "eder"), ("cosine-delta", "wurzburg")],
)
def test_distances_equal_stylos(reference, scorer, file):
    result = stylokit.explore(reference / "stylo" / "frequencies.csv", scorer=scorer)
    expected = pd.read_csv(reference / "stylo" / f"dist_{file}.csv", index_col=0)
    assert np.array(result.to_dict()["distances"]) == pytest.approx(expected.to_numpy(), abs=1e-9)


def test_exports_and_repetition(folder, tmp_path_factory):
    result = stylokit.explore(folder, report=False)
    out = result.save(tmp_path_factory.mktemp("out"))
    nodes, edges = (pd.read_csv(out / f"{name}.csv") for name in ("nodes", "edges"))
    assert {"Id", "Label", "author", "genre"} <= set(nodes)
    assert {*edges.Source, *edges.Target} == set(nodes.Id)
    assert edges.Weight.sum() == 9 * (3 + 2 + 1) * len(result.settings["consensus"])
    for name in ("dendrogram", "consensus"):
        assert (out / f"{name}.nwk").read_text().count("'t") == 9
    assert stylokit.run(out / "config.yaml").to_dict() == result.to_dict()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"colour": "genres"}, "Did you mean 'genre'"),
        ({"zeta": ["Anne", "Bob"]}, "Did you mean 'Ann'"),
        ({"zeta": ["Ann", "Ann"]}, "zeta"),
        ({"zeta": ["Ann", "Bob"], "segment": 5000}, "no document of 5,000 words"),
        ({"segment": 500, "zeta": []}, "segment"),
        ({"consensus": [10, 100]}, "more than the 42 items"),
        ({"scorer": "linear"}, "does another job"),
        ({"scorer": {"name": "min-max", "profile": "nearest"}}, "profile"),
        ({"agreement": 0.3}, "agreement"),
    ],
)
def test_bad_options_are_refused(folder, options, message):
    with pytest.raises(InputError, match=message):
        stylokit.explore(folder, **options)


@pytest.mark.parametrize(
    ("texts", "message"),
    [(["a b", "b c"], "3 to 1,000"), (["a"] * 1001, "not 1,001"), (["a b"] * 3, "do not differ")],
)
def test_bad_corpora_are_refused(texts, message):
    with pytest.raises(InputError, match=message):
        stylokit.explore(texts)


def test_english_novels_fall_into_their_authors(corpora):
    documents = stylokit.explore(corpora / "english-novels").to_dict()["documents"]
    assert sum(d["group"] == documents[d["nearest"]]["group"] for d in documents) >= 90
