"""Scoring passages: whole texts, windows of them, or runs of their samples.

A voter that learned from samples scores a passage by the mean over the passage's samples, so it
only ever sees the length that it knows. Any other voter scores the passage's summed counts.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from stylokit.arrays import Floats, Ints
from stylokit.authorship.panel import Panel, Trained, Voter
from stylokit.counting.census import Request
from stylokit.counting.samples import Cut
from stylokit.data.counts import Counts, indicator


@dataclass(frozen=True)
class Cover(Cut):
    """Equal samples of about so many words, which leave no remainder of a text or a window."""

    windows: Cut | None = None

    def spans(self, length: int) -> list[tuple[int, int]]:
        found = []
        for start, stop in self.windows.spans(length) if self.windows else [(0, length)]:
            size = stop - start
            n = max(1, round(size / self.words))
            kept = min(n, self.most or n)
            places = ((2 * k + 1) * n // (2 * kept) for k in range(kept))
            found += [(start + i * size // n, start + (i + 1) * size // n) for i in places]
        return found


def requests(
    voters: Sequence[Voter], most: int | None, windows: Cut | None = None
) -> list[Request]:
    """Return what each voter needs counted in whole texts, or in their windows."""
    return [
        Request(v.feature, Cover(v.sample, most, windows=windows) if v.sample else windows)
        for v in voters
    ]


@dataclass(frozen=True, eq=False)
class Rows:
    """Some works' rows, in order, as one trained voter sees them."""

    trained: Trained
    counts: Counts

    @cached_property
    def sizes(self) -> Ints:
        """How many rows each work has."""
        return np.unique(self.counts.rows.work, return_counts=True)[1]

    @cached_property
    def words(self) -> Ints:
        """How many words each work's rows hold."""
        return np.add.reduceat(self.counts.rows.words, self.sizes.cumsum() - self.sizes)

    def passages(self, pieces: Ints) -> Ints:
        """Return each row's passage, where work i is shared out into `pieces[i]` passages."""
        work = np.repeat(np.arange(len(pieces)), self.sizes)
        place = np.arange(len(work)) - (self.sizes.cumsum() - self.sizes)[work]
        firsts = pieces.cumsum() - pieces
        return np.asarray(firsts[work] + place * pieces[work] // self.sizes[work])

    def scores(self, pieces: Ints) -> Floats:
        """Return passages × authors."""
        passage = self.passages(pieces)
        if self.trained.voter.sample is None:
            return self.trained.scores(self.counts.pool(passage))
        return np.asarray(indicator(passage) @ self._of_samples / np.bincount(passage)[:, None])

    @cached_property
    def _of_samples(self) -> Floats:
        return self.trained.scores(self.counts)


@dataclass(frozen=True, eq=False)
class Ballot:
    """How a panel voted on some passages."""

    scores: Floats  # voters × passages × authors
    shares: Floats  # passages × authors, like the next two
    support: Floats  # the shares, on the scale that calibration multiplies
    fit: Floats  # the voters' weighted mean evidence, which does not have to add up to anything

    @staticmethod
    def cast(panel: Panel, rows: Sequence[Rows], pieces: Ints, candidates: int) -> "Ballot":
        """Vote on every passage. Of the authors after the candidates, only the best stands."""
        scores = np.array([own.scores(pieces) for own in rows])
        scores = np.maximum.reduceat(scores, np.arange(scores.shape[2])[: candidates + 1], axis=2)
        shares = panel.vote(scores)
        support = shares if panel.voting == "hard" else np.log(np.maximum(shares, 1e-300))
        weights = panel.weights / (panel.weights.sum() or 1)
        return Ballot(scores, shares, support, np.tensordot(weights, panel.evidence(scores), 1))
