"""From XML and HTML trees to paragraphs of text. Nothing is fetched and no entity is expanded."""

import re
import zlib
from collections.abc import Callable
from html.entities import html5
from typing import Any, TypeAlias
from zipfile import BadZipFile, ZipFile

from stylokit.plugin import InputError

Element: TypeAlias = Any

# Marks that no XML text can hold, and that outlast the collapsing of white space.
PARAGRAPH, LINE, JOIN = "\x00", "\x01", "\x02"

Rule: TypeAlias = Callable[[Element, str], tuple[str, str] | None]
"""Gives what goes before and after an element of some name, or None to leave it out."""

INLINE, BLOCK = ("", ""), (PARAGRAPH, PARAGRAPH)


def parse_xml(data: bytes) -> Element:
    """Return the root of an XML file."""
    from lxml import etree

    parser = etree.XMLParser(resolve_entities=False, load_dtd=False, no_network=True)
    try:
        return etree.fromstring(data.lstrip(b" \t\r\n"), parser)
    except etree.XMLSyntaxError as error:
        raise InputError(f"is not well-formed XML, or is past its limits: {error.msg}") from None


def member(archive: ZipFile, name: str) -> bytes:
    """Return a file of an archive, unpacking no more than its declared size."""
    try:
        with archive.open(name) as file:
            return file.read(archive.getinfo(name).file_size + 1)
    except KeyError:
        raise InputError(f"is damaged or in another format: it lacks {name}") from None
    except (BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise InputError(f"is damaged or protected by a password: {error}") from None


def local_name(element: Element) -> str:
    """Return an element's name without its namespace. A comment has none."""
    return element.tag.rpartition("}")[2] if isinstance(element.tag, str) else ""


def quoted(element: Element) -> tuple[str, str]:
    """Return the marks that a quotation stands for, unless its text has its own."""
    marked = "".join(element.itertext()).lstrip().startswith(tuple("\"'‘“„‚«»—–-"))
    nested = sum(outer.tag == element.tag for outer in element.iterancestors()) % 2
    return INLINE if marked else ("‘", "’") if nested else ("“", "”")


def flatten(root: Element, rule: Rule) -> str:
    """Return the text of a tree, with a blank line between blocks."""
    from lxml import etree

    parts: list[str] = []
    pending = [root]
    while pending:
        node = pending.pop()
        if isinstance(node, str):
            parts.append(node)
        elif node.tag is etree.Entity:
            parts.append(_character(node.name))
        elif (name := local_name(node)) and (around := rule(node, name)):
            parts += around[0], node.text or ""
            pending.append(around[1])
            for child in reversed(node):
                pending += child.tail or "", child
    text = " ".join(re.split(r"[ \t\r\n]+", "".join(parts)))
    text = re.sub(f"[-¬\xad]? ?{JOIN}[ {JOIN}]*", "", text) if JOIN in text else text
    blocks = (block.replace(LINE, "\n").strip() for block in text.split(PARAGRAPH))
    return "\n\n".join(filter(None, blocks))


def _character(entity: str) -> str:
    if f"{entity};" not in html5:
        raise InputError(f"uses the entity &{entity};, which is not expanded. Write out its text.")
    return html5[f"{entity};"]
