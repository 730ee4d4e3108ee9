"""Web pages."""

import re

from stylokit.plugin import Document, InputError, decode
from stylokit_builtin.readers._extra import FormatReader
from stylokit_builtin.readers._markup import BLOCK, INLINE, LINE, Element, flatten, quoted

_BLOCKS = re.compile(
    "p|div|h[1-6r]|blockquote|pre|section|article|main|header|center|address|figure|li|d[dt]|tr|table"
)
_APART = re.compile(
    "head|title|script|style|noscript|template|nav|aside|footer|figcaption|button|select|textarea"
    "|iframe|svg|rt|rp|del"
)
_APPARATUS = re.compile(
    "(doc-|tei-)?((foot|end|rear|side|trans)-?notes?|noteref|page-?(num|no|list|break)|pb|toc"
    "|marginnote|titlepage|halftitlepage|copyright-page|colophon|imprint|landmarks|loi)"
    "|nav|navbar|navigation|menu|sidebar|breadcrumbs?|banner|contentinfo|footer|fnanchor|tnote"
    "|linenum|pg-boilerplate|tei-index-toc|mw-editsection|references?"
)
"""The classes, ids, roles and EPUB types of notes, page numbers and navigation."""
_PREFORMATTED = re.compile(r"(?is)<pre\b.*?(</pre|$)")
_LINE_END = re.compile(r"(\r\n?|\n)(?![^<>]{0,200}>)")  # but not inside a tag
_HIDDEN = re.compile(r"display\s*:\s*none")
_SELF_CLOSED = re.compile(r"<(title|script|style|textarea|iframe)\b[^<>]*/>")  # XHTML's, not HTML's


class Html(FormatReader):
    """The body of a page, without its navigation, notes and page numbers."""

    suffixes = (".html", ".htm", ".xhtml")

    def read(self, data: bytes) -> Document:
        return Document(page_text(decode(data)))


def page_text(markup: str) -> str:
    """Return the text of a page's main part."""
    from lxml import etree

    parser = etree.HTMLParser(encoding="utf-8", huge_tree=True, no_network=True)
    # Browsers show what follows a stray closing tag, but the parser would drop it.
    markup = re.sub(r"(?i)</(body|html)\s*>", "", _SELF_CLOSED.sub("", markup))
    markup = _PREFORMATTED.sub(lambda pre: _LINE_END.sub("<br>", pre[0]), markup)
    root = etree.fromstring(markup.encode(), parser) if markup.strip() else None
    for error in parser.error_log.filter_from_fatals():
        raise InputError(f"cannot be read past line {error.line}: {error.message.strip()}")
    if root is None:
        return ""
    return "\n\n".join(flatten(part, _rule) for part in root.findall(".//main") or [root])


def _rule(element: Element, name: str) -> tuple[str, str] | None:
    if _APART.fullmatch(name) or (name not in ("html", "body", "main") and _is_apparatus(element)):
        return None
    if name == "header" and not element.xpath("ancestor::article|ancestor::section|ancestor::main"):
        return None  # the site's, and not a chapter's
    if name == "q":
        return quoted(element)
    if name == "br":
        return LINE, ""
    return BLOCK if _BLOCKS.fullmatch(name) else (" ", " ") if name in ("td", "th") else INLINE


def _is_apparatus(element: Element) -> bool:
    get = element.attrib.get
    labels = " ".join(get(key, "") for key in ("class", "id", "role", "epub:type")).lower().split()
    hidden = get("hidden") is not None or _HIDDEN.search(get("style", ""))
    return bool(hidden) or any(map(_APPARATUS.fullmatch, labels))
