"""The `exploration` experiment: distances, trees, maps and Zeta."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

import numpy as np

from stylokit.arrays import Floats
from stylokit.config.exploration import Exploration
from stylokit.corpus.corpus import Corpus
from stylokit.corpus.load import load_corpus
from stylokit.counting.pairing import check_keys
from stylokit.counting.table import default_feature, tabulate
from stylokit.counting.vocabulary import commonest
from stylokit.errors import InputError
from stylokit.experiments.exploration import contrast
from stylokit.experiments.exploration.summary import answer, tables
from stylokit.experiments.findings import Findings
from stylokit.exploration import maps, trees
from stylokit.exploration.distances import distance_table, neighbours, network
from stylokit.exploration.groups import default_column, groups_by
from stylokit.registry.named import label
from stylokit.runtime.progress import track

FEWEST_DOCUMENTS, MOST_DOCUMENTS = 3, 1000
MOST_CELLS = 20_000_000
DEFAULT_SIZE = 1000
LOADINGS = 12
"""How many items results.json gives for each end of each component. The table has them all."""


def run(config: Exploration) -> Findings:
    """Measure the distances between works, and arrange them in trees and maps."""
    corpus = load_corpus(config.corpus, config.readers)
    check_keys([corpus], config)
    if not FEWEST_DOCUMENTS <= len(corpus) <= MOST_DOCUMENTS:
        raise InputError(
            f"{corpus.name}: exploration takes {FEWEST_DOCUMENTS} to {MOST_DOCUMENTS:,} "
            f"documents, not {len(corpus):,}"
        )
    feature = config.feature or default_feature(corpus, DEFAULT_SIZE)
    column = config.colour or default_column(corpus)
    groups = groups_by(corpus, column)
    contrasted = contrast.contrasted(config, corpus, groups)
    if config.segment and not contrasted:
        raise InputError("segment: it is for Zeta, so name the groups to contrast in `zeta`")
    counts = tabulate(corpus, feature, config, most_cells=MOST_CELLS)
    rates, sizes = counts.rates(), _sizes(config.consensus, len(counts.items))
    if not np.ptp(rates, axis=0).any():
        raise InputError(f"{corpus.name}: the documents do not differ in {label(feature)}")

    table = distance_table(rates, config.scorer)
    # Columns keep their order, which Eder's Delta reads as their rank.
    sums = counts.matrix.sum(axis=0) + 1
    series = [
        distance_table(rates[:, np.sort(commonest(sums, counts.items, size))], config.scorer)
        for size in track(sizes, "Distances", len(sizes))
    ]
    shares = trees.supports([trees.dendrogram(one, config.linkage) for one in series])
    tree = trees.with_support(trees.dendrogram(table, config.linkage), shares)
    agreed = trees.consensus(shares, config.agreement)
    components, loadings = maps.pca(rates)
    weights = [
        {"item": item, "pc1": x, "pc2": y}
        for item, (x, y) in zip(counts.items, loadings.tolist(), strict=True)
    ]
    ends = np.argsort(loadings, axis=0, kind="stable")
    telling = np.unique([ends[:LOADINGS], ends[-LOADINGS:]])
    words = None if counts.from_table else counts.rows.words.tolist()
    data: dict[str, Any] = {
        "feature": label(feature),
        "features": len(counts.items),
        "scorer": label(config.scorer),
        "colour": column,
        "documents": _documents(corpus, groups, words, table),
        "distances": table.tolist(),
        "dendrogram": {"linkage": config.linkage, "branches": list(map(asdict, tree))},
        "consensus": {
            "sizes": sizes,
            "agreement": config.agreement,
            "branches": list(map(asdict, agreed)),
        },
        "mds": _plain(maps.mds(table)),
        "pca": _plain(components) | {"loadings": [weights[i] for i in telling]},
        "zeta": None,
    }
    resolved: dict[str, Any] = {"feature": feature, "colour": column, "consensus": tuple(sizes)}
    if contrasted:
        length = config.segment or contrast.fitting(counts.rows.words, groups, contrasted)
        data["zeta"] = contrast.zeta(config, corpus, feature, groups, contrasted, length)
        if data["zeta"]:
            resolved |= {"zeta": contrasted, "segment": length}
    ids = [work.id for work in corpus.works]
    return Findings(
        answer(data, trees.clades(agreed)),
        data,
        tables(data, corpus, network(series)) | {"loadings": weights},
        ["neighbours"],
        [corpus],
        resolved,
        {"dendrogram.nwk": trees.newick(tree, ids), "consensus.nwk": trees.newick(agreed, ids)},
    )


def _sizes(given: Sequence[int] | None, features: int) -> list[int]:
    if given is None:
        return sorted({max(features * step // 10, min(features, 2)) for step in range(1, 11)})
    if max(given) > features:
        raise InputError(
            f"consensus: {max(given):,} is more than the {features:,} items that the feature "
            "keeps. Lower it, or raise the feature's `size`."
        )
    return sorted(set(given))


def _documents(
    corpus: Corpus, groups: Sequence[str | None], words: list[int] | None, table: Floats
) -> list[dict[str, Any]]:
    nearest = neighbours(table)[:, 0].tolist()
    return [
        {
            "id": work.id,
            "title": work.title,
            "group": groups[i],
            "words": words and words[i],
            "nearest": nearest[i],
        }
        for i, work in enumerate(corpus.works)
    ]


def _plain(found: maps.Map) -> dict[str, Any]:
    return {"points": found.points.tolist(), "explained": found.explained.tolist()}
