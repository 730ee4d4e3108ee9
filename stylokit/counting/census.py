"""Counting a corpus: each work is read once, for all the features that are asked for."""

from collections.abc import Iterator, Sequence
from dataclasses import astuple, dataclass
from functools import partial

import numpy as np

from stylokit.arrays import Ints, Keys
from stylokit.contracts.component import Component
from stylokit.contracts.feature import Feature
from stylokit.corpus.corpus import Corpus
from stylokit.corpus.source import Source
from stylokit.counting import blocks, copies
from stylokit.counting.reading import Reading
from stylokit.counting.samples import Cut
from stylokit.data.counts import Counts
from stylokit.data.document import Document
from stylokit.errors import InputError
from stylokit.registry.named import label
from stylokit.runtime import cache, workers
from stylokit.runtime.cache import Arrays
from stylokit.text.tally import Tally

BATCH_BYTES = 2_000_000
BATCH_WORKS = 500


@dataclass(frozen=True)
class Request:
    """A feature to count, in whole works or in samples."""

    feature: Feature
    cut: Cut | None = None

    def key(self) -> str:
        """Return what the counts depend on, which is not the choice of vocabulary."""
        return cache.key(identity(self.feature, {"size", "works"}), self.cut and astuple(self.cut))


@dataclass(frozen=True, eq=False)
class Census:
    """Every item's counts for each request, and each work's length and sketch."""

    counts: list[Counts]
    words: Ints
    sketches: list[Keys]  # see `copies`


def count(corpus: Corpus, requests: Sequence[Request], reading: Reading) -> Census:
    """Count a corpus, or raise one `InputError` that lists every work that cannot be read.

    A count table stands for any feature, but cannot be cut into samples.
    """
    if (table := corpus.table) is not None:
        if any(request.cut for request in requests):
            raise InputError(
                f"{corpus.name}: a count table cannot be cut into samples. Give texts."
            )
        sketches = [copies.row_sketch(row) for row in table.dense()]
        return Census([table] * len(requests), table.rows.words, sketches)

    keys = [request.key() for request in requests]
    wanted = {_SURVEY: None, **dict(zip(keys, requests, strict=True))}
    batches = list(_batches([work.source for work in corpus.works if work.source]))
    found = _fetch(batches, wanted, reading)
    dates = np.array([work.date for work in corpus.works], float)
    merged = {key: blocks.merge([batch.pop(key) for batch in found], dates) for key in set(keys)}
    words, sizes, marks = (
        np.concatenate([batch[_SURVEY][name] for batch in found])
        for name in ("words", "sizes", "marks")
    )
    return Census([merged[key] for key in keys], words, np.split(marks, sizes.cumsum()[:-1]))


def identity(component: Component | None, ignored: set[str] | None = None) -> object:
    """Return plain data that changes with a component's code and parameters."""
    if component is None:
        return None
    kind, parameters = type(component), component.model_dump(mode="json", exclude=ignored)
    return kind.__module__, kind.__qualname__, cache.code_stamp(kind), parameters


_SURVEY = "survey"
_Wanted = dict[str, Request | None]


def _batches(sources: Sequence[Source]) -> Iterator[list[Source]]:
    batch: list[Source] = []
    size = 0
    for source in sources:
        batch.append(source)
        size += source.size
        if size >= BATCH_BYTES or len(batch) == BATCH_WORKS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def _fetch(
    batches: list[list[Source]], wanted: _Wanted, reading: Reading
) -> list[dict[str, Arrays]]:
    """Return each batch's blocks, counting those that the cache lacks."""
    names = [_batch_key(batch, reading) if cache.enabled() else "" for batch in batches]
    found = [
        {key: block for key in wanted if (block := cache.load("counts", cache.key(name, key)))}
        for name in names
    ]
    lacking = [i for i, have in enumerate(found) if len(have) < len(wanted)]
    tasks = (
        ([s.loaded() for s in batches[i]], {k: r for k, r in wanted.items() if k not in found[i]})
        for i in lacking
    )
    task = partial(_count_batch, typography=reading.typography == "keep")
    results = workers.map(task, tasks, "Counting", len(lacking))
    problems: list[str] = []
    for i, (new, unread) in zip(lacking, results, strict=True):
        problems += unread
        found[i] |= new
        for key, block in new.items():
            cache.store("counts", cache.key(names[i], key), block)
    if problems:
        raise InputError(*problems)
    return found


def _batch_key(batch: list[Source], reading: Reading) -> str:
    readers = {id(source.reader): source.reader for source in batch}
    stamps = {key: identity(reader) for key, reader in readers.items()}
    contents = [(source.digest, stamps[id(source.reader)]) for source in batch]
    return cache.key(cache.code_stamp(Document), reading.typography, contents)


def _count_batch(
    task: tuple[list[Source], _Wanted], typography: bool
) -> tuple[dict[str, Arrays], list[str]]:
    sources, wanted = task
    documents, problems = [], []
    for source in sources:
        try:
            documents.append(source.read(typography))
        except InputError as error:
            problems.append(str(error))
    if problems:
        return {}, problems
    samples: dict[Cut | None, list[tuple[tuple[int, int, int], Document]]] = {}
    counted = {}
    for key, request in wanted.items():
        if request is None:
            counted[key] = _survey(documents)
            continue
        if request.cut not in samples:
            samples[request.cut] = list(_samples(documents, request.cut))
        rows, parts = zip(*samples[request.cut], strict=True)
        counted[key] = blocks.pack([tally(request.feature, part) for part in parts], rows)
    return counted, []


def tally(feature: Feature, document: Document) -> Tally:
    """Count one document, and refuse values that are not counts."""
    counted = Tally.from_mapping(feature.count(document))
    if not (np.isfinite(counted.counts) & (counted.counts > 0)).all():
        raise ValueError(f"the feature {label(feature)} gave a negative or infinite count")
    return counted


def _samples(
    documents: list[Document], cut: Cut | None
) -> Iterator[tuple[tuple[int, int, int], Document]]:
    for work, document in enumerate(documents):
        length = len(document.words)
        for start, stop in cut.spans(length) if cut else [(0, length)]:
            yield (work, start, stop - start), document.part(start, stop)


def _survey(documents: list[Document]) -> Arrays:
    sketches = [copies.sketch(document.words.items.keys) for document in documents]
    return {
        "words": np.array([len(document.words) for document in documents]),
        "sizes": np.array([len(marks) for marks in sketches]),
        "marks": np.concatenate(sketches),
    }
