import re
from collections import Counter
from itertools import combinations

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.cluster import hierarchy
from scipy.spatial.distance import pdist, squareform
from scipy.stats import zscore
from sklearn.decomposition import PCA

from stylokit.contracts.scorer import Distance
from stylokit.data.counts import Counts
from stylokit.exploration import maps, trees
from stylokit.exploration.distances import distance_table, network
from stylokit.exploration.zeta import contrast
from stylokit.registry.named import Named

seeds = st.integers(0, 10_000)


def table_of(seed, n=9):
    return squareform(pdist(np.random.default_rng(seed).random((n, 4))))


def scipy_clades(table, linkage):
    _, nodes = hierarchy.to_tree(hierarchy.linkage(squareform(table), linkage), rd=True)
    return [frozenset(node.pre_order()) for node in nodes[len(table) :]]


def read_newick(text):
    """Return each leaf's depth below the root, and each clade's label."""
    stack, last, depths, labels = [[]], [], {}, {}
    for token in re.findall(r"'(?:[^']|'')*'|\)\d*|:[^,()]+|\(", text):
        if token == "(":
            stack.append([])
        elif token[0] == ":":
            depths |= {leaf: depths[leaf] + float(token[1:]) for leaf in last}
        elif token[0] == ")":
            stack[-2] += (last := stack[-1])
            labels[frozenset(stack.pop())] = token[1:]
        else:
            stack[-1] += (last := [token[1:-1].replace("''", "'")])
            depths[last[0]] = 0.0
    return depths, labels


@pytest.mark.parametrize(
    ("name", "metric", "divisor"),
    [("cosine-delta", "cosine", 1), ("burrows-delta", "cityblock", 20)],
)
def test_distances_equal_scipy_on_z_scores(name, metric, divisor):
    rates = np.random.default_rng(0).random((7, 20))
    expected = squareform(pdist(zscore(rates, ddof=1), metric)) / divisor
    assert distance_table(rates, Named(Distance).build(name)) == pytest.approx(expected)


def test_a_one_sided_distance_is_averaged():
    a, b = rates = np.array([[0.2, 0.8], [0.5, 0.5]])
    both = ((a - b) ** 2 / b).sum() + ((a - b) ** 2 / a).sum()
    table = distance_table(rates, Named(Distance).build("chi-squared"))
    assert table == pytest.approx(np.array([[0, both / 2], [both / 2, 0]]))


def test_a_distance_that_is_not_finite_fails():
    class Broken(Distance):
        def between(self, texts, profiles):
            return np.full((len(texts), len(profiles)), np.nan)

    with pytest.raises(ValueError, match="Broken"):
        distance_table(np.eye(3), Broken())


@given(seeds, st.sampled_from(["ward", "average", "complete", "single"]))
def test_clades_equal_scipy(seed, linkage):
    table = table_of(seed)
    assert trees.clades(trees.dendrogram(table, linkage)) == scipy_clades(table, linkage)


@given(seeds, st.integers(1, 6), st.sampled_from([0.5, 0.75, 1]))
def test_consensus_has_exactly_the_agreed_clades(seed, count, agreement):
    tables = [table_of(seed) + 0.4 * table_of(seed + 1 + i) for i in range(count)]
    found = Counter(clade for table in tables for clade in scipy_clades(table, "average"))
    expected = {c: n / count for c, n in found.items() if 2 * n > count and n >= agreement * count}
    shares = trees.supports([trees.dendrogram(table, "average") for table in tables])
    tree = trees.consensus(shares, agreement)
    assert dict(zip(trees.clades(tree), (b.support for b in tree), strict=True)) == expected
    assert sorted(c for branch in tree for c in branch.children) == list(range(8 + len(tree)))


@given(seeds)
def test_newick_keeps_names_clades_and_heights(seed):
    names = ["it's", "a,b", "(c)", "d:1;", "[e]", "f_g h", "红楼梦", "''", "=1+1"]
    tree = trees.dendrogram(table_of(seed), "ward")
    depths, labels = read_newick(trees.newick(tree, names))
    assert depths == pytest.approx(dict.fromkeys(names, tree[-1].height))
    assert set(labels) == {frozenset(names[i] for i in clade) for clade in trees.clades(tree)}


def test_newick_of_a_consensus_has_supports_and_no_lengths():
    tree = [trees.Branch((0, 2), support=0.7), trees.Branch((1, 3, 4), support=1.0)]
    assert trees.newick(tree, ["a", "b\nc", "d", "e"]) == "('b c','e',('a','d')70)100;\n"


def test_a_chain_of_a_thousand_needs_no_recursion():
    tree = trees.dendrogram(squareform(pdist(np.arange(1000.0)[:, None] ** 2)), "single")
    assert trees.newick(tree, list(map(str, range(1000)))).startswith("('999':")


@given(seeds)
def test_mds_of_euclidean_distances_is_pca(seed):
    points = np.random.default_rng(seed).random((10, 5))
    found, expected = maps.mds(squareform(pdist(points))), PCA(2).fit(points)
    assert np.abs(found.points) == pytest.approx(np.abs(expected.transform(points)), abs=1e-8)
    assert found.explained == pytest.approx(expected.explained_variance_ratio_)


@given(seeds)
def test_pca_equals_scikit_learn_and_loadings_are_correlations(seed):
    rates = np.random.default_rng(seed).random((8, 30))
    found, loadings = maps.pca(np.column_stack([rates, np.full(8, 0.1)]))
    expected = PCA(2).fit(scores := zscore(rates, ddof=1))
    assert np.abs(found.points) == pytest.approx(np.abs(expected.transform(scores)), abs=1e-8)
    assert found.explained == pytest.approx(expected.explained_variance_ratio_)
    assert loadings[:-1] == pytest.approx(np.corrcoef(rates.T, found.points.T)[:30, 30:])
    assert not loadings[-1].any()


def test_points_on_a_line_have_no_second_axis():
    found = maps.mds(squareform(pdist([[0], [1], [5]])))
    assert found.points == pytest.approx(np.array([[-2, 0], [-1, 0], [3, 0]]))


@given(seeds)
def test_network_equals_brute_force(seed):
    tables = [table_of(seed), table_of(seed + 1)]
    weights = network(tables)
    for i, j in combinations(range(9), 2):
        ranks = [(t[a] < t[a, b]).sum() for t in tables for a, b in ((i, j), (j, i))]
        assert weights[i, j] == weights[j, i] == sum(max(4 - rank, 0) for rank in ranks)


@given(seeds)
def test_zeta_equals_brute_force(seed):
    counts = np.random.default_rng(seed).poisson(0.8, (12, 15))
    side = np.repeat([0, 1, 2], [5, 4, 3])
    found = contrast(Counts.from_dense(counts, "abcdefghijklmno"), side == 0, side == 1, 3)
    zeta = (counts[:5] > 0).mean(axis=0) + (counts[5:9] == 0).mean(axis=0)
    assert found.zeta == pytest.approx(zeta)
    ours, theirs = found.markers
    assert zeta[ours] == pytest.approx(np.sort(zeta[zeta > 1 + 1e-9])[::-1][:3])
    assert zeta[theirs] == pytest.approx(np.sort(zeta[zeta < 1 - 1e-9])[:3])
    assert found.held[:, 0] * len(ours) == pytest.approx((counts[:, ours] > 0).sum(axis=1))
