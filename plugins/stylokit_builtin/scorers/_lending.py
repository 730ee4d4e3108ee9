"""Two or three works cannot show how an author's works vary, so the other authors' show it."""

from dataclasses import dataclass

import numpy as np

from stylokit.plugin import Floats, Ints

ENOUGH = 10


@dataclass(frozen=True, eq=False)
class Lender:
    """Makes stand-ins: works that stray from given shares as real ones do from their siblings."""

    strays: Floats  # works × items: observed over expected counts
    lengths: Floats  # works × 1
    usual: Floats  # the mean shares of all known works

    @staticmethod
    def of(counts: Floats, authors: Ints) -> "Lender":
        """Learn from a few works, evenly spaced among those whose author has another."""
        with_siblings = np.flatnonzero(np.bincount(authors)[authors] > 1)
        chosen = with_siblings[:: max(1, len(with_siblings) // ENOUGH)][:ENOUGH]
        works = counts[chosen]
        siblings = (authors[chosen, None] == authors) @ counts - works
        lengths = np.maximum(works.sum(axis=1, keepdims=True), 1)
        strays = (works + 0.5) / (_shares(siblings) * lengths + 0.5)
        return Lender(strays, lengths, _shares(counts).mean(axis=0))

    def wanted(self, works: int) -> int:
        """Return how many stand-ins an author of so many works gets."""
        return min(max(ENOUGH - works, 0), len(self.strays))

    def stand_ins(self, shares: Floats, works: int) -> Floats:
        """Return counts around each row of shares, drawn toward the usual ones as by one work."""
        strays, lengths = self.strays[: len(shares)], self.lengths[: len(shares)]
        strays = strays * lengths.sum() / (strays * lengths).sum(axis=0)
        centres = (works * shares + self.usual) / (works + 1)
        return np.asarray(np.rint(strays * lengths * centres))


def _shares(counts: Floats) -> Floats:
    return np.asarray(counts / np.maximum(counts.sum(axis=1, keepdims=True), 1))
