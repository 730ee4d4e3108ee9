"""Parsing a corpus, once: each chunk is cached as it arrives, under its own words and the model."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import nullcontext
from dataclasses import dataclass, field
from functools import cached_property, partial
from typing import TypeAlias

import numpy as np

from stylokit.arrays import Ints
from stylokit.contracts.parser import Parser
from stylokit.corpus.corpus import Corpus
from stylokit.corpus.source import Source
from stylokit.counting import chunks
from stylokit.counting import passages as divide
from stylokit.counting.identity import identity
from stylokit.counting.parsed import Parses
from stylokit.counting.reading import Reading
from stylokit.errors import InputError, some
from stylokit.registry.named import label
from stylokit.runtime import cache, workers
from stylokit.runtime.cache import Arrays
from stylokit.runtime.progress import note

SHELF = "parses"

Plan: TypeAlias = list[tuple[str, Ints]]
"""A work's chunks: the key of each in the cache, and the spans of its passages."""


@dataclass
class Parsing:
    """One parser's work on one corpus. Call `run`, and then `parses` for each work."""

    parser: Parser
    reading: Reading
    _plans: dict[Source, Plan] = field(default_factory=dict)
    _held: dict[str, Arrays] = field(default_factory=dict)  # the chunks that are not on disk

    @cached_property
    def name(self) -> str:
        """What the parse of a passage depends on, which is neither stylokit nor the features."""
        model = self.parser.stamp() or identity(self.parser, {"sample"})
        return cache.key(chunks.FORMAT, type(self.parser).__qualname__, model, self.parser.longest)

    def key(self) -> str:
        """Return what a work's sentences depend on, apart from its text."""
        return cache.key(self.name, self.parser.sample, self.parser.sample and self.reading.seed)

    def run(self, sources: Sequence[Source]) -> None:
        """Parse what the cache lacks, but first raise if any work cannot be read."""
        task = partial(_plan, name=self.name, sample=self.parser.sample, seed=self.reading.seed)
        task = partial(task, typography=self.reading.typography == "keep")
        problems = []
        plans = workers.map(task, (source.loaded() for source in sources), "Reading", len(sources))
        for source, (plan, unread) in zip(sources, plans, strict=True):
            self._plans[source] = plan
            problems += unread
        if problems:
            raise InputError(*problems)
        owners = {key: (s, spans) for s in sources for key, spans in self._plans[s]}
        self._parse({key: owner for key, owner in owners.items() if not cache.load(SHELF, key)})

    def parses(self, source: Source) -> Parses:
        """Return a work's chunks, or none if it was not among those that were run."""
        plan = self._plans.get(source, [])
        return [(spans, self._chunk(key, source, spans)) for key, spans in plan]

    def report(self, corpus: Corpus, outcomes: Ints, errors: Iterable[object]) -> None:
        """Note the model and the losses. A work's row counts parsed, overlong and failed."""
        parser = self.parser
        sample = f", on a sample of {parser.sample:,} sentences a work" if parser.sample else ""
        note(f"Parsed by {parser.stamp() or label(parser)}{sample}.")
        overlong = f"were longer than {parser.longest} tokens"
        failed = f"made the parser fail, as with {next(iter(errors), '')},"
        for left, why in zip(outcomes.T[1:], (overlong, failed), strict=True):
            if left.any():
                worst = np.argsort(-left, kind="stable")[: np.count_nonzero(left)]
                where = some((f"{corpus.works[i].id} ({left[i]:,})" for i in worst), 5)
                share = f"{left.sum():,} of {outcomes.sum():,} sentences"
                note(f"{share} {why} and are left out: {where}.")

    def _chunk(self, key: str, source: Source, spans: Ints) -> Arrays:
        if chunk := self._held.get(key) or cache.load(SHELF, key):
            return chunk
        self._parse({key: (source, spans)})  # another run has trimmed the cache meanwhile
        return self._chunk(key, source, spans)

    def _parse(self, lacking: dict[str, tuple[Source, Ints]]) -> None:
        if not lacking:
            return

        def passages() -> Iterator[list[str]]:
            last, text = None, ""
            for source, spans in lacking.values():
                if source is not last:
                    last, text = source, source.read(self.reading.typography == "keep").text
                yield divide.lines(text, spans.tolist())

        parser = self.parser
        task = partial(chunks.parse_chunk, parser=parser, name=self.name, stamp=parser.stamp())
        alone = not getattr(self.reading, "scheduler", None) and parser.uses_gpu()
        with workers.using(1) if alone else nullcontext():
            results = workers.map(task, passages(), "Parsing", len(lacking))
            for key, chunk in zip(lacking, results, strict=True):
                parsed, _, failed = chunk["outcomes"]
                if parsed or not failed:  # where all fails, the fault is seldom the text's
                    cache.store(SHELF, key, chunk)
                if not cache.load(SHELF, key):
                    self._held[key] = chunk


def _plan(
    source: Source, name: str, sample: int | None, seed: int, typography: bool
) -> tuple[Plan, list[str]]:
    try:
        text = source.read(typography).text
    except InputError as error:
        return [], [str(error)]
    groups = divide.chunks(divide.passages(text, sample, seed))
    return [(cache.key(name, divide.lines(text, spans)), np.array(spans)) for spans in groups], []
