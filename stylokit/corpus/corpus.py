"""A corpus: works with their metadata. Texts stay on disk until they are counted."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

import numpy as np

from stylokit.corpus.source import Source
from stylokit.data.counts import Counts


@dataclass(frozen=True)
class Work:
    """One document of a corpus."""

    id: str
    source: Source | None = None  # None in a count table
    author: str | None = None
    title: str | None = None
    date: float | None = None  # in years
    metadata: Mapping[str, str] = field(default_factory=dict)  # every column, in lower case


@dataclass(frozen=True, eq=False)
class Corpus:
    """Works in order of time, as far as that is known."""

    name: str  # for messages
    works: tuple[Work, ...]
    table: Counts | None = None  # a row for each work, where the corpus is a count table
    disorder: str | None = None  # why the order cannot be taken for time, if it cannot
    tables: tuple[Path, ...] = ()  # the metadata and count files that were read

    def __len__(self) -> int:
        return len(self.works)

    def take(self, chosen: Sequence[int]) -> "Corpus":
        """Return the chosen works."""
        table = self.table
        if table is not None:
            table = table.take(np.array(chosen, int))
            table.rows.work = np.arange(len(chosen))
        return replace(self, works=tuple(self.works[i] for i in chosen), table=table)
