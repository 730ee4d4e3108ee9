import hashlib
import json
import subprocess
import sys
from pathlib import Path

import pandas as pd
import pytest

from stylokit.corpus.load import load_corpus
from stylokit.corpus.names import from_names
from stylokit.corpus.parts import is_chapter
from stylokit.corpus.select import column, leave_out
from stylokit.errors import InputError
from stylokit.runtime.progress import taking_notes


def ids(corpus):
    return [work.id for work in corpus.works]


@pytest.mark.parametrize(
    ("names", "authors", "years"),
    [
        ("Doyle_Sign_1890 Rees_Pit_1919", "Doyle Rees", "1890 1919"),
        ("01_Baum_Oz_1900 02_Thompson_Royal_1921", "Baum Thompson", "1900 1921"),
        ("Doyle_Sign Hamilton_01 Rees_Pit_1919.txt", "Doyle Hamilton Rees", "- - 1919"),
        ("chapter_001 no49 Part_2", "- - -", "- - -"),
        ("doc_0850 doc_1850", "- -", "- -"),
        ("1864_Contes_a_Ninon 1867_La_Curee", "- -", "1864 1867"),
        ("1864_Zola_Contes 1871_Zola_Curee", "Zola Zola", "1864 1871"),
        ("Doyle/Sign_of_Four Rees/Moon_Rock_1922 Rees/late/x", "Doyle Rees Rees", "- 1922 -"),
        (
            "a/Poe_A_1840 b/Poe_B_1841 a/Ash_C_1890 b/Ash_D_1891",
            "Poe Poe Ash Ash",
            "1840 1841 1890 1891",
        ),
        ("crime/Doyle_Sign_1890 sea/Conrad_Rover_1923", "Doyle Conrad", "1890 1923"),
        ("Rees/Dark_Hand_1920 Rohmer/Yellow_Claw_1915", "Rees Rohmer", "1920 1915"),
        ("Emma(1815) 1984(1949)", "- -", "1815 1949"),
        ("known/Hamilton_01 disputed/no49", "Hamilton -", "- -"),
        ("mine/Doyle/a mine/Rees/b", "Doyle Rees", "- -"),
    ],
)
def test_names(names, authors, years):
    facts = from_names(names.split())
    assert [fact.get("author", "-") for fact in facts] == authors.split()
    assert [fact.get("year", "-") for fact in facts] == years.split()


@pytest.mark.parametrize(
    "names",
    [
        "chapter1 chapter2 chapter10",
        "vol1/ch2 vol1/ch10 vol2/ch1",
        "Madison_10 Hamilton_11 Jay_64",
        "A_Zed_1900 A_Bee_1901 A_Sea_1901",
        "1_A_Late_1905 2_A_Early_1900",
        "diary_2020-01-31 diary_2020-02-01",
        "Ozma(1907) The-39-Steps(1915) The-3-Giants(1928)",
        "27-March-1901 3-April-1901 1-January-1902",
        "letter_27.01.1901 letter_03.02.1901",
    ],
)
def test_time_order(folder, names):
    corpus = load_corpus(folder(*(f"{name}.txt" for name in names.split())))
    assert (ids(corpus), corpus.disorder) == (names.split(), None)


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        ("emma persuasion", "nothing gives the order"),
        ("pg55 pg54 419-0", "nothing gives the order"),
        ("Hamilton_1 Madison_1", "nothing gives the order"),
        ("A_x_1900 A_y_1900", "nothing gives the order"),
        ("A_x_1900 A_y_1901 A_z", "no date for A_z"),
    ],
)
def test_disorder(folder, names, cause):
    assert cause in load_corpus(folder(*(f"{name}.txt" for name in names.split()))).disorder


def test_junk_is_skipped_and_unknown_files_are_named(folder):
    junk = ".DS_Store Thumbs.db README.md LICENSE ~$a.docx __MACOSX/a.txt stylokit-results/x/a.txt"
    record = json.dumps({"inputs": {}, "files": ["report.html", "tables/t.csv"]})
    run = {"out/record.json": record, "out/report.html": "<p>report", "out/tables/t.csv": "a,b"}
    root = folder("a.txt", "License_to_Kill.TXT", "cover.jpg", *junk.split(), files=run)
    with taking_notes() as notes:
        assert ids(load_corpus(root)) == ["a", "License_to_Kill"]
    assert len(notes) == 1 and notes[0].endswith("left out: cover.jpg.")


