"""TEI, in versions P4 and P5."""

from stylokit.plugin import Document, InputError
from stylokit_builtin.readers._extra import FormatReader
from stylokit_builtin.readers._markup import (
    BLOCK,
    INLINE,
    JOIN,
    LINE,
    Element,
    flatten,
    local_name,
    parse_xml,
    quoted,
)

_BLOCKS = {"p", "ab", "div", "head", "lg", "sp", "speaker", "item", "row", "u", "trailer"} | {
    "opener", "closer", "salute", "signed", "dateline", "epigraph", "body",
}  # fmt: skip
_APART = {"teiHeader", "front", "back", "note", "fw", "figure", "del", "gap", "index", "rt"} | {
    "facsimile", "standOff", "sourceDoc", "castList", "pgExtensions", "surplus", "metamark",
}  # fmt: skip
_EDITED = {"corr", "reg", "expan", "lem"}


class Tei(FormatReader):
    """The body of a TEI text, in its edited reading, without header, front, back or notes."""

    suffixes = (".xml", ".tei")

    def read(self, data: bytes) -> Document:
        root = parse_xml(data)
        if not local_name(root).lower().startswith(("tei", "text")):
            raise InputError(f"is XML, but not TEI: its root is <{local_name(root)}>")
        return Document(flatten(root, _rule))


def _rule(element: Element, name: str) -> tuple[str, str] | None:
    if name in _APART or _is_variant(element):
        return None
    if name.startswith("div") and element.get("type") in ("notes", "contents", "toc"):
        return None
    if name in ("lb", "pb", "cb"):
        return JOIN if element.get("break") == "no" else LINE if name == "lb" else "", ""
    if name in ("q", "said"):
        return quoted(element)
    if name in ("choice", "app"):  # the layout between alternatives is not text
        element.text = None
        for child in element:
            child.tail = None
    if name == "w":
        return "" if element.get("join") in ("left", "both") else " ", ""
    if name in ("l", "s", "cell", "stage"):
        return " ", LINE if name == "l" else " "
    return BLOCK if name.rstrip("01234567") in _BLOCKS else INLINE


def _is_variant(element: Element) -> bool:
    """Tell whether an element is one of several readings, and not the editor's or the first."""
    parent = element.getparent()
    if parent is None or local_name(parent) not in ("choice", "app"):
        return False
    readings = [child for child in parent if local_name(child) not in ("", "note")]
    return element is not min(readings, key=lambda child: local_name(child) not in _EDITED)
