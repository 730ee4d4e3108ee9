"""Dropping the items that no fold can choose, so that a hundred folds cost little more than one.

This changes no fold's vocabulary: it only proves some items too rare for every fold.
"""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from stylokit.authorship.folds import Fold
from stylokit.authorship.panel import Library, in_wholes
from stylokit.contracts.feature import Selection
from stylokit.counting.vocabulary import Vocabulary, choose
from stylokit.data.counts import Counts, indicator


def shortlist(
    counts: Counts, selection: Selection, library: Library, folds: Sequence[Fold]
) -> Counts:
    """Return the counts of the items that are among the commonest in some fold, and a few more."""
    authors = library.authors
    size, everyone = selection.size, authors.max() + 1
    if selection.listed is not None and not selection.conditional:
        return choose(counts, selection).apply(counts)
    if size is None or selection.conditional or 2 * size >= len(counts.items):
        return counts
    if any(len(np.unique(authors[fold.train])) < everyone for fold in folds):
        return counts
    # Items that are spread widely enough to stay eligible whichever works are held out.
    held = len(authors) - min(len(fold.train) for fold in folds)
    works = selection.works + held * (selection.works > 1)
    try:
        safe = choose(
            in_wholes(counts, library.wholes),
            replace(selection, size=2 * size, works=works),
            authors[counts.rows.work],
        )
    except ValueError:
        return counts
    if len(safe.items) < size:
        return counts
    by_work = indicator(counts.rows.work) @ safe.apply(counts).matrix
    trained = np.zeros((len(folds), len(authors)))
    for row, fold in zip(trained, folds, strict=True):
        row[fold.train] = 1
    floor = np.sort((trained @ by_work).min(axis=0))[-size]
    return Vocabulary(counts.items.take(counts.matrix.sum(axis=0) >= floor)).apply(counts)
