"""Cutting a work into samples."""

from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class Cut:
    """Samples of so many words. A shorter text is one sample, and a remainder is left out."""

    words: int
    most: int | None = None  # evenly spaced, where a text has more
    step: int | None = None  # from one start to the next; by default they do not overlap

    def spans(self, length: int) -> list[tuple[int, int]]:
        """Return the half-open range of words of each sample of a text."""
        starts = np.arange(0, max(length - self.words, 0) + 1, self.step or self.words)
        if self.most is not None and len(starts) > self.most:
            starts = starts[((np.arange(self.most) + 0.5) * len(starts) / self.most).astype(int)]
        return [(start, min(start + self.words, length)) for start in starts.tolist()]
