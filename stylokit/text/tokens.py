"""Lower-case words, and on request punctuation, from any script.

A word is a run of letters with their accents, and an apostrophe between letters stays in it
(don't). An elided French or Italian word is parted from its host (l', homme). In scripts
written without spaces, each character is a word.
"""

import re
from dataclasses import dataclass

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
    code_points,
)
from stylokit.text.items import PADDING, Items

_ELIDED = "c d j l m n s t qu jusqu lorsqu puisqu quoiqu un all dall dell nell sull quell quest"
_ELISIONS = np.array([int.from_bytes(word.encode()) for word in _ELIDED.split()], np.uint64)
_VOWELS = np.array([ord(letter) for letter in "aeiouyhàâæéèêëìîïòôœùû"], np.uint32)
_FINAL_SIGMA = re.compile(r"(?<=\w)Σ(?!\w)")
_BLANK, _STOP = map(ord, " .")


@dataclass(frozen=True, eq=False)
class Tokens:
    """The tokens of a text, in order, and the index of each one's first character."""

    items: Items
    positions: Ints

    def __len__(self) -> int:
        return len(self.items)

    def ngrams(self, n: int) -> Items:
        """Return every run of n tokens, named with spaces between them."""
        items = self.items
        if n == 1:
            return items
        return Items.spanning(items.buffer, items.starts[: 1 - n], items.ends[n - 1 :])


def tokenise(text: str, punctuation: bool = False) -> Tokens:
    """Return the text's words; with `punctuation`, also its marks and numbers."""
    points = code_points(text if text.isascii() else _case_hints(text))
    buffer, starts, ends, positions = _scan(points, KINDS, LOWER, punctuation, _ELISIONS, _VOWELS)
    return Tokens(Items.spanning(buffer, starts, ends), positions)


def _case_hints(text: str) -> str:
    """Lower the two capitals whose small letter depends on more than the capital."""
    if "Σ" in text:
        text = _FINAL_SIGMA.sub("ς", text)
    if ("ı" in text or "İ" in text) and 200 * (text.count("ı") + text.count("İ")) > len(text):
        text = text.replace("I", "ı")
    return text


@compiled(inline="always")
def _put(out: Bytes, size: int, point: int) -> int:
    """Append a code point as UTF-8."""
    if point < 0x80:
        out[size] = point
        return size + 1
    more = 1 + (point >= 0x800) + (point >= 0x10000)
    out[size] = ((0xFF80 >> more) & 0xFF) | (point >> 6 * more)
    for k in range(more):
        out[size + more - k] = 0x80 | ((point >> 6 * k) & 0x3F)
    return size + more + 1


@compiled()
def _elides(word: Bytes, following: int, elisions: Keys, vowels: Ints) -> bool:
    packed = np.uint64(0)
    for byte in word:
        packed = packed << np.uint64(8) | np.uint64(byte)
    for elision in elisions:
        if elision == packed:
            for vowel in vowels:
                if vowel == following:
                    return True
    return False


@compiled()
def _scan(
    points: Ints, kinds: Bytes, lower: Ints, punctuation: bool, elisions: Keys, vowels: Ints
) -> tuple[Bytes, Ints, Ints, Ints]:
    """Write the tokens with a space after each; return them, their spans and their positions."""
    n = len(points)
    out = np.empty(5 * n + PADDING, np.uint8)
    starts, ends, positions = np.empty(n, np.int64), np.empty(n, np.int64), np.empty(n, np.int64)
    i = size = tokens = 0
    while i < n:
        point = points[i]
        kind = kinds[point]
        i += 1
        if kind in (SPACE, ACCENT) or (kind < SIGN and not punctuation):
            continue
        starts[tokens], positions[tokens] = size, i - 1
        size = _put(out, size, lower[point])
        while i < n:
            following = points[i]
            next_kind = kinds[following]
            if kind == LETTER and next_kind >= ACCENT:
                pass
            elif kind == LETTER and next_kind == APOSTROPHE:
                if i + 1 == n or kinds[points[i + 1]] != LETTER:
                    break
                if _elides(out[starts[tokens] : size], lower[points[i + 1]], elisions, vowels):
                    size, i = _put(out, size, following), i + 1
                    break
            elif not (
                next_kind == ACCENT or kind == next_kind == DIGIT or point == following == _STOP
            ):
                break
            size, i = _put(out, size, lower[following]), i + 1
        ends[tokens], out[size] = size, _BLANK
        size, tokens = size + 1, tokens + 1
    return out[: size + PADDING], starts[:tokens], ends[:tokens], positions[:tokens]
