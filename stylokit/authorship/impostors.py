"""Impostors: texts by other people, the likeliest of whom stands for "someone else"."""

from dataclasses import replace
from pathlib import Path

import numpy as np

from stylokit.authorship.panel import Library
from stylokit.corpus.corpus import Corpus
from stylokit.errors import InputError, some

SOMEONE_ELSE = "(someone else)"


def as_candidate(known: Corpus) -> Corpus:
    """Take works that name no author as one candidate's, who is named after their folder."""
    if any(work.author for work in known.works):
        return known
    author = Path(known.name).stem or "the candidate"
    return replace(known, works=tuple(replace(work, author=author) for work in known.works))


def join(known: Corpus, impostors: Corpus) -> Corpus:
    """Return the known works followed by the impostors'."""
    if known.table is not None or impostors.table is not None:
        raise InputError("impostors: they and the known works must be texts, not count tables")
    if both := {work.author for work in known.works} & {work.author for work in impostors.works}:
        names = some(sorted(map(str, both)))
        raise InputError(f"{impostors.name}: a candidate cannot be an impostor too: {names}")
    return replace(known, works=known.works + impostors.works)


def by_hand(library: Library, impostors: Corpus) -> Library:
    """Make each impostor, or each work without an author, one author and one family.

    A held-out impostor is then a true stranger. `library` covers the joined corpus.
    """
    own, theirs = np.split(library.families, [-len(impostors)])
    if copied := [w.id for w, f in zip(impostors.works, theirs, strict=True) if f in own]:
        raise InputError(f"{impostors.name}: copies of known works: {some(copied)}")
    families, authors, first = library.families.copy(), library.authors.copy(), dict[str, int]()
    for place, work in enumerate(impostors.works, len(own)):
        if work.author:
            families[families == families[place]] = families[first.setdefault(work.author, place)]
    authors[len(own) :] += np.unique(families[len(own) :], return_inverse=True)[1]
    return replace(library, authors=authors, families=families)
