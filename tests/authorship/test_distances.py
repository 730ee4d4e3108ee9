import numpy as np
import pandas as pd
import pytest

from stylokit.plugin import Counts, Known, Named, Scorer

scorer = Named(Scorer).build
STYLO = {
    "burrows-delta": "delta",
    "cosine-delta": "wurzburg",
    "eder-delta": "eder",
    "argamon-delta": "argamon",
    "min-max": "minmax",
}


def distances(given, known, authors, texts):
    names = [str(i) for i in range(len(known[0]))]
    judge = scorer(given).fit(Known(Counts.from_dense(np.array(known), names), np.array(authors)))
    return -judge(Counts.from_dense(np.array(texts), names))


@pytest.mark.parametrize("table", ["", "sparse_"])
@pytest.mark.parametrize("name", STYLO)
def test_distances_equal_stylo(reference, name, table):
    rates = pd.read_csv(reference / "stylo" / f"{table}frequencies.csv", index_col=0)
    expected = pd.read_csv(reference / "stylo" / f"{table}dist_{STYLO[name]}.csv", index_col=0)
    counts = Counts.from_dense(rates.to_numpy(), rates.columns, np.full(len(rates), 100))
    found = -scorer(name).fit(Known(counts, np.arange(len(rates))))(counts)
    np.testing.assert_allclose(found, expected, atol=1e-9, rtol=0)


def test_chi_squared_on_paper():
    # Author 1 never uses the third item, so E there is half of author 0's 1/4.
    found = distances("chi-squared", [[2, 1, 1, 0], [2, 2, 0, 0]], [0, 1], [[1, 1, 2, 0]])
    assert found[0] == pytest.approx([1 / 8 + 0 + 1 / 4, 1 / 8 + 1 / 8 + 9 / 8])


def test_difference_on_paper():
    found = distances("difference", [[2, 1, 1, 0], [2, 2, 0, 0]], [0, 1], [[1, 1, 2, 0]])
    assert found[0] == pytest.approx([4 / 9 + 0 + 4 / 9, 4 / 9 + 4 / 9 + 4])


@pytest.mark.parametrize(("profile", "share"), [("mean", 0.5), ("pooled", 0.7), ("nearest", 0.75)])
def test_what_stands_for_an_author(profile, share):
    found = distances({"name": "min-max", "profile": profile}, [[1, 3], [27, 9]], [0, 0], [[1, 0]])
    assert found[0, 0] == pytest.approx(1 - share / (2 - share))
