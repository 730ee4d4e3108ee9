"""Parsing one chunk of passages into plain arrays: the unit that is cached and sent back."""

import json
import zlib
from collections.abc import Iterator, Sequence
from sys import intern
from threading import Lock
from typing import Any

import numpy as np

from stylokit.contracts.parser import Parse, Parser
from stylokit.counting.passages import sentences
from stylokit.data.syntax import MOST_DEPTH, Sentence, Tree
from stylokit.errors import InputError
from stylokit.runtime.cache import Arrays

FORMAT = 1
"""Raise this when the same passages would give other arrays, and never else: it costs hours."""

CHARACTERS_PER_TOKEN = 30
"""A stretch with no end of sentence, of this many times `longest`, is not even tried."""

_loaded: dict[str, Parse] = {}
_lock = Lock()  # a cluster's worker may have threads, and a model is not safe among them


def parse_chunk(passages: Sequence[str], parser: Parser, name: str, stamp: str | None) -> Arrays:
    """Return the sentences, and how many were parsed, were overlong and failed.

    `name` is the parser's key in the cache, and `stamp` its stamp on the machine that asks.
    """
    errors: list[str] = []
    with _lock:
        if name not in _loaded:
            _loaded.clear()
            parser.check()
            if parser.stamp() != stamp:
                raise InputError(f"a worker has {parser.stamp()}, but this machine has {stamp}")
            _loaded[name] = parser.load()
        parsed = _attempt(_loaded[name], passages, parser.longest, errors)
    rows: list[object] = []
    overlong, layers = 0, parser.layers()
    for place, found in enumerate(parsed):
        for middle, s in zip(middles(found), found, strict=True):
            too_long = max(len(s.words), len(s.words[0]) / CHARACTERS_PER_TOKEN) > parser.longest
            if too_long or (s.tree and s.tree.depth() > MOST_DEPTH):
                overlong += 1
            elif lacking := [layer for layer in layers if not s.has(layer)]:
                errors.append(f"the parser gave no {min(lacking)}")
            else:
                rows.append((place, middle, s.words, s.tags, s.heads, s.relations, s.tree))
    return {
        "sentences": np.frombuffer(zlib.compress(json.dumps(rows).encode(), 3), np.uint8),
        "outcomes": np.array([len(rows), overlong, len(errors)]),
        "error": np.array(errors[:1], str),
    }


def unpack(chunk: Arrays) -> Iterator[tuple[int, float, Sentence]]:
    """Yield each sentence with its passage, and its middle as a share of that passage."""
    seen: dict[Tree, Tree] = {}

    def strings(values: list[str]) -> tuple[str, ...]:
        return tuple(map(intern, values))

    def grow(node: list[Any]) -> Tree:
        tree = Tree(intern(node[0]), tuple(map(grow, node[1])))
        return seen.setdefault(tree, tree)  # most phrases recur, and are then kept once

    rows = json.loads(zlib.decompress(chunk["sentences"].tobytes()))
    for place, middle, words, tags, heads, relations, tree in rows:
        layers = strings(tags), tuple(heads), strings(relations), tree and grow(tree)
        yield place, middle, Sentence(strings(words), *layers)


def middles(found: Sequence[Sentence]) -> list[float]:
    """Return where the middle of each sentence lies, as a share of all their characters."""
    sizes = np.array([sum(map(len, sentence.words)) for sentence in found])
    shares: list[float] = ((sizes.cumsum() - sizes / 2) / max(sizes.sum(), 1)).tolist()
    return shares


def _attempt(
    parse: Parse, passages: Sequence[str], longest: int, errors: list[str]
) -> list[list[Sentence]]:
    """Return the sentences of each passage, halving what fails until one sentence is left."""
    endless = max(map(len, passages)) > longest * CHARACTERS_PER_TOKEN
    if not endless:
        try:
            parsed = zip(parse(passages), passages, strict=True)
            return [[sentence for sentence in found if sentence.words] for found, _ in parsed]
        except (InputError, MemoryError):
            raise
        except Exception as error:
            cause = f"{error!r:.200}"
    if half := len(passages) // 2:
        halves = passages[:half], passages[half:]
        return [found for part in halves for found in _attempt(parse, part, longest, errors)]
    [text] = passages
    pieces = [text[start:stop].strip() for start, stop in sentences(text, (0, len(text)))]
    if len(pieces) > 1:
        return [[one for found in _attempt(parse, pieces, longest, errors) for one in found]]
    if endless:
        return [[Sentence((text,), ())]]  # as one token, which is overlong
    errors.append(cause)
    return [[]]
