"""PDF files that hold text. A page is only lines, so the body must be told from its furniture."""

import re
from collections import Counter
from statistics import median
from typing import Any, NamedTuple

from stylokit.plugin import Document, InputError, unbreak
from stylokit_builtin.readers._extra import FormatReader

_LINE_END_HYPHEN = re.compile("[\ufffe\x02]\n?")  # as PDFium marks it
_FOLIO = re.compile(r"^\W*(?:page )?(\d{1,5})\b|\b(\d{1,5})\W*$", re.IGNORECASE)
_CONTENTS = re.compile(r"(\. ?){5,}\s*\d+$")
_NOTE = re.compile(r"\[?[\d*†‡¹²³]")
_SENTENCE_END = re.compile(r"[.!?:—…。！？][\"'’”»」)]*$")


class _Line(NamedTuple):
    text: str
    height: float


class Pdf(FormatReader):
    """The text of a PDF, without running heads, page numbers, footnotes or broken words."""

    suffixes = (".pdf",)
    library = "pypdfium2"

    def read(self, data: bytes) -> Document:
        import pypdfium2

        try:
            with pypdfium2.PdfDocument(data) as pdf:
                pages = [_lines(page.get_textpage()) for page in pdf]
        except pypdfium2.PdfiumError as error:
            raise InputError(f"is not a PDF that can be read: {error}") from None
        if 3 * (written := sum(map(bool, pages))) < len(pages) or not written:
            raise InputError(
                f"has no text on {len(pages) - written} of its {len(pages)} pages. "
                "If it is a scan, put it through text recognition (OCR) first."
            )
        height = median(line.height for page in pages for line in page)
        for edge in (0, -1, 0, -1):  # a head or a foot may have two lines
            for number in _running(pages, edge):
                del pages[number][edge]
        lines = [line.text for page in pages for line in _above_notes(page, height)]
        return Document(unbreak(_LINE_END_HYPHEN.sub("-\n", _paragraphs(lines))))


def _lines(page: Any) -> list[_Line]:
    lines, last = [], page.count_chars() - 1
    for line in re.finditer(r"\S[^\r\n]*", page.get_text_range()):
        # Spaces and raised marks are low, so the tallest of a few characters gives the size.
        places = range(line.start(), line.end(), len(line[0]) // 5 + 1)
        boxes = (page.get_charbox(min(place, last), loose=True) for place in places)
        lines.append(_Line(line[0].rstrip(), max(top - bottom for _, bottom, _, top in boxes)))
    return lines


def _running(pages: list[list[_Line]], edge: int) -> list[int]:
    """Return the pages whose first or last line counts the pages, or repeats a neighbour's."""
    marks: list[set[object]] = []
    for number, page in enumerate(pages):
        text = page[edge].text if page else ""
        folios = {int(first or last) - number for first, last in _FOLIO.findall(text)}
        marks.append({text, *folios} if 0 < len(text) < 100 else set())
    seen = Counter(mark for own in marks for mark in own)
    least = min(3, len(pages))
    return [
        number
        for number, own in enumerate(marks)
        for near in [marks[max(number - 2, 0) : number] + marks[number + 1 : number + 3]]
        if any(seen[mark] >= least for mark in own & set().union(*near))
    ]


def _above_notes(page: list[_Line], height: float) -> list[_Line]:
    """Return a page without the small print at its foot, from the first note's mark on."""
    small = len(page)
    while small and page[small - 1].height < 0.92 * height:
        small -= 1
    notes = (i for i in range(small, len(page)) if small and _NOTE.match(page[i].text))
    return page[: next(notes, len(page))]


def _paragraphs(lines: list[str]) -> str:
    """Join lines, ending a paragraph where a sentence stops short of the margin."""
    lines = [re.sub(r"\[\d+\]", "", line).strip() for line in lines if not _CONTENTS.search(line)]
    lines = list(filter(None, lines))
    full = sorted(map(len, lines))[len(lines) * 2 // 3] if lines else 0
    return "".join(
        line + ("\n\n" if len(line) < full * (0.9 if _SENTENCE_END.search(line) else 0.5) else "\n")
        for line in lines
    )
