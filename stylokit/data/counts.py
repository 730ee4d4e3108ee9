"""Counts of named items, a row for each document or sample."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from scipy.sparse import csr_array

from stylokit.arrays import Bools, Floats, Ints
from stylokit.text.items import Items

OTHER = "(other)"
"""The column of a count table that holds all the remaining items."""

GIVEN = " → "
"""What parts the condition from the outcome in a conditional feature's items: `NP → DT NN`."""

ROW = np.dtype([("work", np.int64), ("start", np.int64), ("words", np.int64), ("date", float)])
"""A row's work (its index in the corpus), first word, length in words, and year or NaN."""


@dataclass(frozen=True, eq=False)
class Conditions:
    """The denominators of conditional rates."""

    of_item: Ints
    totals: Floats  # rows × conditions


@dataclass(frozen=True, eq=False)
class Counts:
    """A sparse matrix of rows × items. `totals` also counts the items that are not columns."""

    matrix: csr_array
    items: Items
    totals: Floats
    rows: np.recarray  # of dtype ROW
    conditions: Conditions | None = None
    from_table: bool = False  # an item that is no column is then unknown, and not zero
    relative: bool = False  # the values are frequencies, which no model can fit

    @staticmethod
    def from_dense(
        values: Floats,
        names: Iterable[str],
        totals: Floats | None = None,
        *,
        from_table: bool = False,
        relative: bool = False,
    ) -> "Counts":
        """Return the counts of a dense table, in which each row is one work."""
        matrix = csr_array(np.asarray(values, float))
        totals = matrix.sum(axis=1) if totals is None else np.asarray(totals, float)
        rows = np.zeros(len(totals), ROW).view(np.recarray)
        rows.work, rows.words, rows.date = np.arange(len(rows)), totals, np.nan
        return Counts(matrix, Items.named(names), totals, rows, None, from_table, relative)

    def __len__(self) -> int:
        return len(self.totals)

    def dense(self) -> Floats:
        """Return the counts as a plain array."""
        return np.asarray(self.matrix.toarray())

    def denominators(self) -> Floats:
        """Return what each count is a share of: its row's total, or its condition's."""
        if self.conditions is None:
            return self.totals[:, None]
        return self.conditions.totals[:, self.conditions.of_item]

    def rates(self) -> Floats:
        """Return relative frequencies, or P(outcome | condition) for a conditional feature."""
        rates, denominators = np.asarray(self.dense(), float), self.denominators()
        rates /= np.where(denominators > 0, denominators, 1)
        return rates

    def remainder(self) -> Floats:
        """Return each row's count of the items that are not columns."""
        other = self.totals - self.matrix.sum(axis=1)
        return np.where(other > 1e-9 * self.totals, other, 0)

    def with_other(self) -> tuple[Floats, list[str]]:
        """Return dense counts and their names, ending with the remainder if there is one."""
        dense, other = self.dense(), self.remainder()
        if not other.any():
            return dense, list(self.items)
        return np.column_stack([dense, other]), [*self.items, OTHER]

    def take(self, chosen: Ints | Bools | Sequence[int] | slice) -> "Counts":
        """Return the chosen rows."""
        given = self.conditions
        return replace(
            self,
            matrix=self.matrix[chosen],
            totals=self.totals[chosen],
            rows=self.rows[chosen].view(np.recarray),
            conditions=given and Conditions(given.of_item, given.totals[chosen]),
        )

    def pool(self, groups: Ints) -> "Counts":
        """Add up the rows of each group, numbered from 0. A sum keeps its first row's work."""
        adder = indicator(groups)
        given = self.conditions
        rows = self.rows[adder.indices[adder.indptr[:-1]]]
        rows.words = adder @ self.rows.words
        return replace(
            self,
            matrix=adder @ self.matrix,
            totals=adder @ self.totals,
            rows=rows,
            conditions=given and Conditions(given.of_item, adder @ given.totals),
        )


def indicator(groups: Ints) -> csr_array:
    """Return the groups × rows matrix that adds up the rows of each group."""
    members = np.argsort(groups, kind="stable").astype(np.int32)
    bounds = np.append(0, np.bincount(groups).cumsum()).astype(np.int32)
    return csr_array((np.ones(len(groups)), members, bounds), (len(bounds) - 1, len(groups)))
