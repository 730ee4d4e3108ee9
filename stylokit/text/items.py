"""Names of counted things, held as spans of one UTF-8 buffer and told apart by 64-bit hashes.

A library has millions of distinct n-grams, and only the few that are shown need to be strings.
Among ten million names, the chance that any two share a hash is three in a million.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from stylokit.arrays import Bools, Bytes, Ints, Keys
from stylokit.compiled import compiled

PADDING = 8
"""Spare bytes that follow the last span of a buffer, since hashing reads eight at a time."""

MASKS = np.array([(1 << 8 * n) - 1 for n in range(9)], np.uint64)
"""Entry n keeps the first n bytes of an octet."""


def octets(buffer: Bytes) -> Keys:
    """Return a view whose element i is the eight bytes from i on."""
    return np.ndarray(len(buffer) - 7, "<u8", buffer.data, strides=(1,))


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
        return cls(buffer, starts, ends, _hash(octets(buffer), starts, ends))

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

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        """Return all the parts, one after another."""
        offsets = np.cumsum([0, *(len(part.buffer) for part in parts)])[:-1]
        shift = np.repeat(offsets, [len(part) for part in parts])
        return cls(
            np.concatenate([part.buffer for part in parts]),
            np.concatenate([part.starts for part in parts]) + shift,
            np.concatenate([part.ends for part in parts]) + shift,
            np.concatenate([part.keys for part in parts]),
        )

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

    def compact(self) -> "Items":
        """Return the same items in a buffer that holds nothing else."""
        lengths = self.ends - self.starts
        ends = lengths.cumsum()
        buffer = np.zeros(lengths.sum() + PADDING, np.uint8)
        _gather(octets(self.buffer), self.starts, self.ends, octets(buffer))
        return Items(buffer, ends - lengths, ends, self.keys)

    def distinct(self) -> tuple["Items", Ints]:
        """Return each item once, in order of first use, and where each of these went."""
        firsts, places = _group(self.keys)
        return self.take(firsts), places

    def find(self, wanted: "Items") -> Ints:
        """Return the place of each wanted item here, or -1. The wanted must be distinct."""
        found = np.full(len(wanted), -1)
        _look_up(wanted.keys, self.keys, found)
        return found


@compiled()
def _hash(octets: Keys, starts: Ints, ends: Ints) -> Keys:
    keys = np.empty(len(starts), np.uint64)
    for i in range(len(starts)):
        at, left = starts[i], ends[i] - starts[i]
        key = np.uint64(left) * np.uint64(0x9E3779B97F4A7C15)
        while True:
            key = (key ^ (octets[at] & MASKS[min(left, 8)])) * np.uint64(0xBF58476D1CE4E5B9)
            key = (key ^ (key >> np.uint64(32))) * np.uint64(0x94D049BB133111EB)
            key ^= key >> np.uint64(29)
            if left <= 8:
                break
            at, left = at + 8, left - 8
        keys[i] = key
    return keys


@compiled(inline="always")
def _slot(table: Ints, seen: Keys, key: np.uint64) -> np.uint64:
    """Return the slot of an open-addressing table that holds the key's index, or is free."""
    mask = np.uint64(len(table) - 1)
    slot = key & mask
    while table[slot] >= 0 and seen[table[slot]] != key:
        slot = (slot + np.uint64(1)) & mask
    return slot


@compiled()
def _table(seen: Keys, room: int) -> Ints:
    size = 16
    while size < 4 * room:
        size *= 2
    table = np.empty(size, np.int32)
    table[:] = -1
    for i in range(len(seen)):
        table[_slot(table, seen, seen[i])] = i
    return table


@compiled()
def _group(keys: Keys) -> tuple[Ints, Ints]:
    n = len(keys)
    seen, firsts, places = np.empty(n, np.uint64), np.empty(n, np.int64), np.empty(n, np.int32)
    i = size = 0
    while i < n:
        # The table grows with the distinct keys, so that it stays in the processor's cache.
        room = min(n, max(16_384, 4 * size))
        table = _table(seen[:size], room)
        while i < n and size < 2 * room:
            slot = _slot(table, seen, keys[i])
            if table[slot] < 0:
                table[slot], seen[size], firsts[size] = size, keys[i], i
                size += 1
            places[i] = table[slot]
            i += 1
    return firsts[:size], places


@compiled()
def _look_up(wanted: Keys, keys: Keys, found: Ints) -> None:
    table = _table(wanted, len(wanted))
    for i in range(len(keys)):
        place = table[_slot(table, wanted, keys[i])]
        if place >= 0:
            found[place] = i


@compiled()
def _gather(octets: Keys, starts: Ints, ends: Ints, out: Keys) -> None:
    size = 0
    for i in range(len(starts)):
        for at in range(starts[i], ends[i], 8):
            taken = min(ends[i] - at, 8)
            out[size] = octets[at] & MASKS[taken]
            size += taken
