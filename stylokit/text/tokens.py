"""Lower-case words, and on request punctuation, from any script.

A word is a run of letters with their accents, and an apostrophe between letters stays in it
(don't). An elided French or Italian word is parted from its host (l', homme). In scripts
written without spaces, each character is a word.
"""

import re
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from stylokit.arrays import Bytes, Ints, Keys
from stylokit.compiled import compiled
from stylokit.text.characters import (
    ACCENT,
    APOSTROPHE,
    DIGIT,
    KINDS,
    LETTER,
    LOWER,
    SIGN,
    SPACE,
    STOP,
    code_points,
)
from stylokit.text.items import MASKS, PADDING, Items, octets

_ELIDED = "c d j l m n s t qu jusqu lorsqu puisqu quoiqu un all dall dell nell sull quell quest"
_ELISIONS, _VOWELS = (
    tuple(np.uint64(int.from_bytes(part.encode(), "little")) for part in parts)
    for parts in (_ELIDED.split(), "aeiouyhàâæéèêëìîïòôœùû")
)
_FINAL_SIGMA = re.compile(r"(?<=\w)Σ(?!\w)")
_RUNS = 1 << LETTER | 1 << DIGIT | 1 << STOP  # the kinds of which a run is one token
_ONE, _HALF, _BLANK = map(np.uint64, (1, 32, ord(" ")))


@dataclass(frozen=True, eq=False)
class Tokens:
    """The tokens of a text, in order, and the index of each one's first character."""

    buffer: Bytes  # the tokens with a space between them
    starts: Ints  # of each in the buffer, and one more
    positions: Ints

    def __len__(self) -> int:
        return len(self.positions)

    @cached_property
    def items(self) -> Items:
        """The tokens, which give strings when iterated."""
        return self.ngrams(1)

    def ngrams(self, *lengths: int) -> Items:
        """Return every run of so many tokens, named with spaces between them."""
        return Items.runs(self.buffer, self.starts[:-1], self.starts[1:] - 1, lengths)


def tokenise(text: str, punctuation: bool = False) -> Tokens:
    """Return the text's words; with `punctuation`, also its marks and numbers."""
    points = code_points(text if text.isascii() else _case_hints(text))
    buffer = np.empty(5 * len(points) + 2 * PADDING, np.uint8)
    least = APOSTROPHE if punctuation else SIGN
    starts, positions = _scan(points, KINDS, LOWER, least, buffer)
    return Tokens(buffer[: starts[-1] + PADDING], starts, positions)


def lowercase(text: str) -> str:
    """Return the text in small letters, by the same rules as its words."""
    return _case_hints(text).replace("İ", "i").lower()


def _case_hints(text: str) -> str:
    """Lower the two capitals whose small letter depends on more than the capital."""
    if "Σ" in text:
        text = _FINAL_SIGMA.sub("ς", text)
    if ("ı" in text or "İ" in text) and 200 * (text.count("ı") + text.count("İ")) > len(text):
        text = text.replace("I", "ı")
    return text


@compiled()
def _scan(points: Ints, kinds: Bytes, lower: Keys, least: int, buffer: Bytes) -> tuple[Ints, Ints]:
    """Write each token after a space, keeping the kinds from `least` up. Return where each
    starts, with one more start to close the last, and each one's position in the text.

    A wrongly guessed branch costs more than a whole word, so the loop always writes, and then
    advances or not. Octets take a character of any width at once.
    """
    n, out = len(points), octets(buffer)
    starts, positions = np.empty(n + 1, np.int64), np.empty(n + 1, np.int64)
    size = tokens = np.uint64(0)
    previous = SPACE
    ahead = points[0] if n else np.uint32(0)
    for i in range(n):
        kind, small, ahead = int(kinds[ahead]), lower[ahead], points[min(i + 1, n - 1)]
        joins = (kind == previous) & (_RUNS >> kind)
        if kind == ACCENT:
            kind, joins = previous, 1
        elif kind == APOSTROPHE and previous == LETTER and kinds[ahead] == LETTER:
            start = starts[tokens - _ONE]
            word = out[start] & MASKS[min(int(size) - start, 8)]
            elided = word in _ELISIONS and lower[ahead] & MASKS[4] in _VOWELS
            kind, joins = SIGN if elided else LETTER, 1  # no letter joins a sign
        kept = np.uint64(kind >= least)
        opens = kept & ~np.uint64(joins)
        out[size] = _BLANK
        size += opens
        starts[tokens], positions[tokens], out[size] = size, i, small
        size, tokens, previous = size + kept * (small >> _HALF), tokens + opens, kind
    starts[tokens] = size + _ONE
    return starts[: tokens + _ONE], positions[:tokens]
