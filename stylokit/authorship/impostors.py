"""Impostors: texts by other people, which together stand for "someone else"."""

from dataclasses import replace

import numpy as np

from stylokit.arrays import Ints
from stylokit.corpus.corpus import Corpus
from stylokit.errors import InputError, some

SOMEONE_ELSE = "(someone else)"


def join(known: Corpus, impostors: Corpus) -> Corpus:
    """Return the known works followed by the impostors'."""
    if known.table is not None or impostors.table is not None:
        raise InputError("impostors: they and the known works must be texts, not count tables")
    if both := {work.author for work in known.works} & {work.author for work in impostors.works}:
        names = some(sorted(map(str, both)))
        raise InputError(f"{impostors.name}: a candidate cannot be an impostor too: {names}")
    return replace(known, works=known.works + impostors.works)


def by_hand(families: Ints, impostors: Corpus) -> Ints:
    """Make each impostor's works one family, so that a held-out impostor is a true stranger.

    `families` covers the joined corpus.
    """
    own, theirs = np.split(families, [-len(impostors)])
    if copied := [w.id for w, f in zip(impostors.works, theirs, strict=True) if f in own]:
        raise InputError(f"{impostors.name}: copies of known works: {some(copied)}")
    merged, first = families.copy(), dict[str, int]()
    for place, work in enumerate(impostors.works, len(own)):
        if work.author:
            merged[merged == merged[place]] = merged[first.setdefault(work.author, place)]
    return merged
