"""Holding works out. Copies are held out together, and samples go with their work."""

from dataclasses import dataclass

import numpy as np

from stylokit.arrays import Ints
from stylokit.corpus.corpus import Corpus
from stylokit.errors import InputError, some


@dataclass(frozen=True, eq=False)
class Fold:
    """Works to learn from and works to answer for, by their places in the corpus."""

    train: Ints
    test: Ints


def number_authors(corpus: Corpus) -> tuple[list[str], Ints]:
    """Return the authors in alphabetical order, and the number of each work's author."""
    if nameless := [work.id for work in corpus.works if not work.author]:
        raise InputError(
            f"{corpus.name}: no author is given for {some(nameless)}. Name the files "
            "Author_Title, put each author's in a folder, or add `author` to metadata.csv."
        )
    names, numbers = np.unique([str(work.author) for work in corpus.works], return_inverse=True)
    return names.tolist(), numbers


def grouped_folds(
    works: Ints, authors: Ints, families: Ints, k: int | None, seed: int
) -> list[Fold]:
    """Deal each author's families of works into k folds; with k None, hold out one at a time.

    `authors` and `families` cover the whole corpus. A work is tested only where its author
    keeps a work to learn from, so an author's only work is never held out.
    """
    authors, families = authors[works], np.unique(families[works], return_inverse=True)[1]
    owners = np.zeros(families.max() + 1, int)
    owners[families] = authors
    dealt = np.arange(len(owners))
    if k is not None:
        order = np.lexsort((np.random.default_rng(seed).permutation(len(owners)), owners))
        dealt[order] = np.arange(len(owners)) % k
    dealt[np.bincount(owners)[owners] == 1] = -1
    folds = []
    for number in np.unique(dealt[dealt >= 0]):
        held = dealt[families] == number
        if (tested := held & np.isin(authors, authors[~held])).any():
            folds.append(Fold(works[~held], works[tested]))
    return folds
