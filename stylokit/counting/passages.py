"""Dividing a text for a parser: into passages, a sample of them, and chunks of passages."""

import re
from collections.abc import Iterator, Sequence
from typing import TypeAlias

import numpy as np

Span: TypeAlias = tuple[int, int]
"""A half-open range of characters."""

PASSAGE = 3_000
"""A paragraph of more characters is parsed a sentence at a time."""
CHUNK = 20_000
"""The characters that are parsed and cached together, and so the most that a stop can lose."""

_PARAGRAPH = re.compile(r"\S.*(?:\n[^\S\n]*\S.*)*")
_END = re.compile(r"""(?<![.!?])[.!?]++["'”’»«)\]]*+\s+|[。！？।؟]++["'”’」』）]*+\s*""")
_TITLE = re.compile(r"(?<!['’])\b([^\W\d_]|[A-Z][a-z]|Mrs|Mme|Mlle|Messrs|Prof|Capt|Col|Rev)\Z")


def sentences(text: str, span: Span) -> Iterator[Span]:
    """Split a paragraph at the plain ends of sentences. The parser finds those that this misses."""
    start, stop = span
    for end in _END.finditer(text, start, stop):
        if end.group()[0] == "." and end.group()[1].isspace():
            goes_on = bool(_TITLE.search(text, max(start, end.start() - 6), end.start()))
        else:
            goes_on = text[end.end() : end.end() + 1].islower()  # "Stop!" he cried.
        if not goes_on:
            yield start, end.end()
            start = end.end()
    if start < stop:
        yield start, stop


def passages(text: str, sample: int | None, seed: int) -> list[Span]:
    """Return the paragraphs in order or, if there are more than `sample`, so many sentences.

    These come in the order drawn, so that a larger sample begins with a smaller one.
    """
    paragraphs = [found.span() for found in _PARAGRAPH.finditer(text)]
    if sample is not None:
        every = [span for paragraph in paragraphs for span in sentences(text, paragraph)]
        if len(every) > sample:
            return [every[i] for i in np.random.default_rng(seed).permutation(len(every))[:sample]]
    return [
        span
        for start, stop in paragraphs
        for span in (sentences(text, (start, stop)) if stop - start > PASSAGE else [(start, stop)])
    ]


def chunks(spans: Sequence[Span]) -> Iterator[Sequence[Span]]:
    """Group consecutive passages."""
    first = size = 0
    for last, (start, stop) in enumerate(spans, 1):
        size += stop - start
        if size >= CHUNK or last == len(spans):
            yield spans[first:last]
            first, size = last, 0


def lines(text: str, spans: Sequence[Span]) -> list[str]:
    """Return each passage with single spaces, since a parser takes a line break for a token."""
    return [" ".join(text[start:stop].split()) for start, stop in spans]
