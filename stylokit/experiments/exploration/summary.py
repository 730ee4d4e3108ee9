"""Exploration's answer in words, and its tables."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Any

import numpy as np

from stylokit.arrays import Ints
from stylokit.corpus.corpus import Corpus
from stylokit.experiments.findings import Table
from stylokit.exploration.groups import facts


def answer(data: dict[str, Any], clades: Sequence[frozenset[int]]) -> str:
    """Say how far the works fall into their groups, and which are closest and most apart."""
    documents, column = data["documents"], data["colour"]
    members = defaultdict(set)
    for i, document in enumerate(documents):
        members[document["group"]].add(i)
    # A work that is alone in its group cannot have a neighbour in it.
    groups = [group for name, group in members.items() if name is not None and len(group) > 1]
    grouped = sum(map(len, groups))
    sentences = []
    if len(members) > 1 and 2 * grouped > len(documents):
        alike = sum(documents[i]["nearest"] in group for group in groups for i in group)
        whole = sum(group in clades for group in groups)
        others = f" that share their {column} with another" * (grouped < len(documents))
        sentences += [
            f"For {_share(alike, grouped)} documents{others}, "
            f"the nearest neighbour has the same {column}.",
            f"Groups by {column} that make a branch of their own in the consensus tree: "
            f"{whole} of {len(groups)}.",
        ]
    table = np.array(data["distances"])
    gaps = [table[i, document["nearest"]] for i, document in enumerate(documents)]
    closest, loneliest = documents[np.argmin(gaps)], documents[np.argmax(gaps)]
    sentences += [
        f"Of the {len(documents):,} documents, the most alike are "
        f"{closest['id']} and {documents[closest['nearest']]['id']}.",
        f"The farthest from any other is {loneliest['id']}.",
    ]
    if (zeta := data["zeta"]) and all(zeta["markers"]):
        ours, theirs = (", ".join(f"“{m['item']}”" for m in side[:3]) for side in zeta["markers"])
        first, second = zeta["groups"]
        sentences.append(f"Zeta's best markers are {ours} for {first}, and {theirs} for {second}.")
    return " ".join(sentences)


def _share(part: int, whole: int) -> str:
    return f"all {whole:,}" if part == whole else f"{part:,} of the {whole:,}"


def tables(data: dict[str, Any], corpus: Corpus, links: Ints) -> dict[str, Table]:
    """Return the tables. `nodes` and `edges` have the columns that Gephi expects."""
    ids, distances = [work.id for work in corpus.works], data["distances"]
    known = [facts(work) for work in corpus.works]
    columns = dict.fromkeys(c for work in known for c in work if c not in ("id", "label"))
    nearest = [document["nearest"] for document in data["documents"]]
    points = zip(ids, data["mds"]["points"], data["pca"]["points"], strict=True)
    zeta = data["zeta"] or {"groups": [], "markers": []}
    return {
        "neighbours": [
            {"document": ids[i], "nearest": ids[j], "distance": distances[i][j]}
            for i, j in enumerate(nearest)
        ],
        "distances": [
            {"(document)": name, **dict(zip(ids, row, strict=True))}
            for name, row in zip(ids, distances, strict=True)
        ],
        "coordinates": [
            dict(zip(("document", "mds1", "mds2", "pc1", "pc2"), (name, *a, *b), strict=True))
            for name, a, b in points
        ],
        "zeta": [
            {"item": marker["item"], "preferred_by": group, "zeta": marker["zeta"]}
            | dict(zip(("share_first", "share_second"), marker["shares"], strict=True))
            for group, side in zip(zeta["groups"], zeta["markers"], strict=True)
            for marker in side
        ],
        "nodes": [
            {"Id": name, "Label": work.get("title", name)} | {c: work.get(c) for c in columns}
            for name, work in zip(ids, known, strict=True)
        ],
        "edges": [
            {"Source": ids[i], "Target": ids[j], "Weight": int(links[i, j]), "Type": "Undirected"}
            for i, j in np.argwhere(np.triu(links))
        ],
    }
