"""Finding works that are copies, other editions or excerpts of each other.

A work's sketch is a hash of all its words, then one in 32 of the hashes of its runs of eight
words. Two works are copies if their words are the same, or if at least half of the shorter
one's runs, and at least four, are also in the other.
"""

import hashlib
from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_array

from stylokit.arrays import Floats, Ints, Keys
from stylokit.compiled import compiled

RUN = 8
FEWEST_SHARED = 4
BOILERPLATE = 100
"""A run that is in more works than this says nothing about any two of them."""


def sketch(words: Keys) -> Keys:
    """Return the sketch of a work from the hashes of its words."""
    marks = _marks(words)
    runs = np.sort(marks[1:])
    return np.concatenate([marks[:1], runs[:1], runs[1:][runs[1:] > runs[:-1]]])


@compiled()
def _marks(words: Keys) -> Keys:
    marks, n = np.empty(len(words) + 1, np.uint64), 1
    whole = run = np.uint64(0)
    for i, word in enumerate(words):
        whole = whole * np.uint64(0x9E3779B97F4A7C15) + word
        run = (run << np.uint64(64 // RUN)) + word  # a word is shifted out after RUN steps
        if i >= RUN - 1 and run >> np.uint64(59) == 0:
            marks[n] = run
            n += 1
    marks[0] = whole
    return marks[:n]


def row_sketch(row: Floats) -> Keys:
    """Return the sketch of a count table's row, which only an equal row matches."""
    return np.frombuffer(hashlib.blake2b(row.tobytes(), digest_size=8).digest(), np.uint64)


def _pairs(sketches: Sequence[Keys]) -> tuple[Ints, Ints]:
    """Return pairs of copies as an earlier place and a later one, the fullest matches first."""
    places = np.arange(len(sketches))
    _, firsts, same = np.unique([s[0] for s in sketches], return_index=True, return_inverse=True)
    repeats = places[firsts[same] != places]

    runs = [sketches[i][1:] for i in np.sort(firsts)]
    sizes, marks = np.array([len(own) for own in runs]), np.concatenate(runs)
    order = np.argsort(marks)
    columns = np.append(0, np.cumsum(np.diff(marks[order]) > 0))[: len(marks)]
    uses = np.bincount(columns)[columns]
    telling = (uses > 1) & (uses <= BOILERPLATE)
    owners = np.repeat(np.arange(len(runs)), sizes)[order[telling]]
    has = csr_array((np.ones(len(owners)), (owners, columns[telling])), (len(runs), len(marks)))
    shared = (has @ has.T).tocoo()
    enough = np.maximum(FEWEST_SHARED, np.minimum(sizes[shared.row], sizes[shared.col]) / 2)
    best = np.argsort(-shared.data, kind="stable")
    best = best[((shared.data >= enough) & (shared.row < shared.col))[best]]
    earlier, later = np.sort(firsts)[[shared.row[best], shared.col[best]]]
    return np.append(firsts[same][repeats], earlier), np.append(repeats, later)


def families(sketches: Sequence[Keys], wholes: Ints | None = None) -> Ints:
    """Number the works from 0 so that only copies, and the parts of one whole, share a number."""
    wholes = np.arange(len(sketches)) if wholes is None else wholes
    earlier, later = (wholes[places] for places in _pairs(sketches))
    if not len(earlier):
        return wholes
    from scipy.sparse.csgraph import connected_components

    links = csr_array((np.ones(len(earlier)), (earlier, later)), (wholes.max() + 1,) * 2)
    return np.asarray(connected_components(links, directed=False)[1][wholes])


def originals(texts: Sequence[Keys], known: Sequence[Keys]) -> list[int | None]:
    """Return, for each text, the known work that it is a copy of, if any."""
    every = [*known, *texts]
    found: dict[np.uint64, int] = {}  # by the hash of all the words, which equal texts share
    for earlier, later in zip(*_pairs(every), strict=True):
        if earlier < len(known) <= later:
            found.setdefault(every[later][0], int(earlier))
    return [found.get(marks[0]) for marks in texts]
