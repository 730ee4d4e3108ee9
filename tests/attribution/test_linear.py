import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.sparse import csr_array
from sklearn.linear_model import Ridge
from sklearn.svm import LinearSVC
from stylokit_builtin.scorers._ridge import ridge
from stylokit_builtin.scorers._weighting import Weighting
from stylokit_builtin.scorers.linear import Linear

import stylokit
from stylokit.errors import InputError
from stylokit.plugin import Counts, Known


def known(values, authors, works=None):
    counts = Counts.from_dense(np.array(values, float), map(str, range(len(values[0]))))
    if works is not None:
        counts.rows.work = works
    return Known(counts, np.array(authors))


@given(st.integers(0, 10**6), st.integers(1, 11), st.sampled_from([0.1, 1.0, 10.0]))
def test_the_descent_converges_to_scikit_learns_ridge(seed, width, penalty):
    rng = np.random.default_rng(seed)
    rows = (rng.random((20, 60)) * (rng.random((20, 60)) < 0.3) / 3).astype(np.float32)
    targets = rng.normal(size=(20, width))
    common = rows.mean(axis=0) / np.linalg.norm(rows.mean(axis=0))
    order = np.tile(np.arange(20), 200)
    exact = Ridge(penalty, fit_intercept=False).fit(rows - np.outer(rows @ common, common), targets)
    found = ridge(csr_array(rows), targets, common, penalty, order)
    np.testing.assert_allclose(found, exact.coef_.reshape(width, -1).T, atol=1e-3)


def test_weights_follow_their_formula():
    values = np.random.default_rng(0).poisson(1.0, (12, 7))
    works, owners = np.repeat(np.arange(5), [3, 2, 2, 4, 1]), np.array([0, 1, 0, 1, 2])
    damped, sizes = values**0.25, np.bincount(works)
    means = np.array([damped[works == w].mean(axis=0) for w in range(5)])
    observed = sum(2 * means[owners == a].var(axis=0) for a in (0, 1))
    expected, prior = damped.var(axis=0) * (0.5 / sizes[:4]).sum(), 10 / sizes.mean() ** 2
    weights = 6 + np.log(12 / (values > 0).sum(axis=0))
    weights *= ((expected + prior) / (observed + prior)) ** 0.35
    data = known(values, owners[works], works)
    rows = damped * weights
    np.testing.assert_allclose(
        Weighting.learn(data)(data.counts).toarray(),
        rows / np.linalg.norm(rows, axis=1, keepdims=True),
        rtol=1e-4,
    )


def test_an_item_of_one_book_weighs_less_than_a_habit():
    works = np.repeat(np.arange(4), 40)
    habit, topic = (works < 2) & (np.arange(160) % 2 == 0), works == 0
    data = known(np.column_stack([habit, topic, np.ones(160)]), works // 2, works)
    weights = Weighting.learn(data).weights
    assert weights[1] < weights[0] / 2


def test_empty_and_identical_rows_give_finite_scores():
    data = known([[1, 1, 0], [1, 1, 0], [0, 0, 0]], [0, 1, 1])
    assert np.isfinite(Linear().fit(data)(data.counts)).all()


def test_a_named_classifier_is_scikit_learns_on_the_weighted_rows():
    data = known(np.random.default_rng(1).poisson(2, (30, 12)), np.arange(30) % 3)
    rows = Weighting.learn(data)(data.counts).sorted_indices()
    expected = LinearSVC(C=3, random_state=0).fit(rows, data.authors).decision_function(rows)
    judge = Linear(classifier="LinearSVC", parameters={"C": 3}).fit(data)
    np.testing.assert_allclose(judge(data.counts), expected, atol=1e-6)


@pytest.mark.parametrize("authors", ["AB", "ABC"])
@pytest.mark.parametrize(
    "name", ["LogisticRegression", "SVC", "GaussianNB", "RandomForestClassifier"]
)
def test_classifiers_of_every_sort_attribute(name, authors, library, write):
    voter = {"feature": "function-words", "scorer": {"name": "linear", "classifier": name}}
    unknown = {a: write(a, 9, 2000, 1) for a in authors}
    result = stylokit.attribute(
        library(authors, 2, contrast=1), unknown, voters=[voter | {"sample": 250}]
    )
    assert all(row["author"] == row["document"] for row in result.to_dict()["attributions"])


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"classifier": "os.system"}, "has no classifier 'os.system'"),
        ({"classifier": "Pipeline"}, "has no classifier 'Pipeline'"),
        ({"classifier": "SVC", "parameters": {"c": 1}}, "unexpected keyword argument 'c'"),
        ({"classifier": "SVC", "parameters": {"kernel": "os.system"}}, "'kernel' parameter"),
        ({"classifier": "SVC", "parameters": {"kernel": print}}, "parameters.kernel"),
        ({"classifier": "SVC", "penalty": 2}, "`penalty` is for ridge"),
        ({"parameters": {"C": 1}}, "needs a `classifier`"),
    ],
)
def test_a_config_names_only_classifiers_and_plain_values(keys, message, library):
    voters = [{"feature": "function-words", "scorer": {"name": "linear", **keys}}]
    with pytest.raises(InputError, match=message):
        stylokit.attribute(library("AB", 1, 200), {"x": "bak"}, voters=voters)
