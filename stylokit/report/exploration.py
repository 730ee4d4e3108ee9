"""The report of the `exploration` experiment."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from stylokit.report import wording
from stylokit.report.drawing import matrix, tree
from stylokit.report.drawing.colours import BLUE, GREY, RED, Palette, Style, nth, palette
from stylokit.report.drawing.rows import HALVES, ROW, bars, rows, visible
from stylokit.report.drawing.scatter import scatter
from stylokit.report.drawing.sheet import AXIS, PERCENT, Sheet, mark, scale
from stylokit.report.outline import Data, Plot, Section, Table
from stylokit.report.wording import listing, number, percent, plural

QUESTION = "Which works are alike?"
MARKERS = 20


def sections(data: Data) -> list[Section]:
    """Return the trees, the maps, Zeta and the distances."""
    documents = data["documents"]
    names = wording.names(documents)
    order = tree.leaf_order(data["dendrogram"]["branches"], range(len(names)))
    colours = palette([document["group"] for document in documents], order)
    return [
        Section("Trees", _trees(data, order, names, colours), paired=True),
        Section("Maps", _maps(data, names, colours), paired=True),
        Section("Telling features", _features(data, names, colours)),
        Section("Distances", _distances(data, order, names, colours)),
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
    def plot(name: str, title: str, axis: str, caption: str) -> Plot:
        shares = data[name]["explained"]
        x, y = (f"{axis} {i} ({percent(share)})" for i, share in enumerate(shares, 1))
        caption += f" The two axes hold {percent(sum(shares))} of the variation."
        return Plot(
            name, title, caption, partial(scatter, data[name]["points"], names, colours, (x, y))
        )

    return [
        plot(
            "mds", "Multidimensional scaling", "Dimension", "The distances, flattened to a plane."
        ),
        plot("pca", "Principal components", "Component", "The main directions of difference."),
    ]


def _features(data: Data, names: list[str], colours: Palette) -> list[Plot]:
    plots = [
        Plot(
            "loadings",
            "What the components measure",
            "The features that go most with each principal component. Documents on its positive "
            "side use more of the blue ones, and those on its negative side more of the orange.",
            partial(_loadings, data["pca"]["loadings"]),
        )
    ]
    if not (zeta := data["zeta"]) or not all(zeta["markers"]):
        return plots
    first, second = zeta["groups"]
    styles = {
        first: colours.key.get(first, nth(0)),
        second: colours.key.get(second, Style(GREY, "s")),
    }
    shown = [i for i, point in enumerate(zeta["points"]) if point]
    own = Palette(
        [colours.groups[i] for i in shown], [colours.styles[i] for i in shown], colours.key
    )
    titles = (f"Markers of {first} in a segment", f"Markers of {second} in a segment")
    points = [zeta["points"][i] for i in shown]
    return [
        Plot(
            "zeta",
            "Craig's Zeta",
            f"The features that best part {first} from {second}, by the share of each side's "
            f"{zeta['segment']:,}-word segments that hold them.",
            partial(_markers, zeta, styles),
        ),
        Plot(
            "zeta-map",
            "The documents by their markers",
            "The share of each side's markers that a document's average segment holds. The two "
            "sides chose the markers, so they are bound to part. Only the place of a document "
            "on neither side is a test.",
            partial(scatter, points, [names[i] for i in shown], own, titles, PERCENT),
        ),
        *plots,
    ]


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


def _markers(zeta: Data, styles: dict[str, Style]) -> Sheet:
    sheet, count = Sheet(), min(MARKERS, max(map(len, zeta["markers"])))
    sheet.key(styles)
    sheet.skip(16)
    for group, side, span in zip(zeta["groups"], zeta["markers"], HALVES, strict=True):
        items = [visible(marker["item"]) for marker in side[:count]]
        axes = rows(sheet, items, span, f"Preferred by {group}", count=count)
        shares, y = np.array([marker["shares"] for marker in side[:count]]).T, range(len(items))
        axes.hlines(y, shares[0], shares[1], color=GREY, lw=1)
        for x, style in zip(shares, styles.values(), strict=True):
            mark(axes, np.column_stack([x, y]), [style] * len(x))
        axes.set_xlim(0, 1)
        scale(axes, "x", "Share of segments", 2, PERCENT)
    sheet.skip(count * ROW + AXIS)
    return sheet


def _distances(
    data: Data, order: list[int], names: list[str], colours: Palette
) -> list[Plot | Table]:
    documents, table = data["documents"], np.array(data["distances"])[np.ix_(order, order)]
    apart = table[np.triu_indices(len(table), 1)]
    labels: dict[float, str] = {at: names[i] for at, i in enumerate(order)}
    if len(order) > matrix.MOST_NAMED:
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
            partial(matrix.matrix, table, labels, data["scorer"], (apart.max(), apart.min()), cell),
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


def methods(data: Data, settings: Data) -> str:
    """Return the methods paragraph."""
    consensus, zeta = data["consensus"], data["zeta"]
    sizes, agreement = consensus["sizes"], consensus["agreement"]
    texts = data["documents"][0]["words"] is not None
    counted = wording.feature(settings["feature"], data["features"])
    linkage = "Ward's method" if settings["linkage"] == "ward" else f"{settings['linkage']} linkage"
    share = "more than half" if agreement == 0.5 else f"at least {100 * agreement:g}%"
    sentences = [
        f"We described {plural(len(data['documents']), 'document')} by the relative frequencies of",
        f"{counted}. {wording.reading(settings)}"
        if texts
        else f"{plural(data['features'], 'column')} of a table.",
        f"Distances were measured by {wording.scorer(settings['scorer'], ['profile'])}, with any",
        f"scaling taken over all the documents, and clustered by {linkage}.",
        f"The consensus tree keeps the branches found in {share} of the trees made from the",
        f"{listing(sizes, 100)} commonest of those features.",
        "The maps are the classical multidimensional scaling of the distances, and the principal",
        "components of the features' correlation matrix.",
    ]
    if zeta:
        (first, second), (ours, theirs) = zeta["groups"], zeta["segments"]
        sentences += [
            f"Craig's Zeta (Craig and Kinney 2009) contrasted {plural(ours, 'segment')} of",
            f"{zeta['segment']:,} words from {first} with {theirs:,} from {second}, over all the",
            "items counted, however rare.",
        ]
    return " ".join(sentences)
