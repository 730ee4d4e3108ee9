"""The counts of one text: a mapping to a reader, arrays to the machine."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from stylokit.arrays import Floats
from stylokit.text.index import Index
from stylokit.text.items import PADDING, Items


@dataclass(frozen=True, eq=False)
class Tally(Mapping[str, float]):
    """How often each distinct item occurs. Repeats are added up only when it is read."""

    occurrences: Items
    weights: Floats | None  # None counts each once

    @staticmethod
    def of(occurrences: Items) -> "Tally":
        """Count the occurrences."""
        return Tally(occurrences, None)

    @staticmethod
    def from_mapping(counts: Mapping[str, float]) -> "Tally":
        """Return any mapping of names to counts as a tally."""
        if isinstance(counts, Tally):
            return counts
        used = {str(name): count for name, count in counts.items() if count}
        return Tally(Items.named(used), np.fromiter(used.values(), float, len(used)))

    @cached_property
    def _by_name(self) -> dict[str, float]:
        index = Index()
        _, totals = index.count(self.occurrences, self.weights)
        return dict(zip(index.items, totals.tolist(), strict=True))

    def __getitem__(self, name: str) -> float:
        return self._by_name[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._by_name)

    def __len__(self) -> int:
        return len(self._by_name)


def character_ngrams(text: str, *lengths: int) -> Items:
    """Return every run of so many characters, in order."""
    buffer = np.frombuffer(bytearray(text.encode() + bytes(PADDING)), np.uint8)
    bounds = np.flatnonzero(buffer[: 1 - PADDING] & 0xC0 != 0x80)
    return Items.runs(buffer, bounds[:-1], bounds[1:], lengths)
