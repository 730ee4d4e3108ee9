import pytest

from stylokit.contracts.reader import Reader
from stylokit.corpus.load import load_corpus
from stylokit.data.document import Document
from stylokit.errors import InputError
from stylokit.registry.catalogue import catalogue
from stylokit.registry.hooks import Offer
from stylokit.registry.named import Named
from stylokit.text.gutenberg import unwrap


@pytest.fixture
def read(load):
    return lambda name, content: load(name, content).works[0].source.read().text


START = "*** START OF THIS PROJECT GUTENBERG EBOOK A LONG\r\nTITLE ***"
END = "***END OF THE PROJECT GUTENBERG EBOOK A LONG TITLE***"
SMALL_PRINT = "*END THE SMALL PRINT! FOR PUBLIC DOMAIN ETEXTS*Ver.04.29.93*END*"
BOOK = "Produced in haste, it failed.\r\nIt did.\n\n* * *\n\nThe end."


@pytest.mark.parametrize(
    "wrapped",
    [
        "{}",
        f"Header\n{START}\n\nProduced by a\r\nvolunteer\r\n\r\n{{}}\n\n{END}\nLicence",
        f"{START}\n\nE-text prepared by us\n\nNote: Project Gutenberg also has\n\n{{}}",
        f"{START}\n{{}}\n\nEnd of the Project Gutenberg EBook of it\n\n{END}",
        f"{{}}\n{END}\nLicence",
        f"Header\n{SMALL_PRINT}\n{{}}\nEnd of Project Gutenberg's Etext",
        f"{{}}\nEnd of The Project Gutenberg Etext\nTerms\n{SMALL_PRINT}",
        "Produced by the Online Distributed Proofreading Team\n\n{}",
    ],
)
def test_gutenberg_wrappers(wrapped):
    assert unwrap(wrapped.format(BOOK)).strip() == BOOK


def test_unwrapping_loses_no_book():
    assert unwrap(f"x{START}one{END}y{START}two{END}z").split() == ["one", "two"]
    text = "Produced by friction, heat spreads.\n\nJohannes Gutenberg knew it."
    assert unwrap(text) == text


def test_html(read, make):
    page = make.html(
        "<header>Site</header><nav>Home</nav><script>let x</script><!-- hidden --><section>"
        "<header><h1>One</h1></header><p><b>W</b>e s<span class='pagenum'>[4]</span>aid\n\n"
        "<q>no</q><a role='doc-noteref'>1</a><br>then<p hidden>x<pre>a\nb\n\nc</pre></section>"
        "<div class='footnotes'>A note</div><footer>Rights</footer>"
    )
    assert read("a.html", page + "<p>late") == 'One\n\nWe said "no" then\n\na b\n\nc\n\nlate'


def test_unclosed_tags_lose_no_text(read):
    assert read("a.html", "<div>word " * 1000).split() == ["word"] * 1000
    with pytest.raises(InputError, match="cannot be read past"):
        read("a.html", "<div>word " * 3000)


def test_tei(read, make):
    body = (
        "<p>He <choice>\n<sic>sed</sic>\n<corr>said</corr>\n</choice><note>a note</note>, <q>go"
        "<del>ne</del></q>&mdash;to<pb/><fw>12</fw>day, be-\n<lb break='no'/>fore.</p>"
        "<lg><l>one</l><l>two</l></lg>"
    )
    text = read("a.xml", make.tei(body, '<!DOCTYPE TEI SYSTEM "absent.dtd">'))
    assert text == 'He said, "go"—today, before.\n\none two'


def test_xml_expands_and_fetches_nothing(read, make, folder):
    outside = folder("outside.txt") / "outside.txt"
    for declared in (f'SYSTEM "{outside.as_uri()}"', '"many words"'):
        with pytest.raises(InputError, match="&e;, which is not expanded"):
            read("a.xml", make.tei("<p>a &e;</p>", f"<!DOCTYPE TEI [<!ENTITY e {declared}>]>"))


def test_epub(read, make):
    book = make.epub("<title/><p>One<aside epub:type='footnote'>A note</aside>", "<p>Two")
    assert read("a.epub", book) == "One\n\nTwo"


