"""Folds whose tests are the works of a second corpus."""

from itertools import combinations

import numpy as np

from stylokit.arrays import Ints
from stylokit.authorship.folds import Fold
from stylokit.errors import InputError

MOST_SUBSET_AUTHORS = 10


def check_subsets(authors: int) -> None:
    """Refuse more authors than the subsets can be run for."""
    if authors > MOST_SUBSET_AUTHORS:
        raise InputError(
            f"author-subsets takes at most {MOST_SUBSET_AUTHORS} authors, not {authors}, "
            "since each one doubles the work. Use fixed-split."
        )


def author_subsets(known: Ints, tested: Ints, usable: Ints) -> list[Fold]:
    """Return Goldman and Allison's tests: every subset of two or more authors, with each
    member's test works as the unknown.

    `known` and `tested` give each work's author, and `usable` the test works to use.
    """
    authors = np.unique(known).tolist()
    folds = [
        Fold(np.flatnonzero(np.isin(known, subset)), usable[np.isin(tested[usable], subset)])
        for size in range(2, len(authors) + 1)
        for subset in combinations(authors, size)
    ]
    return [fold for fold in folds if len(fold.test)]
