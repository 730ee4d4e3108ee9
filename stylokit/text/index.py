"""Numbering names in the order of their first use: a hash table that grows as it is fed."""

import numpy as np

from stylokit.arrays import Bytes, Floats, Ints, Keys
from stylokit.compiled import compiled
from stylokit.text.items import MASKS, PADDING, Items, octets

_SLOTS = 2  # for each name that there is room for
_BYTES = 16
_STRETCH = 512
_LARGE = 1 << 18  # from here on, spare room costs more than growing twice as often


class Index:
    """The distinct names among all that were added. It keeps its own copy of each."""

    def __init__(self, room: int = 0) -> None:
        self._size = 0
        self._keys, self._bounds = np.empty(0, np.uint64), np.zeros(1, np.int64)
        self._make_room(max(room, 256))
        self._buffer = np.zeros(_BYTES * len(self._keys), np.uint8)

    @staticmethod
    def of(items: Items) -> "Index":
        """Return the index of just these items."""
        index = Index(len(items))
        index.add(items)
        return index

    def __len__(self) -> int:
        return self._size

    @property
    def items(self) -> Items:
        """The names, each at its number."""
        bounds = self._bounds[: self._size + 1]
        buffer = self._buffer[: bounds[-1] + PADDING]
        return Items(buffer, bounds[:-1], bounds[1:], self._keys[: self._size])

    def add(self, items: Items) -> Ints:
        """Return each item's number."""
        numbers, done = np.empty(len(items), np.int32), np.int64(0)
        given = items.buffer, items.starts, items.ends, items.keys
        while True:
            own = self._table, self._keys, self._bounds, self._buffer
            done, self._size = _add(*given, numbers, done, *own, self._size)
            if done == len(numbers):
                return numbers
            if self._size == len(self._keys):
                self._make_room(self._size * (4 if self._size < _LARGE else 2))
            else:
                self._buffer = _longer(self._buffer, 4 * len(self._buffer))

    def count(self, items: Items, weights: Floats | None) -> tuple[Ints, Floats]:
        """Add the items. Return their distinct numbers, and each one's total positive weight."""
        return _total(self.add(items), weights, self._sums)

    def places_in(self, items: Items) -> Ints:
        """Return where each of these names is among the items, or -1."""
        return _places(items.keys, self._table, self._keys[: self._size])

    def _make_room(self, names: int) -> None:
        # The table grows with the distinct names, so that it stays in the processor's cache.
        room = 1 << (names - 1).bit_length()
        self._keys, self._bounds = _longer(self._keys, room), _longer(self._bounds, room + 1)
        self._table, self._sums = np.full(_SLOTS * room, -1, np.int32), np.zeros(room)
        _enter(self._table, self._keys[: self._size])


def _longer(array: np.ndarray, length: int) -> np.ndarray:
    longer = np.zeros(length, array.dtype)  # only the pages that are written cost anything
    longer[: len(array)] = array
    return longer


@compiled(inline="always")
def _slot(table: Ints, known: Keys, key: np.uint64) -> np.uint64:
    """Return the slot of an open-addressing table that holds the key's number, or is free."""
    mask = np.uint64(len(table) - 1)
    slot = key & mask
    while table[slot] >= 0 and known[np.uint64(table[slot])] != key:
        slot = (slot + np.uint64(1)) & mask
    return slot


@compiled()
def _enter(table: Ints, known: Keys) -> None:
    for number, key in enumerate(known):
        table[_slot(table, known, key)] = number


@compiled()
def _add(
    source: Bytes,
    starts: Ints,
    ends: Ints,
    keys: Keys,
    numbers: Ints,
    done: np.int64,
    table: Ints,
    known: Keys,
    bounds: Ints,
    buffer: Bytes,
    size: int,
) -> tuple[np.int64, int]:
    """Number the items from `done` on while there is room. Return the new `done` and `size`."""
    read, write = octets(source), octets(buffer)
    mask, missed = np.uint64(len(table) - 1), np.empty(_STRETCH, np.uint64)
    for first in range(done, len(keys), _STRETCH):
        # A first try with no branch lets the processor fetch many slots at once.
        misses = np.uint64(0)
        for i in range(np.uint64(first), np.uint64(min(first + _STRETCH, len(keys)))):
            numbers[i] = number = table[keys[i] & mask]
            missed[misses] = i
            misses += np.uint64((number < 0) | (known[np.uint64(max(number, 0))] != keys[i]))
        for i in missed[:misses]:
            slot = _slot(table, known, keys[i])
            if table[slot] < 0:
                start, length = bounds[size], ends[i] - starts[i]
                if size == len(known) or start + length + PADDING > len(buffer):
                    return np.int64(i), size
                for k in range(0, length, 8):
                    octet = read[np.uint64(starts[i] + k)] & MASKS[np.uint64(min(length - k, 8))]
                    write[np.uint64(start + k)] = octet
                table[slot], known[size], bounds[size + 1] = size, keys[i], start + length
                size += 1
            numbers[i] = table[slot]
    return np.int64(len(keys)), size


@compiled()
def _total(numbers: Ints, weights: Floats | None, sums: Floats) -> tuple[Ints, Floats]:
    """`sums` is all zeros, before and after. The distinct numbers gather at the front of
    `numbers`: the loop always writes, and then advances or not, which needs no branch."""
    size = np.uint64(0)
    for i in range(len(numbers)):
        numbers[size] = number = np.uint64(numbers[i])
        size += np.uint64(sums[number] == 0)
        sums[number] += 1 if weights is None else weights[i]
    distinct, totals = numbers[:size].copy(), np.empty(size)
    for i, number in enumerate(distinct):
        totals[i], sums[number] = sums[number], 0
    return distinct, totals


@compiled()
def _places(keys: Keys, table: Ints, known: Keys) -> Ints:
    found = np.full(len(known), -1)
    # Most keys are not known, and one look at their leading bits turns most of those away.
    likely = np.zeros(8 * len(table), np.bool_)
    mask, half = np.uint64(len(likely) - 1), np.uint64(32)
    for key in known:
        likely[key >> half & mask] = True
    for i, key in enumerate(keys):
        if likely[key >> half & mask]:
            number = table[_slot(table, known, key)]
            if number >= 0:
                found[number] = i
    return found
