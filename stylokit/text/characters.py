"""What each code point is, as tables that compiled loops can index.

Describing all of Unicode would take longer than counting a library, so a code point is
described when a text first uses it.
"""

import sys

import numpy as np
import regex

from stylokit.arrays import Bools, Bytes, Ints
from stylokit.compiled import compiled

UNSEEN, SPACE, APOSTROPHE, MARK, STOP, DIGIT, SIGN, ACCENT, LETTER = range(9)
"""A MARK is other punctuation or a symbol. A SIGN belongs to a script written without spaces."""

KINDS = np.zeros(sys.maxunicode + 1, np.uint8)
LOWER = np.zeros(sys.maxunicode + 1, np.uint64)
"""The small letter's UTF-8 bytes in the low half, and their number in the high half."""

_UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}ー\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}"
_PATTERNS = [
    (SPACE, regex.compile(r"[\s\p{Cc}]")),
    (APOSTROPHE, regex.compile("['’ʼ]")),
    (STOP, regex.compile(r"\.")),
    (ACCENT, regex.compile(r"[\p{M}\p{Cf}]")),
    (SIGN, regex.compile(rf"(?=[\p{{L}}\p{{Nl}}])[{_UNSPACED}]")),
    (LETTER, regex.compile(r"\p{L}")),
    (DIGIT, regex.compile(r"\p{N}")),
]


def code_points(text: str) -> Ints:
    """Return the text's code points, having entered each in `KINDS` and `LOWER`."""
    points = _points(text)
    at = len(points) if text.isascii() else 0
    while at < len(points) and (at := _first_unseen(points, KINDS, at)) < len(points):
        _describe(chr(points[at]))
    return points


def beyond_ascii(text: str) -> str:
    """Return once each character that is not ASCII."""
    points = _points(text)
    used = _used(points, np.zeros(points.max(initial=0) + 1, bool))
    return "".join(map(chr, 128 + np.flatnonzero(used[128:])))


def _points(text: str) -> Ints:
    return np.frombuffer(text.encode("utf-32-le", "replace"), np.uint32)


@compiled()
def _first_unseen(points: Ints, kinds: Bytes, at: int) -> int:
    for i, point in enumerate(points[at:]):
        if kinds[point] == UNSEEN:
            return at + i
    return len(points)


@compiled()
def _used(points: Ints, used: Bools) -> Bools:
    for point in points:
        used[point] = True
    return used


def _describe(character: str) -> None:
    small = character.lower()[0].encode()
    LOWER[ord(character)] = len(small) << 32 | int.from_bytes(small, "little")
    KINDS[ord(character)] = next((k for k, p in _PATTERNS if p.match(character)), MARK)


for _point in range(128):
    _describe(chr(_point))
