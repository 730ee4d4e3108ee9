"""Joining a text and its sentences, so that a sample of the one has the right ones of the other."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TypeAlias

import numpy as np

from stylokit.arrays import Ints
from stylokit.counting.chunks import middles, unpack
from stylokit.data.document import Document
from stylokit.data.syntax import Sentence
from stylokit.runtime.cache import Arrays
from stylokit.text.characters import code_points

Parses: TypeAlias = list[tuple[Ints, Arrays]]
"""A work's chunks: the spans of the passages of each, and what the parser made of them."""


@dataclass(frozen=True)
class Parsed(Document):
    """A document that knows the word at the middle of each of its sentences."""

    places: Ints = field(kw_only=True, compare=False)

    def part(self, start: int, stop: int) -> Document:
        """Return words `start` to `stop` with the sentences whose middle is there, or the next."""
        if (plain := super().part(start, stop)) is self or not self.sentences:
            return plain
        first, last = np.searchsorted(self.places, [start, stop]).tolist()
        first = min(first, len(self.places) - 1)
        kept = slice(first, max(last, first + 1))
        return Parsed(plain.text, self.sentences[kept], places=self.places[kept] - start)


def from_parser(document: Document, parses: Parses) -> Parsed:
    """Return a document with a parser's sentences."""
    found, offsets = [], []
    for spans, chunk in parses:
        bounds = spans.tolist()
        for place, middle, sentence in unpack(chunk):
            start, stop = bounds[place]
            found.append(sentence)
            offsets.append(int(start + middle * (stop - start)))
    return _placed(document, found, np.array(offsets, int))


def from_treebank(document: Document) -> Parsed:
    """Return a document whose own sentences are placed in its text."""
    found, visible = document.sentences or (), np.flatnonzero(code_points(document.text) > 32)
    ranks = (np.array(middles(found)) * (len(visible) - 1)).astype(int)
    return _placed(document, found, visible[ranks])


def _placed(document: Document, found: Sequence[Sentence], offsets: Ints) -> Parsed:
    order = np.argsort(offsets, kind="stable")
    places = np.searchsorted(document.words.positions[1:], offsets[order], side="right")
    parsed = Parsed(document.text, tuple(found[i] for i in order), places=places)
    vars(parsed)["words"] = document.words  # the text is the same, so it is not tokenised again
    return parsed
