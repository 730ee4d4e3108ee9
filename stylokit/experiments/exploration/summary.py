"""Exploration's answer in words, and its tables."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np

from stylokit.arrays import Floats, Ints
from stylokit.corpus.corpus import Corpus
from stylokit.errors import some
from stylokit.experiments.findings import Table
from stylokit.exploration.groups import facts


def answer(data: dict[str, Any], clades: Sequence[frozenset[int]]) -> str:
    """Say how far the works fall into their groups, and which are closest and most apart."""
    documents, table, names = data["documents"], np.array(data["distances"]), _names(data)
    gaps = [table[i, document["nearest"]] for i, document in enumerate(documents)]
    closest, loneliest = int(np.argmin(gaps)), int(np.argmax(gaps))
    sentences = [
        *_grouping(data, table, clades),
        f"Of the {len(documents):,} documents, the most alike are {names[closest]} and "
        f"{names[documents[closest]['nearest']]}.",
        f"The farthest from any other is {names[loneliest]}.",
    ]
    if zeta := data["zeta"]:
        ours, theirs = (", ".join(f"“{m['item']}”" for m in side[:3]) for side in zeta["markers"])
        first, second = zeta["groups"]
        sentences.append(
            f"Zeta's best markers are {ours} for {first}, and {theirs} for {second}."
            if ours and theirs
            else f"Zeta finds no marker for {second if ours else first}."
        )
    return " ".join(sentences)


def _grouping(data: dict[str, Any], table: Floats, clades: Sequence[frozenset[int]]) -> list[str]:
    """Judge the groups among themselves, so that a work of no group can count against none."""
    column, of = data["colour"], [document["group"] for document in data["documents"]]
    known = [i for i, group in enumerate(of) if group is not None]
    groups = [frozenset(i for i in known if of[i] == name) for name in set(of) - {None}]
    # A work that is alone in its group cannot have a neighbour in it.
    shared = [group for group in groups if len(group) > 1]
    tested = sum(map(len, shared))
    if len(groups) < 2 or 2 * tested <= len(known):
        return []
    others = np.where(np.eye(len(of), dtype=bool), np.inf, table)[:, known]
    nearest = [of[known[j]] for j in others.argmin(axis=1)]
    alike = sum(nearest[i] == of[i] for group in shared for i in group)
    whole = len({clade.intersection(known) for clade in clades}.intersection(shared))
    which = f" that share their {column} with another" * (tested < len(of))
    sentences = [
        f"For {_share(alike, tested)} documents{which}, the nearest "
        f"{'labelled ' * (len(known) < len(of))}neighbour has the same {column}.",
        f"In the consensus tree, {_share(whole, len(shared))} groups "
        f"{'have a branch to themselves' if whole > 1 else 'has a branch to itself'}.",
    ]
    if strays := Counter(nearest[i] for i, group in enumerate(of) if group is None):
        near = some(f"{group} ({n})" for group, n in strays.most_common())
        sentences.append(f"Documents with no {column} lie nearest to {near}.")
    return sentences


def _names(data: dict[str, Any]) -> list[str]:
    """Quote a title where it says more than the id."""
    pairs = [(document["title"], document["id"]) for document in data["documents"]]
    uses = Counter(title for title, _ in pairs)
    return [
        f"“{title if title and uses[title] == 1 and (' ' in title or title not in id) else id}”"
        for title, id in pairs
    ]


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
