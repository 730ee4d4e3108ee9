"""Exploration's contrast between two groups of works."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from stylokit.arrays import Bools, Ints
from stylokit.config.exploration import Exploration
from stylokit.contracts.feature import Feature
from stylokit.corpus.corpus import Corpus
from stylokit.counting.census import Request, count
from stylokit.counting.samples import Cut
from stylokit.errors import InputError, choices
from stylokit.exploration.zeta import contrast
from stylokit.runtime.progress import note

MARKERS = 100
SHORTEST, LONGEST = 200, 2000
"""The bounds of the default segment, in words."""
REST = "the rest"

Groups = Sequence[str | None]


def contrasted(config: Exploration, corpus: Corpus, groups: Groups) -> tuple[str, ...]:
    """Return the groups to contrast, if any, or refuse those that cannot be."""
    names = tuple(dict.fromkeys(filter(None, groups)))
    if config.zeta is None:
        return names if len(names) == 2 and corpus.table is None else ()
    if config.zeta and corpus.table is not None:
        raise InputError(f"zeta: it needs segments of texts, and {corpus.name} is a table")
    for name in config.zeta:
        if name not in names:
            raise InputError(f"zeta: the `colour` column has no '{name}'. {choices(name, names)}")
    if config.zeta and not _sides(groups, config.zeta)[1].any():
        raise InputError(f"zeta: there is no other group to contrast '{config.zeta[0]}' with")
    return config.zeta


def fitting(words: Ints, groups: Groups, names: Sequence[str]) -> int:
    """Return the longest segment, within bounds, that every contrasted work can fill."""
    shortest = words[np.logical_or(*_sides(groups, names))].min()
    return int(np.clip(shortest // 100 * 100, SHORTEST, LONGEST))


def zeta(
    config: Exploration,
    corpus: Corpus,
    feature: Feature,
    groups: Groups,
    names: Sequence[str],
    length: int,
) -> dict[str, Any] | None:
    """Return each group's markers among all the feature's items, and each work's use of them."""
    [segments] = count(corpus, [Request(feature, Cut(length))], config).counts
    # A short segment would seem to avoid every word.
    segments = segments.take(segments.rows.words == length)
    works = segments.rows.work
    first, second = (side[works] for side in _sides(groups, names))
    if not (first.any() and second.any()):
        problem = f"one of Zeta's groups has no document of {length:,} words"
        if config.zeta:
            raise InputError(f"segment: {problem}")
        note(f"There is no contrast, since {problem}.")
        return None
    if short := len(corpus) - len(set(works)):
        note(f"Zeta leaves out the documents of under {length:,} words: {short} of {len(corpus)}.")
    found = contrast(segments, first, second, MARKERS)
    scores = found.zeta
    return {
        "groups": [*names, REST][:2],
        "segment": length,
        "segments": [int(first.sum()), int(second.sum())],
        "markers": [
            [
                {"item": item, "zeta": float(scores[i]), "shares": found.shares[:, i].tolist()}
                for i, item in zip(side, segments.items.take(side), strict=True)
            ]
            for side in found.markers
        ],
        "points": [
            found.held[works == work].mean(axis=0).tolist() if work in works else None
            for work in range(len(corpus))
        ],
    }


def _sides(groups: Groups, names: Sequence[str]) -> tuple[Bools, Bools]:
    """Mark the works of each side. A work of no group is on neither."""
    others = names[1:] or set(filter(None, groups)) - {names[0]}
    return np.array([g == names[0] for g in groups]), np.array([g in others for g in groups])
