"""What each code point is, as tables that compiled loops can index.

Describing all of Unicode would take longer than counting a library, so a code point is
described when a text first uses it.
"""

import sys

import numpy as np
import regex

from stylokit.arrays import Ints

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
    return survey(text)[0]


def survey(text: str) -> tuple[Ints, str]:
    """Return what `code_points` does, and each character beyond ASCII that the text uses."""
    points = np.frombuffer(text.encode("utf-32-le", "replace"), np.uint32)
    if text.isascii():
        return points, ""
    used = np.unique(points[points > 127])
    for point in used[KINDS[used] == UNSEEN]:
        _describe(chr(point))
    return points, "".join(map(chr, used))


def _describe(character: str) -> None:
    small = character.lower()[0].encode()
    LOWER[ord(character)] = len(small) << 32 | int.from_bytes(small, "little")
    KINDS[ord(character)] = next((k for k, p in _PATTERNS if p.match(character)), MARK)


for _point in range(128):
    _describe(chr(_point))
