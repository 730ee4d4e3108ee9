"""Exploration's answer in words, and its tables."""

from collections import Counter, defaultdict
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
    groups = [group for key, group in members.items() if key is not None and len(group) > 1]
    grouped = sum(map(len, groups))
    sentences = []
    if len(members) > 1 and 2 * grouped > len(documents):
        alike = sum(documents[i]["nearest"] in group for group in groups for i in group)
        whole = sum(group in clades for group in groups)
        others = f" that share their {column} with another" * (grouped < len(documents))
        sentences += [
            f"For {_share(alike, grouped)} documents{others}, "
            f"the nearest neighbour has the same {column}.",
            f"In the consensus tree, {_share(whole, len(groups))} groups "
            f"{'has a branch to itself' if whole == 1 else 'have a branch to themselves'}.",
        ]
    titles = Counter(document["title"] for document in documents)

    def name(document: dict[str, Any]) -> str:
        title = document["title"]
        telling = title and titles[title] == 1 and (" " in title or title not in document["id"])
        return f"“{title if telling else document['id']}”"

    table = np.array(data["distances"])
    gaps = [table[i, document["nearest"]] for i, document in enumerate(documents)]
    closest, loneliest = documents[np.argmin(gaps)], documents[np.argmax(gaps)]
    sentences += [
        f"Of the {len(documents):,} documents, the most alike are "
        f"{name(closest)} and {name(documents[closest['nearest']])}.",
        f"The farthest from any other is {name(loneliest)}.",
    ]
    if (zeta := data["zeta"]) and all(zeta["markers"]):
        ours, theirs = (", ".join(f"“{m['item']}”" for m in side[:3]) for side in zeta["markers"])
        first, second = zeta["groups"]
        sentences.append(f"Zeta's best markers are {ours} for {first}, and {theirs} for {second}.")
    return " ".join(sentences)


def _share(part: int, whole: int) -> str:
    if part == whole > 1:
        return "both" if whole == 2 else f"all {whole:,}"
    return f"{f'{part:,}' if part else 'none'} of the {whole:,}"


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
