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


@compiled()
def sketch(words: Keys) -> Keys:
    """Return the sketch of a work from the hashes of its words."""
    marks, n = np.empty(len(words) + 1, np.uint64), 1
    whole = run = np.uint64(0)
    for i, word in enumerate(words):
        whole = whole * np.uint64(0x9E3779B97F4A7C15) + word
        run = (run << np.uint64(64 // RUN)) + word  # a word is shifted out after RUN steps
        if i >= RUN - 1 and run >> np.uint64(59) == 0:
            marks[n] = run
            n += 1
    marks[0] = whole
    return marks[:n].copy()


def row_sketch(row: Floats) -> Keys:
    """Return the sketch of a count table's row, which only an equal row matches."""
    return np.frombuffer(hashlib.blake2b(row.tobytes(), digest_size=8).digest(), np.uint64)


def _pairs(left: Sequence[Keys], right: Sequence[Keys]) -> tuple[Ints, Ints]:
    """Return the copies as places in `left` and in `right`, the fullest matches first."""
    sketches = [*left, *right]
    owners = np.repeat(np.arange(len(sketches)), [len(marks) for marks in sketches])
    _, marks, uses = np.unique(np.concatenate(sketches), return_inverse=True, return_counts=True)
    whole = np.append(True, np.diff(owners) > 0)
    has = csr_array((np.ones(len(marks)), (owners, marks))).sign()
    sizes = has.sum(axis=1) - 1
    worth = (uses <= 2 * BOILERPLATE).astype(float)
    worth[marks[whole]] = np.inf
    shared = (has[: len(left)].multiply(worth).tocsr() @ has[len(left) :].T).tocoo()
    shorter = np.minimum(sizes[shared.row], sizes[len(left) + shared.col])
    order = np.argsort(-shared.data, kind="stable")
    order = order[(shared.data >= np.maximum(FEWEST_SHARED, shorter / 2))[order]]
    return shared.row[order], shared.col[order]


def families(sketches: Sequence[Keys]) -> Ints:
    """Number the works from 0 so that copies, and only they, share a number."""
    one, other = _pairs(sketches, sketches)
    if (one == other).all():
        return np.arange(len(sketches))
    from scipy.sparse.csgraph import connected_components

    links = csr_array((np.ones(len(one)), (one, other)), (len(sketches),) * 2)
    return np.asarray(connected_components(links, directed=False)[1])


def originals(texts: Sequence[Keys], known: Sequence[Keys]) -> list[int | None]:
    """Return, for each text, the known work that it is a copy of, if any."""
    found: list[int | None] = [None] * len(texts)
    for text, work in reversed(list(zip(*_pairs(texts, known), strict=True))):
        found[text] = int(work)
    return found
