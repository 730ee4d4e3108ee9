"""Counting a corpus: each work is read and parsed once, for all the features that are asked for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from stylokit.arrays import Ints, Keys
from stylokit.corpus.corpus import Corpus
from stylokit.corpus.source import Source
from stylokit.counting import blocks, copies
from stylokit.counting.batch import Batch, Request, Wanted, count_batch, outcomes, survey
from stylokit.counting.identity import identity
from stylokit.counting.pairing import check_pairing
from stylokit.counting.parsing import Parsing
from stylokit.counting.reading import Reading
from stylokit.data.counts import Counts
from stylokit.data.document import Document
from stylokit.errors import InputError
from stylokit.runtime import cache, stamps, workers
from stylokit.runtime.cache import Arrays

__all__ = ["Census", "Request", "count"]

BATCH_BYTES = 2_000_000
BATCH_WORKS = 500

_PARSED = "parsed "  # starts the key of each block that depends on the parser


@dataclass(frozen=True, eq=False)
class Census:
    """Every item's counts for each request, and each work's length and sketch."""

    counts: list[Counts]
    words: Ints
    sketches: list[Keys]  # see `copies`


def count(corpus: Corpus, requests: Sequence[Request], reading: Reading) -> Census:
    """Count a corpus, or raise one `InputError` that lists every work that cannot be read.

    A count table stands for the counts of whole works, and cannot be cut into samples.
    """
    check_pairing([corpus], [request.feature for request in requests], reading)
    if (table := corpus.table) is not None:
        if any(request.cut for request in requests):
            raise InputError(
                f"{corpus.name}: a count table cannot be cut into samples. Give texts."
            )
        sketches = [copies.row_sketch(row) for row in table.dense()]
        return Census([table] * len(requests), table.rows.words, sketches)

    parser = reading.parser if any(request.feature.needs for request in requests) else None
    parsing = Parsing(parser, reading) if parser else None
    parsed = _PARSED + parsing.key() if parsing else ""
    keys = [parsed * bool(request.feature.needs) + request.key() for request in requests]
    wanted: dict[str, Wanted] = {"survey": survey, **dict(zip(keys, requests, strict=True))}
    if parsing:
        wanted[parsed] = outcomes
    sources = [work.source for work in corpus.works if work.source]
    found = _fetch(list(_batches(sources)), wanted, reading, parsing)

    def joined(key: str, *names: str) -> list[Ints]:
        return [np.concatenate([batch[key][name] for batch in found]) for name in names]

    if parsing:
        parsing.report(corpus, *joined(parsed, "outcomes", "error"))
    dates = np.array([work.date for work in corpus.works], float)
    merged = {key: blocks.merge([batch.pop(key) for batch in found], dates) for key in set(keys)}
    words, sizes, marks = joined("survey", "words", "sizes", "marks")
    return Census([merged[key] for key in keys], words, np.split(marks, sizes.cumsum()[:-1]))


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
    batches: list[list[Source]],
    wanted: dict[str, Wanted],
    reading: Reading,
    parsing: Parsing | None,
) -> list[dict[str, Arrays]]:
    """Return each batch's blocks, counting those that the cache lacks."""
    names = [_batch_key(batch, reading) if cache.enabled() else "" for batch in batches]
    found = [
        {key: block for key in wanted if (block := cache.load("counts", cache.key(name, key)))}
        for name in names
    ]
    lacking = {
        i: {key: what for key, what in wanted.items() if key not in have}
        for i, have in enumerate(found)
        if len(have) < len(wanted)
    }
    if parsing:
        unparsed = (i for i in lacking if any(key.startswith(_PARSED) for key in lacking[i]))
        parsing.run([source for i in unparsed for source in batches[i]])
    tasks = (
        Batch(
            [source.loaded() for source in batches[i]],
            lacking[i],
            [parsing.parses(source) if parsing else [] for source in batches[i]],
        )
        for i in lacking
    )
    task = partial(count_batch, typography=reading.typography == "keep")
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
    identities = {key: identity(reader) for key, reader in readers.items()}
    contents = [(source.digest, identities[id(source.reader)]) for source in batch]
    return cache.key(stamps.code_stamp(Document), reading.typography, contents)
