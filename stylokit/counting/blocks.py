"""The counts of a few works as plain arrays: the unit that is cached and sent between workers."""

from collections.abc import Iterable, Sequence

import numpy as np
from scipy.sparse import csr_array

from stylokit.arrays import Floats, Ints
from stylokit.data.counts import ROW, Counts
from stylokit.runtime.cache import Arrays
from stylokit.text.index import Index
from stylokit.text.items import Items
from stylokit.text.tally import Tally


def pack(tallies: Iterable[Tally], rows: Sequence[tuple[int, int, int]]) -> Arrays:
    """Return a block. Each row is a work's place in the block, a first word and a length."""
    index = Index()
    columns, totals = zip(*(index.count(t.occurrences, t.weights) for t in tallies), strict=True)
    items = index.items
    return {
        "buffer": items.buffer.copy(),  # without the spare room
        "lengths": _narrow(items.ends - items.starts),
        "columns": np.concatenate(columns),
        "values": _narrow(np.concatenate(totals)),
        "sizes": np.array([len(row) for row in columns]),
        "rows": np.array(rows),
    }


def merge(blocks: Sequence[Arrays], dates: Floats) -> Counts:
    """Return the counts of all the blocks, in order. `dates` has an entry for each work."""
    index, lengths = Index(), [len(block["columns"]) for block in blocks]
    columns = np.empty(sum(lengths), np.int32)
    for block, own in zip(blocks, np.split(columns, np.cumsum(lengths)[:-1]), strict=True):
        own[:] = index.add(_items(block)).take(block["columns"])
    values = np.concatenate([b["values"] for b in blocks], dtype=float)
    sizes, spans = (np.concatenate([b[key] for b in blocks]) for key in ("sizes", "rows"))
    bounds = np.append(0, sizes.cumsum())
    bounds = bounds.astype(np.int32 if bounds[-1] < 2**31 else np.int64)
    matrix = csr_array((values, columns, bounds), (len(sizes), len(index)))

    firsts = np.cumsum([0, *(b["rows"][-1, 0] + 1 for b in blocks)])[:-1]
    rows = np.zeros(len(sizes), ROW).view(np.recarray)
    rows.work = spans[:, 0] + np.repeat(firsts, [len(b["sizes"]) for b in blocks])
    rows.start, rows.words, rows.date = spans[:, 1], spans[:, 2], dates[rows.work]
    return Counts(matrix, index.items, matrix.sum(axis=1), rows)


def _items(block: Arrays) -> Items:
    ends = block["lengths"].cumsum(dtype=np.int64)
    return Items.spanning(block["buffer"], ends - block["lengths"], ends)


def _narrow(values: Floats | Ints) -> Floats | Ints:
    """Return the values in the smallest type that holds them exactly."""
    top = int(values.max(initial=0))
    small = values.astype(np.min_scalar_type(top)) if top < 2**32 else values
    return small if (small == values).all() else values
