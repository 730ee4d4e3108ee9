"""Craig's Zeta (Craig and Kinney, 2009, after Burrows, 2007)."""

from dataclasses import dataclass

import numpy as np

from stylokit.arrays import Bools, Floats, Ints
from stylokit.counting.vocabulary import commonest
from stylokit.data.counts import Counts


@dataclass(frozen=True, eq=False)
class Contrast:
    """What two groups of segments of equal length prefer."""

    shares: Floats  # 2 × items: the share of each group's segments that hold the item
    markers: tuple[Ints, Ints]  # each group's items, the most telling first
    held: Floats  # segments × 2: the share of each group's markers that a segment holds

    @property
    def zeta(self) -> Floats:
        """The share of the first group's segments with an item, plus the second's without it."""
        return np.asarray(self.shares[0] + 1 - self.shares[1])


def contrast(segments: Counts, first: Bools, second: Bools, most: int) -> Contrast:
    """Contrast the marked rows, keeping at most so many markers a side. Other rows have no say."""
    has = segments.matrix.sign()
    shares = np.array([side.astype(float) @ has / side.sum() for side in (first, second)])
    lead = shares[0] - shares[1]
    ours, theirs = (commonest(np.maximum(d, 0), segments.items, most) for d in (lead, -lead))
    held = [has[:, side].sum(axis=1) / max(len(side), 1) for side in (ours, theirs)]
    return Contrast(shares, (ours, theirs), np.column_stack(held))
