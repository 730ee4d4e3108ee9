"""From a corpus to rows in order of time: its documents, or the slices and windows of one text."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import regex

from stylokit.arrays import Floats, Ints
from stylokit.config.changes import Changes
from stylokit.contracts.feature import Feature
from stylokit.corpus.corpus import Corpus
from stylokit.corpus.parts import is_chapter
from stylokit.corpus.select import column
from stylokit.counting.samples import Cut
from stylokit.counting.table import tabulate
from stylokit.data.counts import Counts
from stylokit.data.document import Document
from stylokit.errors import InputError, some
from stylokit.verdict.running import runs_on
from stylokit.verdict.series import Series

MOST_DOCUMENTS = 1000
MOST_CELLS = 10_000_000
SLICES, LEAST_SLICE = 600, 25
WINDOWS, LEAST_WINDOW = 40, 250
NOMINAL_WORDS = 20_000
"""The length of each document in a table of frequencies, which does not say."""


@dataclass(frozen=True, eq=False)
class Material:
    """The verdict reads `series`. The table and figures have `documents`, which pool its rows."""

    series: Series
    edges: Ints  # each document's first row in the series, then the number of rows
    counts: Counts  # a row for each document
    documents: list[dict[str, Any]]
    text: Document | None = None  # where the corpus is one text

    @property
    def unit(self) -> str:
        """What a document is."""
        return "window" if self.text else "chapter" if self.series.running else "document"

    @property
    def time(self) -> Floats:
        """The time of each document."""
        return np.array([document["time"] for document in self.documents], float)


def from_works(corpus: Corpus, feature: Feature, config: Changes) -> Material:
    """Return a series of whole documents."""
    if config.windows:
        raise InputError(
            f"windows: only one text is cut into windows, and {corpus.name} is not one"
        )
    if not 2 <= len(corpus) <= MOST_DOCUMENTS:
        raise InputError(
            f"{corpus.name}: give one text, or 2 to {MOST_DOCUMENTS:,} documents, "
            f"not {len(corpus):,}"
        )
    if corpus.disorder:
        raise InputError(f"{corpus.name}: {corpus.disorder}")
    time, covariates = _time(corpus, config), _covariates(corpus, config.covariates)
    counts = tabulate(corpus, feature, config, most_cells=MOST_CELLS)
    lengths = np.full(len(counts), NOMINAL_WORDS) if counts.relative else counts.rows.words
    dates = counts.rows.date
    dated = bool(np.ptp(dates) > 0)  # false if any is missing
    clocks = [time, dates] if dated and config.time == "order" else [time]
    series = Series(counts.rates(), np.maximum(lengths, 1.0), np.column_stack(clocks), covariates)
    running = given_as_chapters(corpus, config)
    if running is None:
        running = config.verdict == "calibrated" and not dated and runs_on(series)
    documents = [
        {"id": work.id, "title": work.title, "date": work.date, "time": at, "words": words}
        for work, at, words in zip(corpus.works, time.tolist(), _words(counts), strict=True)
    ]
    return Material(replace(series, running=running), np.arange(len(time) + 1), counts, documents)


def from_text(corpus: Corpus, feature: Feature, config: Changes) -> Material:
    """Return one text in thin slices, which place a change, pooled into windows for show."""
    if idle := config.altered("time", "covariates", "chapters"):
        raise InputError(*(f"{key}: has no meaning inside one text" for key in idle))
    [source] = [work.source for work in corpus.works if work.source]
    text = source.read(config.typography == "keep")
    words = len(text.words)
    windows = config.windows or min(max(words // LEAST_WINDOW, 2), WINDOWS)
    if words < windows * LEAST_SLICE:
        raise InputError(f"{corpus.name}: {words:,} words are too few for {windows} windows")
    slices = tabulate(corpus, feature, config, Cut(max(words // SLICES, LEAST_SLICE)), MOST_CELLS)
    n = len(slices)
    series = Series(
        slices.rates(),
        slices.rows.words * 1.0,
        np.arange(float(n))[:, None],
        np.empty((n, 0)),
        True,
    )
    edges = np.arange(windows + 1) * n // windows
    counts = slices.pool(np.repeat(np.arange(windows), np.diff(edges)))
    documents = [
        {"id": f"window {i}", "title": None, "date": None, "time": float(i), "words": length}
        for i, length in enumerate(_words(counts), 1)
    ]
    return Material(series, edges, counts, documents, text)


def _words(counts: Counts) -> list[int | None]:
    return [None] * len(counts) if counts.relative else list(counts.rows.words.tolist())


def given_as_chapters(corpus: Corpus, config: Changes) -> bool | None:
    """Return what the config or the names say, or None if they leave it to the counts."""
    if config.chapters is not None:
        return config.chapters
    return sum(map(is_chapter, corpus.works)) > len(corpus) / 2 or None


def _time(corpus: Corpus, config: Changes) -> Floats:
    if config.time == "order":
        return np.arange(1.0, len(corpus) + 1)
    if undated := [work.id for work in corpus.works if work.date is None]:
        raise InputError(f"time: there is no date for {some(undated)}. Give a year or date column.")
    dates = np.array([work.date for work in corpus.works], float)
    if not np.ptp(dates):
        raise InputError("time: all the documents have the same date")
    if early := [corpus.works[i + 1].id for i in np.flatnonzero(np.diff(dates) < 0)]:
        raise InputError(f"time: the dates go back at {some(early)}. Mend the dates or the order.")
    return dates


def _covariates(corpus: Corpus, names: tuple[str, ...]) -> Floats:
    """Return a column for a covariate of numbers, and one for each further value of any other."""
    columns = [np.empty((len(corpus), 0))]
    for name in names:
        cells = [cell.strip().casefold() for cell in column(corpus, name)]
        values, levels = np.unique(cells, return_inverse=True)
        numeric = all(regex.fullmatch(r"-?[0-9]+(\.[0-9]+)?", cell) for cell in values if cell)
        if len(values) == 1:
            raise InputError(f"covariates: every document has the same {name}")
        if numeric and all(values):
            numbers = np.array(cells, float)[:, None]
            columns.append((numbers - numbers.mean()) / (numbers.std() or 1))
        elif len(values) > len(corpus) / 2:
            raise InputError(
                f"covariates: {name} has {len(values)} values in {len(corpus)} documents. "
                "Give fewer groups, or a number for every document."
            )
        else:
            columns.append(np.eye(len(values))[levels, 1:])
    return np.hstack(columns)
