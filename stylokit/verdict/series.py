"""Rows of rates in order of time: whole works, chapters, or slices of one text."""

from dataclasses import dataclass

import numpy as np

from stylokit.arrays import Floats, Ints

MOST_BLOCKS = 60
"""A longer series is tested in blocks of neighbours, which bounds the work and the dimension."""

LEAST_BLOCK_WORDS = 100


@dataclass(frozen=True, eq=False)
class Series:
    """What the verdict is drawn from."""

    rates: Floats  # rows × items
    lengths: Floats  # in words
    times: Floats  # rows × clocks, such as the order and the date; the first is the main one
    covariates: Floats  # rows × columns, of which there may be none
    running: bool = False  # whether the rows are consecutive parts of one text

    def __len__(self) -> int:
        return len(self.rates)

    def part(self, start: int, stop: int) -> "Series":
        """Return rows `start` to `stop - 1`."""
        rows = slice(start, stop)
        parts = self.rates[rows], self.lengths[rows], self.times[rows], self.covariates[rows]
        return Series(*parts, self.running)

    def edges(self) -> Ints:
        """Return the first row of each block that is tested, then the number of rows."""
        blocks = min(len(self), MOST_BLOCKS)
        if self.running:
            blocks = min(blocks, max(int(self.lengths.sum()) // LEAST_BLOCK_WORDS, 1))
        return np.arange(blocks + 1) * len(self) // blocks

    def pool(self, edges: Ints) -> "Series":
        """Return one row for each block."""
        columns = self.rates, self.times, self.covariates
        rates, times, covariates = (self.average(values, edges) for values in columns)
        lengths = np.add.reduceat(self.lengths, edges[:-1])
        return Series(rates, lengths, times, covariates, self.running)

    def average(self, values: Floats, edges: Ints) -> Floats:
        """Return each block's mean of `values` (rows × columns), weighted by length."""
        weights = self.lengths[:, None]
        sums, totals = (np.add.reduceat(x, edges[:-1]) for x in (values * weights, weights))
        return np.asarray(sums / totals)

    def clocks(self) -> Floats:
        """Return the times, from -1 to 1. The order stands in for a clock that stands still."""
        moves = np.ptp(self.times, axis=0) > 1e-9 * np.abs(self.times[0])
        times = np.where(moves, self.times, np.arange(len(self))[:, None])
        return np.asarray(2 * (times - times.min(axis=0)) / np.ptp(times, axis=0) - 1)

    def steps(self, places: Ints) -> Floats:
        """Return a column for each place: 0 before that row, and 1 from it on."""
        return np.asarray(np.arange(len(self))[:, None] >= places, float)