def test_all_problems_are_listed_at_once(folder, problems):
    rows = "file,date\na.txt,1900\na.md,1900\nempty,1901\nbinary,01/02/1903\ngone,1904\n"
    files = {"metadata.csv": rows, "empty.txt": "", "binary.txt": bytes(range(256)) * 4}
    found = problems(folder("a.txt", "a.md", "stray.txt", "old.doc", files=files))
    causes = [
        "old.doc: no reader",
        "row 6: there is no document 'gone'",
        "stray.txt: has no row",
        "row 5: the date '01/02/1903' is ambiguous",
        "have the same id, 'a'",
        "binary.txt: is binary",
        "empty.txt: is empty",
    ]
    assert len(found) == len(causes)
    assert all(cause in problem for cause, problem in zip(causes, found, strict=True))


def test_nothing_to_read(folder, problems):
    assert "holds no documents" in problems(folder("README"))[0]
    assert "no reader takes" in problems(folder("a.jpg") / "a.jpg")[0]
    assert "does not exist" in problems(folder() / "gone")[0]
    assert "a corpus is a path" in problems(3)[0]


def test_a_huge_file_is_refused_unread(folder, problems, monkeypatch):
    root = folder("a.txt")
    monkeypatch.setattr("stylokit.text.limits.MAX_FILE_BYTES", 5)
    monkeypatch.setattr(Path, "read_bytes", None)
    assert "a.txt: has 11 bytes, and the limit is 5" in problems(root)[0]


def test_from_python(folder):
    assert ids(load_corpus(["one text", "another"])) == ["1", "2"]
    corpus = load_corpus({"Rees_Pit_1919": "later", "Doyle_Sign_1890": "earlier"})
    assert [w.source.read().text for w in corpus.works] == ["earlier", "later"]
    assert load_corpus(corpus) is corpus
    paths = sorted(folder("ch10.txt", "ch2.txt").iterdir())
    assert ids(load_corpus(paths)) == ids(load_corpus(map(str, paths))) == ["ch2", "ch10"]
    frame = pd.DataFrame({"text": ["b b", "a a"], "author": ["B", None], "year": [1901, 1900]})
    works = load_corpus(frame).works
    assert [(w.source.read().text, w.author) for w in works] == [("a a", None), ("b b", "B")]


def test_a_file_is_read_once_for_its_text_and_digest(folder, monkeypatch):
    text, reads, read_bytes = "word " * 5000, [], Path.read_bytes
    [work] = load_corpus(folder(files={"a.txt": text})).works
    monkeypatch.setattr(Path, "read_bytes", lambda path: reads.append(path) or read_bytes(path))
    assert work.source.loaded().read().text == text.strip()
    assert work.source.digest == hashlib.sha256(text.encode()).hexdigest()
    assert reads.count(work.source.content) == 1
    work.source.content.write_text("other " * 5000)
    with pytest.raises(InputError, match="has changed"):
        work.source.loaded()


def test_leaving_out(folder):
    rows = "file,Genre,year\na,novel,1902\nb,Young Adult,1901\nc,novel,1900\nd,essay,\n"
    corpus = load_corpus(folder("a.txt", "b.txt", "c.txt", "d.txt", files={"metadata.csv": rows}))
    assert column(corpus, "Genre") == ["novel", "Young Adult", "novel", "essay"]
    kept = leave_out(corpus, {"genre": ["young adult", "essay"]})
    assert (ids(kept), kept.disorder) == (["c", "a"], None)
    assert ids(leave_out(corpus, {"year": 1902, "id": "d"})) == ["c", "b"]
    with pytest.raises(InputError, match=r"(?s)'novle'.*essay, novel.*no column 'kind'.*genre"):
        leave_out(corpus, {"genre": "novle", "kind": "x"})
    with pytest.raises(InputError, match="every document"):
        leave_out(corpus, {"id": list("abcd")})


def test_plain_corpora_import_no_heavy_library(folder):
    paths = folder("a.txt", "b.txt"), folder(files={"t.csv": "id,the,of\na,1,2\n"})
    script = (
        "import sys; from stylokit.corpus.load import load_corpus\n"
        "for path in sys.argv[1:]: load_corpus(path)\n"
        "print({'pandas', 'lxml', 'pypdfium2', 'python_calamine', 'dateutil'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", script, *paths]).strip() == b"set()"


def test_prose_that_ends_in_a_date_is_no_table(load):
    corpus = load(
        "novel.txt", "It was a dark night, and the rain fell.\n" * 9 + "Paris,\n\n12 May 1921"
    )
    assert corpus.table is None


def test_roman_numbers_mark_chapters_and_words_do_not():
    works = load_corpus(dict.fromkeys(["chapterIV", "Chap. xii", "Chill"], "words")).works
    assert {work.id for work in works if is_chapter(work)} == {"chapterIV", "Chap. xii"}
