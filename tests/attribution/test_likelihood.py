import numpy as np
import pandas as pd
import pytest
from scipy.stats import multinomial
from stylokit_builtin.scorers.likelihood import Likelihood

import stylokit
from stylokit.plugin import Counts, InputError, Known


def test_scores_are_scipy_s_log_likelihood_ratios():
    rng, authors = np.random.default_rng(0), np.repeat([0, 1], 10)
    known = rng.multinomial(500, np.array([[0.2, 0.3, 0.5], [0.3, 0.3, 0.4]])[authors])
    text = np.array([[12, 15, 23]])

    def counts(table):  # the last column is the remainder
        return Counts.from_dense(table[:, :2], "ab", table.sum(axis=1))

    def expected(table):
        return multinomial.logpmf(text[0], 50, table.sum(axis=0) / table.sum())

    scores = Likelihood(model="multinomial").fit(Known(counts(known), authors))(counts(text))
    ratios = [expected(known[authors == author]) - expected(known) for author in (0, 1)]
    assert scores[0] == pytest.approx(np.array(ratios) / 3, abs=1e-4)


def careers(years):
    """Two authors whose styles cross: each ends where the other began."""
    rng, rows = np.random.default_rng(years[0]), {}
    for author, sign in (("Up", 1), ("Down", -1)):
        for year in years:
            weights = np.exp(sign * (year - 1920) / 40 * np.linspace(-1, 1, 12))
            shares = rng.dirichlet(300 * weights)
            rows[f"{author}_Book_{year}"] = rng.multinomial(5000, shares)
    return pd.DataFrame.from_dict(rows, "index", columns=list("abcdefghijkl"))


def attributed(known, unknown, **scorer):
    voter = {"feature": "function-words", "scorer": {"name": "likelihood", **scorer}}
    return stylokit.attribute(known, unknown, voters=[voter]).to_dict()["attributions"]


@pytest.mark.parametrize("step", [2, 8])
@pytest.mark.parametrize("model", ["multinomial", "dirichlet-multinomial"])
def test_drift_tells_crossing_careers_apart(model, step):
    known, unknown = careers(range(1900, 1941, step)), careers([1903, 1907, 1933, 1937, 1990])
    truth = [name.split("_")[0] for name in unknown.index]
    assert [row["author"] for row in attributed(known, unknown, model=model, drift=True)] == truth
    assert [row["author"] for row in attributed(known, unknown, model=model)] != truth


def test_an_undated_text_is_scored_without_drift():
    known, unknown = careers(range(1900, 1941, 4)), careers([1903]).set_axis(["x", "y"])
    steady, drifting = (attributed(known, unknown, drift=drift) for drift in (False, True))
    assert [row["votes"] for row in steady] == [row["votes"] for row in drifting]


def test_an_author_of_one_work_is_not_held_to_it_exactly():
    """Without stand-ins that author's precision is infinite, and a varied rival takes all."""
    rng = np.random.default_rng(0)
    styles, authors = rng.dirichlet(np.full(40, 60), 2), np.array([0] + [1] * 6)

    def written_by(numbers):
        rows = [rng.multinomial(100_000, rng.dirichlet(4000 * styles[a])) for a in numbers]
        return Counts.from_dense(np.array(rows), map(str, range(40)))

    judge = Likelihood().fit(Known(written_by(authors), authors))
    assert (judge(written_by([0] * 20)).argmax(axis=1) == 0).mean() >= 0.9


def test_drift_needs_dates_and_models_need_counts():
    known = careers(range(1900, 1941, 4))
    undated = known.set_axis([name.replace("_19", "") for name in known.index])
    with pytest.raises(InputError, match="no known work has one"):
        attributed(undated, undated, drift=True)
    for pair in ((known / 5000, known), (known, known / 5000)):
        with pytest.raises(InputError, match="needs counts"):
            attributed(*pair)
