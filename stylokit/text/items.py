"""Names of counted things, held as spans of one UTF-8 buffer and told apart by 64-bit hashes.

A library has millions of distinct n-grams, and only the few that are shown need to be strings.
Among ten million names, the chance that any two share a hash is three in a million.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.lib.stride_tricks import as_strided

from stylokit.arrays import Bools, Bytes, Ints, Keys
from stylokit.compiled import compiled

PADDING = 8
"""Spare bytes that follow the last span of a buffer, since hashing reads eight at a time."""

MASKS = np.array([(1 << 8 * n) - 1 for n in range(9)], np.uint64)
"""Entry n keeps the first n bytes of an octet."""


@compiled(inline="always")
def octets(buffer: Bytes) -> Keys:
    """Return a view whose element i is the eight bytes from i on."""
    return as_strided(buffer[:8].view(np.uint64), (len(buffer) - 7,), (1,))


@dataclass(frozen=True, eq=False)
class Items:
    """A sequence of names: item i is `buffer[starts[i]:ends[i]]`, and `keys[i]` is its hash."""

    buffer: Bytes
    starts: Ints
    ends: Ints
    keys: Keys

    @classmethod
    def spanning(cls, buffer: Bytes, starts: Ints, ends: Ints) -> Self:
        """Return the items at these spans of a padded buffer."""
        return cls(buffer, starts, ends, _hash(buffer, starts, ends))

    @classmethod
    def runs(cls, buffer: Bytes, starts: Ints, ends: Ints, lengths: Sequence[int]) -> Self:
        """Return every run of so many successive spans, for each length in turn."""
        spans = [(starts[: 1 - n or None], ends[n - 1 :]) for n in lengths]
        if len(spans) == 1:  # a novel's spans are too long to copy for nothing
            return cls.spanning(buffer, *spans[0])
        return cls.spanning(buffer, *map(np.concatenate, zip(*spans, strict=True)))

    @classmethod
    def named(cls, names: Iterable[str]) -> Self:
        """Return the items with these names."""
        encoded = [name.encode() for name in names]
        lengths = np.fromiter(map(len, encoded), np.int64, len(encoded))
        buffer = np.frombuffer(bytearray().join([*encoded, bytes(PADDING)]), np.uint8)
        return cls.spanning(buffer, lengths.cumsum() - lengths, lengths.cumsum())

    def __len__(self) -> int:
        return len(self.keys)

    def __getitem__(self, i: int) -> str:
        return self.buffer[self.starts[i] : self.ends[i]].tobytes().decode()

    def __iter__(self) -> Iterator[str]:
        view = self.buffer.data
        spans = zip(self.starts.tolist(), self.ends.tolist(), strict=True)
        return (str(view[start:end], "utf-8") for start, end in spans)

    def take(self, chosen: Ints | Bools) -> "Items":
        """Return the chosen items, which share this buffer."""
        return Items(self.buffer, self.starts[chosen], self.ends[chosen], self.keys[chosen])


@compiled()
def _hash(buffer: Bytes, starts: Ints, ends: Ints) -> Keys:
    keys, source, eight = np.empty(len(starts), np.uint64), octets(buffer), np.uint64(8)
    for i in range(len(starts)):
        at, left = np.uint64(starts[i]), np.uint64(ends[i] - starts[i])
        key = left * np.uint64(0x9E3779B97F4A7C15)
        while True:
            key = (key ^ (source[at] & MASKS[min(left, eight)])) * np.uint64(0xBF58476D1CE4E5B9)
            key = (key ^ (key >> np.uint64(32))) * np.uint64(0x94D049BB133111EB)
            key ^= key >> np.uint64(29)
            if left <= eight:
                break
            at, left = at + eight, left - eight
        keys[i] = key
    return keys
