"""Choosing the items to keep from the known texts alone, and counting any text in those terms."""

from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
from scipy.sparse import csr_array

from stylokit.arrays import Floats, Ints
from stylokit.contracts.feature import Selection
from stylokit.counting.columns import pick, widespread
from stylokit.data.counts import GIVEN, Conditions, Counts
from stylokit.errors import InputError
from stylokit.text.index import Index
from stylokit.text.items import Items


@dataclass(frozen=True, eq=False)
class Vocabulary:
    """The chosen items, commonest first."""

    items: Items
    conditional: bool = False

    def apply(self, counts: Counts) -> Counts:
        """Return the counts with exactly these columns. The totals still count every item."""
        places = Index.of(self.items).places_in(counts.items)
        if counts.from_table and (places < 0).any():
            lacking = list(self.items.take(np.flatnonzero(places < 0)))
            raise InputError(
                f"a count table has no column for {len(lacking)} of the items in use, such as "
                f"{', '.join(map(repr, lacking[:5]))}. Count all the texts with the same list."
            )
        matrix = pick(counts.matrix, places)
        conditions = self._conditions(counts) if self.conditional else None
        return replace(counts, matrix=matrix, items=self.items, conditions=conditions)

    def _conditions(self, counts: Counts) -> Conditions:
        """Total each condition over all its outcomes, kept or not."""
        names = Index()
        kept, counted = names.add(_given(self.items)), names.add(_given(counts.items))
        adder = csr_array(
            (np.ones(len(counted)), (np.arange(len(counted)), counted)), (len(counted), len(names))
        )
        return Conditions(kept, (counts.matrix @ adder).toarray())


@lru_cache(32)  # every fold asks about the same items
def _given(items: Items) -> Items:
    return Items.named(name.partition(GIVEN)[0] for name in items)


def choose(known: Counts, selection: Selection, authors: Ints | None = None) -> Vocabulary:
    """Choose from the known rows. `authors` numbers each row's author; by default there is one."""
    if selection.listed is not None:
        return Vocabulary(Items.named(dict.fromkeys(selection.listed)), selection.conditional)
    if known.from_table and selection.size is None and selection.works == 1:
        return Vocabulary(known.items, selection.conditional)
    sums = known.matrix.sum(axis=0)
    eligible = sums > 0
    if selection.works > 1:
        if authors is None or not selection.per_author:
            authors = np.zeros(len(known), int)
        eligible &= widespread(known.matrix, known.rows.work, authors, selection.works)
    if not eligible.any():
        raise InputError(f"no item is found in {selection.works} of the works")
    chosen = commonest(np.where(eligible, sums, 0), known.items, selection.size)
    # A copy, so that a trained model does not hold on to every item's name.
    return Vocabulary(Index.of(known.items.take(chosen)).items, selection.conditional)


def commonest(sums: Floats, items: Items, size: int | None) -> Ints:
    """Return the places of the largest positive sums. Ties fall in one fixed, arbitrary order."""
    places = np.flatnonzero(sums)
    if size is not None and size < len(places):
        places = places[sums[places] >= np.partition(sums[places], -size)[-size]]
    places = places[np.argsort(items.keys[places])]  # twice as quick as a lexsort
    return places[np.argsort(-sums[places], kind="stable")[:size]]
