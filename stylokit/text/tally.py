"""The counts of one text: a mapping to a reader, arrays to the machine."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from stylokit.arrays import Floats
from stylokit.text.items import PADDING, Items


@dataclass(frozen=True, eq=False)
class Tally(Mapping[str, float]):
    """How often each distinct item occurs."""

    names: Items
    counts: Floats

    @staticmethod
    def of(occurrences: Items) -> "Tally":
        """Count the occurrences."""
        names, places = occurrences.distinct()
        return Tally(names, np.bincount(places).astype(float))

    @staticmethod
    def from_mapping(counts: Mapping[str, float]) -> "Tally":
        """Return any mapping of names to counts as a tally."""
        if isinstance(counts, Tally):
            return counts
        used = {str(name): count for name, count in counts.items() if count}
        return Tally(Items.named(used), np.fromiter(used.values(), float, len(used)))

    def without(self, unwanted: Callable[[str], bool]) -> "Tally":
        """Return the tally without the items whose names are unwanted."""
        kept = np.array([not unwanted(name) for name in self.names], bool)
        return Tally(self.names.take(kept), self.counts[kept])

    @cached_property
    def _by_name(self) -> dict[str, float]:
        return dict(zip(self.names, self.counts.tolist(), strict=True))

    def __getitem__(self, name: str) -> float:
        return self._by_name[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._by_name)

    def __len__(self) -> int:
        return len(self.counts)


def character_ngrams(text: str, *lengths: int) -> Items:
    """Return every run of so many characters, in order."""
    buffer = np.frombuffer(bytearray(text.encode() + bytes(PADDING)), np.uint8)
    bounds = np.flatnonzero(buffer[: 1 - PADDING] & 0xC0 != 0x80)
    return Items.runs(buffer, bounds[:-1], bounds[1:], lengths)