def test_docx(read, make):
    body = (
        "<w:p><w:pPr><w:pStyle w:val='TOC1'/></w:pPr><w:r><w:t>Contents</w:t></w:r></w:p>\n"
        "<w:p><w:r><w:t>Sp</w:t></w:r>\n<w:r><w:t>lit</w:t><w:tab/><w:instrText>PAGE</w:instrText>"
        "</w:r><w:del><w:r><w:delText>old</w:delText></w:r></w:del><w:ins><w:r><w:t>new</w:t></w:r>"
        "</w:ins><w:r><w:rPr><w:vanish/></w:rPr><w:t>hidden</w:t></w:r></w:p>"
        "<w:tbl><w:tr><w:tc><w:p><w:r><w:t>Cell</w:t></w:r></w:p></w:tc></w:tr></w:tbl>"
    )
    assert read("a.docx", make.docx(body)) == "Split new\n\nCell"


def test_pdf(read, make):
    book = make.pdf(
        ["12 The Book", "It was a well-known and re-", "markable thing that the well-"],
        [
            "A Chapter 13",
            "known doctor came to town",
            "in the last week of the year",
            ("1 A note", 8),
        ],
        ["14 The Book", "and stayed there until 1900."],
    )
    assert read("a.pdf", book) == (
        "It was a well-known and remarkable thing that the well-known doctor came to town "
        "in the last week of the year and stayed there until 1900."
    )


def test_bad_files(read, make):
    lock = {"META-INF/encryption.xml": "<e><CipherReference URI='b/part%201.xhtml'/></e>"}
    for name, content, cause in [
        ("a.pdf", make.pdf([], []), "has no text on 2 of its 2 pages"),
        ("a.pdf", "words", "is not a PDF"),
        ("a.docx", "words", "is damaged"),
        ("a.docx", make.epub("<p>a"), "lacks _rels"),
        ("a.epub", make.epub("<p>a", extra=lock), "is locked"),
        ("a.xlsx", make.docx(""), "is not a workbook"),
        ("a.xml", "<TEI><p>", "is not well-formed"),
        ("a.xml", make.tei("<hi>" * 300 + "a" + "</hi>" * 300), "past its limits"),
        ("a.xml", "<rss>words</rss>", "not TEI"),
        ("a.html", " ", "holds no words"),
        ("a.txt", make.pdf(["words"]) + bytes(99), "is binary"),
        ("a.txt", "déjà vu".encode("cp1252"), "does not clearly show"),
    ]:
        with pytest.raises(InputError, match=f"{name}: .*{cause}"):
            read(name, content)


def test_archives_have_limits(read, make, monkeypatch):
    monkeypatch.setattr("stylokit.text.limits.MAX_FILE_BYTES", 10_000)
    with pytest.raises(InputError, match="unpacks to 20,"):
        read("a.docx", make.docx(" " * 20_000))
    with pytest.raises(InputError, match="reaches to cell XFD1048576"):
        read("a.xlsx", make.zipped({"xl/worksheets/s.xml": '<dimension ref="A1:XFD1048576"/>'}))


def test_a_missing_extra_gives_the_command(folder, problems, monkeypatch):
    monkeypatch.setattr("stylokit_builtin.readers._extra.find_spec", lambda name: None)
    [problem] = problems(folder("a.txt", "b.pdf", "c.pdf"))
    assert ".pdf files" in problem and problem.endswith('pip install ".[formats]"')


def test_the_configs_reader_prevails(folder):
    reader = Named(Reader).build({"name": "text", "encoding": "cp1250"})
    [work] = load_corpus(folder(files={"a.txt": "żółć".encode("cp1250")}), [reader]).works
    assert work.source.read().text == "żółć"


def test_a_third_partys_reader_beside_a_broken_one(folder, monkeypatch):
    class Backwards(Reader):
        suffixes = (".rev.txt",)

        def read(self, data):
            return Document(data.decode()[::-1])

    offers = [Offer("reader", "absent", "no.such:Thing", ""), Offer("reader", "rev", Backwards, "")]
    monkeypatch.setitem(catalogue().offers, "a plugin", offers)
    works = load_corpus(folder("a.rev.txt", "b.txt")).works
    found = {work.id: work.source.read().text for work in works}
    assert found == {"a": "sdrow wef a", "b": "a few words"}
