"""Words that a printer broke at the ends of lines, as in scans and PDF files."""

import re
from collections import Counter

_BROKEN = re.compile(r"\b(\w+)-[ \t]*[\r\n]\s*(\w+)")
_BREAK = re.compile(r"-(?<=\w-)[ \t]*[\r\n]\s*\w")
_WORD = re.compile(r"\w+(?:-\w+)*")
_GLIMPSE = 20_000


def unbreak(text: str) -> str:
    """Join the broken words. A hyphen stays where the text has that word hyphenated elsewhere."""
    words = Counter(_WORD.findall(text.lower()))

    def mend(broken: re.Match[str]) -> str:
        head, tail = broken[1].lower(), broken[2].lower()
        compound = words[f"{head}-{tail}"] > words[head + tail]
        return broken[1] + "-" * compound + broken[2]

    return _BROKEN.sub(mend, text)


def is_hyphenated(text: str) -> bool:
    """Return whether the hyphens that end lines mostly break words, and not compounds.

    The middle of the text decides, by which spelling of those words it has elsewhere.
    """
    middle = text[max(0, len(text) - _GLIMPSE) // 2 : (len(text) + _GLIMPSE) // 2]
    if len(_BREAK.findall(middle)) < 2:
        return False
    words = set(_WORD.findall(middle := middle.lower()))
    pairs = set(_BROKEN.findall(middle))
    joined = sum(head + tail in words for head, tail in pairs)
    return joined > 1 + sum(f"{head}-{tail}" in words for head, tail in pairs)
