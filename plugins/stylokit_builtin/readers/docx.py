"""Word documents."""

from stylokit.plugin import Document, open_archive
from stylokit_builtin.readers._extra import FormatReader
from stylokit_builtin.readers._markup import (
    BLOCK,
    INLINE,
    LINE,
    Element,
    flatten,
    member,
    parse_xml,
)

_APART = {"del", "moveFrom", "instrText", "drawing", "pict", "object", "Fallback", "rt", "oMath"}
_SIGNS = {"br": LINE, "cr": LINE, "tab": " ", "ptab": " ", "noBreakHyphen": "-"}


class Docx(FormatReader):
    """The body with tracked changes accepted, without headers, notes, comments or contents."""

    suffixes = (".docx",)

    def read(self, data: bytes) -> Document:
        archive = open_archive(data)
        links = parse_xml(member(archive, "_rels/.rels")).iter("{*}Relationship")
        main = (
            to.get("Target", "") for to in links if to.get("Type", "").endswith("/officeDocument")
        )
        root = parse_xml(member(archive, next(main, "word/document.xml").lstrip("/")))
        for element in root.iter("{*}*"):  # only <w:t> holds text, and the rest is layout
            element.tail = None
            if not element.tag.endswith("}t"):
                element.text = None
        return Document(flatten(root, _rule))


def _rule(element: Element, name: str) -> tuple[str, str] | None:
    if name in _APART or name.endswith("Pr"):
        return None
    if name == "p":
        return None if _value(element, "{*}pPr/{*}pStyle").startswith("toc") else BLOCK
    if name == "r" and _value(element, "{*}rPr/{*}vanish") in ("1", "true", "on"):
        return None
    if name == "sdt" and _value(element, "{*}sdtPr//{*}docPartGallery") == "table of contents":
        return None
    return (_SIGNS[name], "") if name in _SIGNS else INLINE


def _value(element: Element, path: str) -> str:
    """Return a property in lower case: empty if it is absent, and `on` if it has no value."""
    found = element.find(path)
    return "" if found is None else str(next(iter(found.values()), "on")).lower()
