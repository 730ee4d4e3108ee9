"""The counts of a few works as plain arrays: the unit that is cached and sent between workers."""

from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array

from stylokit.arrays import Floats
from stylokit.data.counts import ROW, Counts
from stylokit.runtime.cache import Arrays
from stylokit.text.items import Items
from stylokit.text.tally import Tally


def pack(tallies: Sequence[Tally], rows: Sequence[tuple[int, int, int]]) -> Arrays:
    """Return a block. Each row is a work's place in the block, a first word and a length."""
    items, columns = Items.joined([tally.names for tally in tallies]).distinct()
    items, values = items.compact(), np.concatenate([tally.counts for tally in tallies])
    small = values.astype(np.min_scalar_type(int(values.max(initial=0))))
    return {
        "buffer": items.buffer,
        "ends": items.ends,
        "columns": columns,
        "values": small if (small == values).all() else values,
        "sizes": np.array([len(tally) for tally in tallies]),
        "rows": np.array(rows),
    }


def merge(blocks: Sequence[Arrays], dates: Floats) -> Counts:
    """Return the counts of all the blocks, in order. `dates` has an entry for each work."""
    parts = [Items.spanning(b["buffer"], np.append(0, b["ends"])[:-1], b["ends"]) for b in blocks]
    items, places = Items.joined(parts).distinct()
    renumbered = np.split(places, np.cumsum([len(part) for part in parts])[:-1])
    pairs = zip(renumbered, blocks, strict=True)
    columns = np.concatenate([new.take(block["columns"]) for new, block in pairs])
    values = np.concatenate([b["values"] for b in blocks], dtype=float)
    sizes, spans = (np.concatenate([b[key] for b in blocks]) for key in ("sizes", "rows"))
    bounds = np.append(0, sizes.cumsum())
    bounds = bounds.astype(np.int32 if bounds[-1] < 2**31 else np.int64)
    matrix = csr_array((values, columns, bounds), (len(sizes), len(items)))

    firsts = np.cumsum([0, *(b["rows"][-1, 0] + 1 for b in blocks)])[:-1]
    rows = np.zeros(len(sizes), ROW).view(np.recarray)
    rows.work = spans[:, 0] + np.repeat(firsts, [len(b["sizes"]) for b in blocks])
    rows.start, rows.words, rows.date = spans[:, 1], spans[:, 2], dates[rows.work]
    return Counts(matrix, items.compact(), matrix.sum(axis=1), rows)
