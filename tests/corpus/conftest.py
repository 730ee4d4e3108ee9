import io
import textwrap
import zipfile
from types import SimpleNamespace

import pytest

from stylokit.corpus.load import load_corpus
from stylokit.errors import InputError


def zipped(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def html(body):
    return f"<html><head><title>A Title</title></head><body>{body}</body></html>"


def tei(body, doctype=""):
    return (
        f'{doctype}<TEI xmlns="http://www.tei-c.org/ns/1.0"><teiHeader>A Title</teiHeader>'
        f"<text><front>Preface</front><body>{body}</body><back>Index</back></text></TEI>"
    )


def epub(*chapters, extra=()):
    """The chapters are stored and named in the reverse of their reading order."""
    names = [f"part {len(chapters) - i}.xhtml" for i in range(len(chapters))]
    items = "".join(
        f'<item id="c{i}" href="{n.replace(" ", "%20")}"/>' for i, n in enumerate(names)
    )
    spine = "".join(f'<itemref idref="c{i}"/>' for i in range(len(names)))
    return zipped(
        {
            "META-INF/container.xml": '<container><rootfile full-path="b/p.opf"/></container>',
            "b/p.opf": f'<package>{items}<item id="n" href="n.xhtml" properties="nav"/>'
            f'<itemref idref="n"/>{spine}</package>',
            "b/n.xhtml": html("Contents"),
            **{f"b/{name}": html(page) for name, page in sorted(zip(names, chapters, strict=True))},
            **dict(extra),
        }
    )


def docx(body):
    return zipped(
        {
            "_rels/.rels": '<Relationships><Relationship Type="x/officeDocument" '
            'Target="word/document.xml"/></Relationships>',
            "word/document.xml": f'<w:document xmlns:w="w"><w:body>{body}</w:body></w:document>',
            "word/footnotes.xml": "<t>A note</t>",
        }
    )


def pdf(*pages):
    """A page is a list of lines, each a string or a pair of a string and its size."""
    kids = " ".join(f"{4 + 2 * i} 0 R" for i in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>",
        "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>",
    ]
    for page in pages:
        lines = [(line, 11) if isinstance(line, str) else line for line in page]
        shown = (f"/F {size} Tf <{text.encode('cp1252').hex()}> '" for text, size in lines)
        stream = f"BT 14 TL 40 800 Td {' '.join(shown)} ET"
        objects += [
            "<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 840]/Resources<</Font<</F 3 0 R>>>>"
            f"/Contents {len(objects) + 2} 0 R>>",
            f"<</Length {len(stream)}>>stream\n{stream}\nendstream",
        ]
    body = "".join(f"{n} 0 obj\n{part}\nendobj\n" for n, part in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF".encode()


def xlsx(rows, merged=()):
    import openpyxl

    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    for cells in merged:
        book.active.merge_cells(cells)
    book.save(data)
    return data.getvalue()


def wrap(text, width=60):
    return textwrap.wrap(text, width, break_long_words=False, break_on_hyphens=False)


@pytest.fixture(scope="session")
def make():
    """Writers of each format."""
    writers = (zipped, html, tei, epub, docx, pdf, xlsx, wrap)
    return SimpleNamespace(**{writer.__name__: writer for writer in writers})


@pytest.fixture(scope="session")
def folder(tmp_path_factory):
    """Make a folder of files. Those that are only named hold a few words."""

    def save(*names, files=()):
        root = tmp_path_factory.mktemp("corpus")
        for name, content in (dict.fromkeys(names, "a few words") | dict(files)).items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return root

    return save


@pytest.fixture(scope="session")
def load(folder):
    """Load one file."""
    return lambda name, content: load_corpus(folder(files={name: content}) / name)


@pytest.fixture(scope="session")
def problems():
    """Return the problems of a corpus that cannot be loaded."""

    def listed(given):
        with pytest.raises(InputError) as caught:
            load_corpus(given)
        return caught.value.problems

    return listed
