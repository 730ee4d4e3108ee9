"""The report of the `exploration` experiment."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from stylokit.report import wording
from stylokit.report.drawing import matrix, tree
from stylokit.report.drawing.colours import BLUE, RED, Palette, palette
from stylokit.report.drawing.rows import HALVES, ROW, bars, rows, visible
from stylokit.report.drawing.scatter import scatter
from stylokit.report.drawing.sheet import AXIS, Sheet, scale
from stylokit.report.exploration import zeta
from stylokit.report.exploration.methods import methods
from stylokit.report.outline import Data, Plot, Section, Table
from stylokit.report.wording import number, percent

__all__ = ["QUESTION", "methods", "sections"]

QUESTION = "Which works are alike?"


def sections(data: Data) -> list[Section]:
    """Return the trees, the maps, Zeta and the distances."""
    documents = data["documents"]
    names = wording.names(documents)
    # A bare number is enough of a name on a crowded map, but not in a tree.
    full = [d["id"] if name.isdigit() else name for d, name in zip(documents, names, strict=True)]
    order = tree.leaf_order(data["dendrogram"]["branches"], range(len(names)))
    colours = palette([document["group"] for document in documents], order)
    return [
        Section("Trees", _trees(data, order, full, colours), paired=True),
        Section("Maps", _maps(data, names, colours), paired=len(names) <= 12),
        Section("Telling features", [*zeta.plots(data, names, colours), _components(data)]),
        Section("Distances", _distances(data, order, full, colours)),
    ]


def _trees(data: Data, order: list[int], names: list[str], colours: Palette) -> list[Plot]:
    dendrogram, consensus, sizes = data["dendrogram"], data["consensus"], data["consensus"]["sizes"]
    coloured = f" Colour shows the {data['colour']}." * bool(data["colour"])
    if len(names) > tree.MOST_NAMED:
        coloured += " There are too many documents to name here; the Newick files name them."
    height = f"{data['scorer']}, {dendrogram['linkage']} linkage"
    span = f"{sizes[0]:,} to {sizes[-1]:,}" if sizes[1:] else f"{sizes[0]:,}"
    agreed = tree.leaf_order(consensus["branches"], order)
    return [
        Plot(
            "dendrogram",
            "Dendrogram",
            f"The farther right two documents join, the more alike they are.{coloured}",
            partial(tree.tree, dendrogram["branches"], order, names, colours, height),
        ),
        Plot(
            "consensus",
            "Consensus tree",
            "Only the branches that survive a change in the number of features. "
            "A number is the percentage of trees with that branch, where it is not all of them.",
            partial(tree.tree, consensus["branches"], agreed, names, colours, f"{span} features"),
        ),
    ]


def _maps(data: Data, names: list[str], colours: Palette) -> list[Plot]:
    crowded = " A label with no room is left out." * (len(names) > 12)
    if colours.named_in_place and len(names) > 12:
        crowded += " Any small dots are documents, tied to the mean of their group."

    def plot(name: str, title: str, axis: str, caption: str) -> Plot:
        shares = data[name]["explained"]
        x, y = (f"{axis} {i} ({percent(share)})" for i, share in enumerate(shares, 1))
        caption += f" The two axes hold {percent(sum(shares))} of the variation.{crowded}"
        return Plot(
            name, title, caption, partial(scatter, data[name]["points"], names, colours, (x, y))
        )

    return [
        plot(
            "mds", "Multidimensional scaling", "Dimension", "The distances, flattened to a plane."
        ),
        plot("pca", "Principal components", "Component", "The main directions of difference."),
    ]


def _components(data: Data) -> Plot:
    return Plot(
        "loadings",
        "What the components measure",
        "The features that go most with each principal component. Documents on its positive "
        "side use more of the blue ones, and those on its negative side more of the orange.",
        partial(_loadings, data["pca"]["loadings"]),
    )


def _loadings(loadings: Sequence[Data]) -> Sheet:
    sheet = Sheet()
    sheet.skip(16)
    for i, span in enumerate(HALVES, 1):
        ranked = sorted(((row[f"pc{i}"], row["item"]) for row in loadings), reverse=True)
        del ranked[10:-10]
        axes = rows(sheet, [visible(item) for _, item in ranked], span, f"Component {i}")
        bars(axes, [value for value, _ in ranked], [BLUE if v > 0 else RED for v, _ in ranked])
        axes.set_xlim(-1, 1)
        scale(axes, "x", "Correlation", 2)
    sheet.skip(len(ranked) * ROW + AXIS)
    return sheet


def _distances(
    data: Data, order: list[int], names: list[str], colours: Palette
) -> list[Plot | Table]:
    documents, table = data["documents"], np.array(data["distances"])[np.ix_(order, order)]
    apart = table[np.triu_indices(len(table), 1)]
    if len(table) <= 12:
        np.fill_diagonal(table, np.nan)
    limits = apart.max(), apart.min()
    labels: dict[float, str] = {at: names[i] for at, i in enumerate(order)}
    strip = []
    if len(order) > matrix.MOST_NAMED and len(set(colours.groups)) > 1:
        strip = [colours.styles[i].colour for i in order]
        runs = tree.runs([colours.groups[i] for i in order])
        labels = {(a + b) / 2: group for group, a, b in runs if b - a + 1 >= len(order) / 50}

    def cell(i: int, j: int) -> str:
        return f"{table[i, j]:#.3g}".rstrip(".") if i != j else ""

    def described(i: int) -> str:
        group = documents[i]["group"]
        return f"{names[i]} ({group})" if group and group not in names[i] else names[i]

    return [
        Plot(
            "distances",
            "Every pair of documents",
            "Darker is more alike. The order is the dendrogram's, so a cluster is a dark square. "
            "The numbers are in distances.csv.",
            partial(matrix.matrix, table, labels, data["scorer"], limits, cell, strip=strip),
        ),
        Table(
            "Each document's nearest neighbour",
            "",
            ["Document", "Nearest", "#Distance"],
            [
                [described(i), described(d["nearest"]), number(data["distances"][i][d["nearest"]])]
                for i, d in enumerate(documents)
            ],
            folded=True,
            most=1000,
        ),
    ]
