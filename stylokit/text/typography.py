"""Undo what an edition or a word processor did to a text, so that it is not taken for style."""

import re
import unicodedata
from functools import cache

import numpy as np

from stylokit.arrays import Bytes, Ints
from stylokit.compiled import compiled
from stylokit.text.characters import (
    DIGIT,
    KINDS,
    LETTER,
    MARK,
    SIGN,
    SPACE,
    beyond_ascii,
    code_points,
)
from stylokit.text.hyphenation import is_hyphenated, unbreak

_PLAIN = {
    **dict.fromkeys("‘’‚‛‹›ʼ´′׳", "'"),
    **dict.fromkeys("“”„‟«»″״「」『』〝〞", '"'),
    **dict.fromkeys("‐‑", "-"),
    **dict.fromkeys("‒–—―−⸺⸻", "—"),
    **dict.fromkeys("\x85\u2028", "\n"),
    "\u2029": "\n\n",
    "œ": "oe",
    "Œ": "Oe",
    "ـ": "",
}
_VOWEL_POINTS = re.compile("[\u0591-\u05c7\u064b-\u0652\u0670]")
_LF, _CR, _BLANK, _HYPHEN, _DASH, _UNDERSCORE, _BACKTICK, _APOSTROPHE = map(ord, "\n\r -—_`'")
_COMMON, _SINGLE = (sum(1 << ord(mark) for mark in marks) for marks in (",.;:!'\"", " \n"))
_ONE = np.uint64(1)
_CLOSING = tuple(map(ord, ".,;:!?"))


def compose(text: str) -> str:
    """Return the text with its typography kept: only accents and line ends are made uniform."""
    return unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n").strip()


def tidy(text: str) -> str:
    """Return the text with plain quotes, one kind of dash, composed accents and no ligatures.

    Lines are unwrapped, broken words are joined, and one blank line parts the paragraphs.
    """
    plain = text if text.isascii() else _plain_characters(text, beyond_ascii(text))
    if is_hyphenated(plain):
        plain = unbreak(plain)
    return str(_respace(code_points(plain), KINDS).data, "utf-32-le")


def _plain_characters(text: str, used: str) -> str:
    # Normalising a whole novel is slow, and only a handful of its characters need it.
    if "«" in used and text.find("«") < text.find("»"):
        text = "»".join(part.rstrip() for part in text.split("»"))
        text = "«".join(part.lstrip() for part in text.split("«"))
    if "\xad" in used:
        text = re.sub("\xad(\r\n?|\n)[ \t]*", "", text)
    for character in used:
        if _plain(character) != character:
            text = text.replace(character, _plain(character))
    if any(map(_combines, used)):
        text = unicodedata.normalize("NFC", text)
    return text


@cache
def _plain(character: str) -> str:
    if character in _PLAIN:
        return _PLAIN[character]
    category = unicodedata.category(character)
    if category == "Cf" or (category == "Mn" and _VOWEL_POINTS.match(character)):
        return ""
    parts = unicodedata.normalize("NFKC", character)
    return character if parts == character else "".join(map(_plain, parts))


@cache
def _combines(character: str) -> bool:
    return any(
        unicodedata.category(part).startswith("M") or "\u1160" <= part <= "\u11ff"
        for part in _plain(character)
    )


@compiled()
def _respace(points: Ints, kinds: Bytes) -> Ints:
    """Collapse white space, and drop it where printers differ: at dashes, stops and signs."""
    n = np.uint64(len(points))
    out = np.empty(n, np.uint32)
    i = size = np.uint64(0)  # unsigned, which spares Numba a test for negative indices
    gap, lines, last, unspaced = False, 0, _BLANK, False
    while i < n:
        point = int(points[i])
        kind = kinds[point]
        i += _ONE
        if kind == SPACE:
            gap = True
            lines += point == _LF or (point == _CR and (i == n or points[i] != _LF))
            continue
        if kind == MARK:
            after = int(points[i]) if i < n else _BLANK
            if point == _UNDERSCORE and (gap or kinds[last] < DIGIT or kinds[after] < DIGIT):
                continue  # italics in plain text
            if point == _BACKTICK:
                point = _APOSTROPHE
            spaced = (gap or size == 0) and kinds[after] == SPACE
            if point == _HYPHEN and (after == _HYPHEN or spaced or (last == _DASH and not gap)):
                point = _DASH
            if point == _DASH and last == _DASH and lines < 2:
                gap, lines = False, 0
                continue
        if gap and size:
            if lines > 1:
                out[size] = out[size + _ONE] = _LF
                size += _ONE + _ONE
            elif not (
                point == _DASH
                or point in _CLOSING
                or last == _DASH
                or (last == _HYPHEN and lines == 1)
                or unspaced
                or kind == SIGN
            ):
                out[size] = _BLANK
                size += _ONE
        out[size] = point
        size += _ONE
        unspaced = kind == SIGN or (unspaced and kind != LETTER)
        # Most of a text is letters, common marks and single spaces, which pass on one test.
        while kind == LETTER and i + _ONE < n:
            this, small = points[i], min(points[i], np.uint32(62))
            letter, before_letter = kinds[this] // LETTER, kinds[points[i + _ONE]] // LETTER
            if (letter + (_COMMON >> small & 1) + (_SINGLE >> small & before_letter)) == 0:
                break
            out[size] = max(this, np.uint32(_BLANK))
            size, i = size + _ONE, i + _ONE
        gap, lines, last = False, 0, int(out[size - _ONE])
    return out[:size]
