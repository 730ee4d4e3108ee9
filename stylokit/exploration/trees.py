"""Dendrograms, their consensus, and the Newick format.

A tree is a list of branches. Nodes 0 to n − 1 are the texts, and branch i is node n + i, as in
SciPy. Children come before their parent, so no function here needs recursion.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

import regex

from stylokit.arrays import Floats

Linkage: TypeAlias = Literal["ward", "average", "complete", "single"]


@dataclass(frozen=True)
class Branch:
    """A node that joins others."""

    children: tuple[int, ...]
    height: float | None = None  # in a dendrogram
    support: float | None = None  # the share of trees that have exactly this set of texts


Tree: TypeAlias = list[Branch]


def dendrogram(table: Floats, linkage: Linkage) -> Tree:
    """Cluster texts from their square table of distances."""
    from scipy.cluster import hierarchy
    from scipy.spatial.distance import squareform

    merges = hierarchy.linkage(squareform(table, checks=False), linkage)
    return [Branch((int(a), int(b)), height) for a, b, height, _ in merges.tolist()]


def clades(tree: Tree) -> list[frozenset[int]]:
    """Return the texts under each branch."""
    texts = sum(len(branch.children) - 1 for branch in tree) + 1
    under = [frozenset([text]) for text in range(texts)]
    for branch in tree:
        under.append(frozenset().union(*(under[child] for child in branch.children)))
    return under[texts:]


def supports(trees: Sequence[Tree]) -> dict[frozenset[int], float]:
    """Return the share of the trees that have each clade."""
    found = Counter(clade for tree in trees for clade in clades(tree))
    return {clade: count / len(trees) for clade, count in found.items()}


def with_support(tree: Tree, shares: dict[frozenset[int], float]) -> Tree:
    """Return the tree with each branch's support."""
    pairs = zip(tree, clades(tree), strict=True)
    return [replace(branch, support=shares.get(clade, 0.0)) for branch, clade in pairs]


def consensus(shares: dict[frozenset[int], float], agreement: float) -> Tree:
    """Return the tree of the clades that a majority, and at least `agreement`, of trees have.

    Any two such clades share a tree, so they nest or are disjoint.
    """
    kept = [clade for clade, share in shares.items() if share > 0.5 and share >= agreement]
    kept.sort(key=lambda clade: (len(clade), min(clade)))
    top = {text: text for text in kept[-1]}
    tree: Tree = []
    for clade in kept:
        tree.append(Branch(tuple(sorted({top[text] for text in clade})), support=shares[clade]))
        top |= dict.fromkeys(clade, len(top) + len(tree) - 1)
    return tree


def newick(tree: Tree, names: Sequence[str]) -> str:
    """Return the tree with quoted names, supports in per cent, and lengths if it has heights."""
    texts: list[str] = [
        "'" + regex.sub(r"\p{Cc}", " ", name).replace("'", "''") + "'" for name in names
    ]
    heights = [0.0] * len(names)
    for branch in tree:
        parts = (
            texts[child]
            + ("" if branch.height is None else f":{branch.height - heights[child]:.10g}")
            for child in branch.children
        )
        support = "" if branch.support is None else f"{100 * branch.support:.0f}"
        texts.append(f"({','.join(parts)}){support}")
        heights.append(branch.height or 0.0)
    return texts[-1] + ";\n"
