"""Counting a few works: the task of one worker."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import astuple, dataclass
from typing import TypeAlias

import numpy as np

from stylokit.contracts.feature import Feature
from stylokit.corpus.source import Source
from stylokit.counting import blocks, copies
from stylokit.counting.identity import identity
from stylokit.counting.parsed import Parses, from_parser, from_treebank
from stylokit.counting.samples import Cut
from stylokit.data.document import Document
from stylokit.data.syntax import Layer
from stylokit.errors import InputError
from stylokit.registry.named import label
from stylokit.runtime import cache
from stylokit.runtime.cache import Arrays
from stylokit.text.tally import Tally


@dataclass(frozen=True)
class Request:
    """A feature to count, in whole works or in samples."""

    feature: Feature
    cut: Cut | None = None

    def key(self) -> str:
        """Return what the counts depend on, which is not the choice of vocabulary."""
        return cache.key(identity(self.feature, {"size", "works"}), self.cut and astuple(self.cut))


@dataclass(frozen=True, eq=False)
class Batch:
    """Some works, the blocks to make of them by key, and each one's parses, if it has any."""

    sources: list[Source]
    wanted: dict[str, "Wanted"]
    parses: list[Parses]


Wanted: TypeAlias = Request | Callable[[Batch, Sequence[Document]], Arrays]


def count_batch(batch: Batch, typography: bool) -> tuple[dict[str, Arrays], list[str]]:
    """Return the blocks, or else why some works cannot be counted."""
    requests = [wanted for wanted in batch.wanted.values() if isinstance(wanted, Request)]
    needs = {request.feature.needs for request in requests if request.feature.needs}
    documents, problems = [], []
    for source, parses in zip(batch.sources, batch.parses, strict=True):
        try:
            document = source.read(typography)
            if needs:
                document = _parsed(source, document, parses, needs)
            documents.append(document)
        except InputError as error:
            problems.append(str(error))
    if problems:
        return {}, problems
    samples: dict[Cut | None, list[tuple[tuple[int, int, int], Document]]] = {}
    counted = {}
    for key, wanted in batch.wanted.items():
        if not isinstance(wanted, Request):
            counted[key] = wanted(batch, documents)
            continue
        if wanted.cut not in samples:
            samples[wanted.cut] = list(_samples(documents, wanted.cut))
        rows, parts = zip(*samples[wanted.cut], strict=True)
        counted[key] = blocks.pack((tally(wanted.feature, part) for part in parts), rows)
    return counted, []


def tally(feature: Feature, document: Document) -> Tally:
    """Count one document, and refuse values that are not counts."""
    counted = Tally.from_mapping(feature.count(document))
    weights = counted.weights
    if weights is not None and not (np.isfinite(weights) & (weights > 0)).all():
        raise ValueError(f"the feature {label(feature)} gave a negative or infinite count")
    return counted


def survey(batch: Batch, documents: Sequence[Document]) -> Arrays:
    """Return each work's length and sketch."""
    sketches = [copies.sketch(document.words.items.keys) for document in documents]
    return {
        "words": np.array([len(document.words) for document in documents]),
        "sizes": np.array([len(marks) for marks in sketches]),
        "marks": np.concatenate(sketches),
    }


def outcomes(batch: Batch, documents: Sequence[Document]) -> Arrays:
    """Return how many sentences of each work were parsed, overlong and failed, and an error."""
    errors = [chunk["error"] for parses in batch.parses for _, chunk in parses]
    totals = [sum(chunk["outcomes"] for _, chunk in parses) for parses in batch.parses]
    return {"outcomes": np.array(totals), "error": np.concatenate(errors)[:1]}


def _parsed(source: Source, document: Document, parses: Parses, needs: set[Layer]) -> Document:
    parsed = from_parser(document, parses) if parses else from_treebank(document)
    if not parsed.sentences:
        errors = (f"the parser failed: {e}" for _, chunk in parses for e in chunk["error"])
        cause = next(errors, "all are longer than the parser's `longest`")
        raise InputError(f"{source.name}: no sentence could be parsed, as {cause}")
    for number, sentence in enumerate(parsed.sentences, 1):
        if lacking := [layer for layer in needs if not sentence.has(layer)]:
            raise InputError(f"{source.name}: sentence {number} has no {min(lacking)}")
    return parsed


def _samples(
    documents: list[Document], cut: Cut | None
) -> Iterator[tuple[tuple[int, int, int], Document]]:
    for work, document in enumerate(documents):
        length = len(document.words)
        for start, stop in cut.spans(length) if cut else [(0, length)]:
            yield (work, start, stop - start), document.part(start, stop)
