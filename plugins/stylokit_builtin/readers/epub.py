"""EPUB 2 and 3."""

import posixpath
from urllib.parse import unquote
from zipfile import ZipFile

from stylokit.plugin import Document, InputError, decode, open_archive
from stylokit_builtin.readers._extra import FormatReader
from stylokit_builtin.readers._markup import member, parse_xml
from stylokit_builtin.readers.html import page_text

_APPARATUS = ("toc", "cover", "title-page", "copyright-page", "notes", "index", "colophon")


class Epub(FormatReader):
    """The chapters of an e-book in reading order, without its contents, cover or notes."""

    suffixes = (".epub",)

    def read(self, data: bytes) -> Document:
        archive = open_archive(data)
        chapters = _chapters(archive)
        if "META-INF/encryption.xml" in archive.namelist():
            locks = parse_xml(member(archive, "META-INF/encryption.xml")).iter("{*}CipherReference")
            if any(unquote(lock.get("URI", "")) in chapters for lock in locks):
                raise InputError("is locked by digital rights management")
        return Document("\n\n".join(page_text(decode(member(archive, c))) for c in chapters))


def _chapters(archive: ZipFile) -> list[str]:
    """Return the paths of the pages in the book's spine, each once."""
    roots = parse_xml(member(archive, "META-INF/container.xml")).iter("{*}rootfile")
    path = next((root.get("full-path", "") for root in roots), "content.opf")
    package = parse_xml(member(archive, path))
    guide = {to.get("href") for to in package.iter("{*}reference") if to.get("type") in _APPARATUS}
    pages = {
        item.get("id"): unquote(item.get("href", ""))
        for item in package.iter("{*}item")
        if "html" in item.get("media-type", "html")
        and "nav" not in item.get("properties", "").split()
        and item.get("href") not in guide
    }
    spine = (ref.get("idref") for ref in package.iter("{*}itemref") if ref.get("linear") != "no")
    paths = (posixpath.join(posixpath.dirname(path), pages[key]) for key in spine if key in pages)
    return list(dict.fromkeys(map(posixpath.normpath, paths)))
