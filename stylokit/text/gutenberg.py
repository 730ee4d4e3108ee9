"""Removing what Project Gutenberg puts around a book: header, credits and licence."""

import re
from collections.abc import Iterator

_NAME = r"(?:(?:the|this)\s+)?(?:copyrighted\s+)?project\s+gutenberg"
_MARKER = re.compile(
    rf"\*\*\*\s*(?:(start)|end)\s+of\s+{_NAME}(?:[^*]{{0,400}}\*\*\*+|[^\r\n]*)"
    r"|\*\s?(end)\W*the\s+small\s+print!(?:[^\r\n]*?\*end\*|[^\r\n]*)",
    re.IGNORECASE,
)
_LAST_LINE = re.compile(rf"[\r\n][ \t*]*End\s+of\s+(?i:{_NAME})")
_BREAK = re.compile(r"(?:(?:\r\n|\r(?!\n)|\n)[ \t]*){2,}")
_CREDIT = re.compile(
    r"(?:(?:this\s+)?(?:e-?text|e-?book|file|html\s+version)\s+(?:was\s+)?)?"
    r"(?:produced|prepared|updated|transcribed|scanned|digiti[sz]ed|typed|proofread|created)"
    r"(?:\s+(?:and|&)\s+\w+)?\s+(?:by|from)\b|credits:|(?:\w+\s+)?transcriber['’]?s?['’]?\s+notes?:\s*\S",
    re.IGNORECASE,
)
_VOLUNTEERS = re.compile(
    r"project\s+gutenberg|gutenberg\.(org|net)|pgdp\.|distributed\s+proofread", re.IGNORECASE
)
_LICENCE = 40_000  # characters, twice the longest
_CREDITS = 1_000


def unwrap(text: str) -> str:
    """Return the book inside a wrapper, old or new, whole or partial. Other text is unchanged."""
    books, start, wrapped = [], 0, False
    for marker in _markers(text):
        if marker[1] or (
            marker[2] and not wrapped and not _LAST_LINE.search(text, 0, marker.start())
        ):
            start, wrapped = marker.end(), True
        elif not marker[2] and start >= 0:
            books.append(_trim(text[start : marker.start()], wrapped=True))
            start = -1  # a file may hold several books
    if start >= 0:
        books.append(_trim(text[start:], wrapped))
    return "\n\n".join(books)


def _markers(text: str) -> Iterator[re.Match[str]]:
    at = text.find("*")  # many times faster than a pattern's search
    while at >= 0:
        if marker := _MARKER.match(text, at):
            yield marker
        at = text.find("*", marker.end() if marker else at + 1)


def _trim(book: str, wrapped: bool) -> str:
    """Drop the closing line and what follows it, and the opening paragraphs of credits."""
    tail = max(len(book) - _LICENCE, 0)
    named = book.find("Gutenberg", tail) >= 0 or book.find("GUTENBERG", tail) >= 0
    if named and (last := _LAST_LINE.search(book, tail)):
        book = book[: last.start()]
    start = 0
    while gap := _BREAK.search(book, start, start + _CREDITS):
        paragraph = book[start : gap.start()].strip()
        credit, volunteers = _CREDIT.match(paragraph), _VOLUNTEERS.search(paragraph)
        if paragraph and not ((credit or volunteers) if wrapped else (credit and volunteers)):
            break
        start = gap.end()
    return book[start:] if book[:start].strip() else book
