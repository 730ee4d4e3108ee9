import datetime

import pytest

from stylokit.corpus.dates import day_first, parse_date
from stylokit.corpus.load import load_corpus
from stylokit.errors import InputError

FILES = ("Été.txt", "sub/two.txt")
RIGHT = [("sub/two", "Brontë, C.", 1847), ("Été", "Zola", 1886)]


def described(root):
    return [(work.id, work.author, work.date) for work in load_corpus(root).works]


@pytest.mark.parametrize(
    "table",
    [
        'file,author,year\nÉté.txt,Zola,1886\nsub/two.txt,"Brontë, C.",1847\n',
        "\ufeffsep=;\r\n Year ; FILE ;Author;\r\n"
        "1847;two;Brontë, C.;\r\n;;;\r\n1886; été ;Zola;\r\n",
        "My novels, 2024\n\nFile_Name\tAuthor\tDate\nsub\\two.txt\tBrontë, C.\t1847.0\n"
        "E\u0301te\u0301\tZola \tc. 1886\nTotal\t\t\n",
        "file;auteur;année;genre\nÉté;Zola;1886;théâtre\ntwo;Brontë, C.;1847\n".encode("cp1252"),
        "file\tauthor\tyear\nÉté\tZola\t1886\ntwo\tBrontë, C.\t1847\n".encode("utf-16"),
    ],
)
def test_as_spreadsheets_save_it(folder, table):
    assert described(folder(*FILES, files={"Metadata.csv": table})) == RIGHT


def test_commas_in_long_cells_are_not_the_delimiter(load):
    text = "\n".join(["one, two, three"] * 9)
    [work] = load("t.csv", f'id;text\na;"{text}"\n').works
    assert work.source.content == text


def test_a_workbook(folder, make):
    rows = [["Novels"], [], [None, "File", "Author", "Date"], [None, "Été", "Zola", 1886]]
    rows.append([None, "two", "Brontë, C.", datetime.date(1947, 1, 1)])
    found = described(folder(*FILES, files={"metadata.xlsx": make.xlsx(rows)}))
    assert found == [("Été", "Zola", 1886), ("sub/two", "Brontë, C.", 1947)]


def test_a_merged_cell_holds_for_each_of_its_rows(folder, make):
    book = make.xlsx([["file", "author"], ["a", "Zola"], ["b"]], merged=["B2:B3"])
    found = described(folder("a.txt", "b.txt", files={"metadata.xlsx": book}))
    assert found == [("a", "Zola", None), ("b", "Zola", None)]


def test_names_fill_missing_columns_and_order_outranks_date(folder):
    table = "file,order,genre\nA_x_1900,10,play\nB_y_1905,9,novel\n"
    first, _ = load_corpus(
        folder("A_x_1900.txt", "B_y_1905.txt", files={"metadata.csv": table})
    ).works
    wanted = {"author": "B", "title": "y", "year": "1905", "genre": "novel"}
    assert wanted.items() <= first.metadata.items()


def test_a_gap_in_the_order_is_a_disorder(folder):
    root = folder("a1.txt", "a2.txt", files={"metadata.csv": "file,order\na1,\na2,1\n"})
    assert "`order` for a1" in load_corpus(root).disorder


def test_one_author_in_several_spellings(folder):
    table = "file,author\na,Conan Doyle\nb,CONAN  DOYLE\nc,Conan Doyle \nd,N/A\n"
    root = folder(*(f"{name}.txt" for name in "abcd"), files={"metadata.csv": table})
    assert [author for _, author, _ in described(root)] == ["Conan Doyle"] * 3 + [None]


def test_one_file_takes_its_own_row(folder):
    root = folder("a.txt", files={"metadata.csv": "file,author\nother/a.txt,Wrong\na.txt,Right\n"})
    assert described(root / "a.txt") == [("a", "Right", None)]


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("author,year\nA,1900\n", "needs a column headed 'file'"),
        ("file,author\na,A\n", "'a' fits each of x/a.txt, y/a.txt"),
        ("file,author\nx/a,A\ny/a,B\nx/a,C\n", "row 4: x/a.txt is also described"),
        ("file,author\nx/a,A\ny/a,Doyle, Arthur\n", "row 3: has more cells"),
        ('file,author\nx/a,"A\ny/a,B\n', "quotation mark"),
        ("file,author,Author\nx/a,A,B\n", "two columns are headed 'author'"),
    ],
)
def test_bad_metadata(folder, problems, table, cause):
    assert cause in problems(folder("x/a.txt", "y/a.txt", files={"metadata.csv": table}))[0]


@pytest.mark.parametrize(
    "cell",
    [
        "1900",
        "1900.0",
        "1,900",
        "c. 1900",
        "[1900?]",
        "1900s",
        "1900–1902",
        "1900-34",
        "１９００年",
        "AD 1900",
        "Jan 1900",
    ],
)
def test_years(cell):
    assert parse_date(cell) == 1900


@pytest.mark.parametrize(
    "cell",
    [
        "1901-05-17",
        "1901/5/17",
        "1901.05.17",
        "19010517",
        "1901-05-17T10:30:00Z",
        "17/05/1901",
        "5/17/1901 9:30 PM",
        "17.5.1901",
        "17 May 1901",
        "May 17th, 1901",
        "17-May-1901",
        "1901年5月17日",
    ],
)
def test_dates(cell):
    assert parse_date(cell, day_first([cell])) == pytest.approx(1901 + 136 / 365, abs=1e-9)


def test_a_column_shows_whether_days_come_first():
    assert parse_date("01/02/1901", day_first(["25/12/1900"])) == 1901 + 31 / 365
    assert parse_date("01/02/1901", day_first(["12/25/1900"])) == 1901 + 1 / 365
    assert day_first(["25/12/1900", "12/25/1900"]) is None
    assert (parse_date("44 BC"), parse_date("n.d.")) == (-44, None)


@pytest.mark.parametrize("cell", ["01/02/1901", "17/05/01", "45000", "1901-02-30", "May", "soon"])
def test_doubtful_dates_are_refused(cell):
    with pytest.raises(InputError, match=cell):
        parse_date(cell)
