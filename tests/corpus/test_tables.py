import io

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from stylokit.corpus.load import load_corpus
from stylokit.corpus.table_out import write_table
from stylokit.data.counts import Counts
from stylokit.errors import InputError
from stylokit.runtime.progress import taking_notes

RIGHT = (["a", "b"], ["the", "no", "null"], [[1200, 3, 0], [40, 5, 6]], [10_203, 151], False)


def summary(corpus):
    table, ids = corpus.table, [work.id for work in corpus.works]
    return ids, list(table.items), table.dense().tolist(), table.totals.tolist(), table.relative


@pytest.mark.parametrize(
    "table",
    [
        "id,the,no,null,(other)\na,1200,3,0,9000\nb,40,5,6,100\n",
        "Counts\n\nID; The ; No ; NULL ;(Other);\na;1.200;3;;9.000;\n;;;;;\nb;40;5;6;100;\n",
        'id,the,no,null,(other)\na,"1,200",3,0,"9,000"\nb,40,5,6,100\nTotal,1240,8,6,9100\n',
        "id\tthe\tno\tnull\t(other)\na\t1 200\t3.0\t0\t9e3\nb\t40\t5\t6\t100\n",
        "the,no,null,(other),document\n1200,3,0,9000,a\n40,5,6,100,b\n",
        ",id,the,no,null,(other)\n0,a,1200,3,0,9000\n1,b,40,5,6,100\n",
        "word,a,b\nthe,1200,40\nno,3,5\nnull,0,6\n(other),9000,100\n",
        "text,the,no,null,total\na,1200,3,0,10203\nb,40,5,6,151\n",
        "id,author,year,the,no,null,(other)\nb,B,1901,40,5,6,100\na,A,1900,1200,3,0,9000\n",
    ],
)
def test_as_spreadsheets_save_it(load, table):
    assert summary(load("t.csv", table)) == RIGHT


def test_a_workbook_and_a_dataframe(load, make):
    rows = [["id", "the", "no", "null", "(other)"], ["a", 1200, 3, 0, 9000], ["b", 40, 5, 6, 100]]
    assert summary(load("t.xlsx", make.xlsx(rows))) == RIGHT
    frame = pd.DataFrame(rows[1:], columns=rows[0])
    assert summary(load_corpus(frame)) == summary(load_corpus(frame.set_index("id"))) == RIGHT
    assert summary(load_corpus(frame.drop(columns="id"))) == (["0", "1"], *RIGHT[1:])


def test_character_ngrams_keep_their_case(load):
    corpus = load("t.csv", "id,the,_I_,She,(other)\na,3,2,1,9\n")
    assert list(corpus.table.items) == ["the", "_I_", "She"]


def test_numbers_do_not_hide_the_encoding(load):
    words = [
        "de",
        "la",
        "et",
        "le",
        "il",
        "à",
        "les",
        "un",
        "elle",
        "que",
        "une",
        "des",
        "pas",
        "qui",
        "dans",
        "était",
        "même",
        "où",
        "très",
    ]
    rows = [
        ["id", *words],
        *([f"b{n}", *map(str, range(n, n + len(words)))] for n in range(100, 140)),
    ]
    corpus = load("t.csv", "\n".join(map(";".join, rows)).encode("cp1252"))
    assert list(corpus.table.items) == words


def test_words_that_look_like_metadata_are_counted(load):
    words = ["order", "author", "title", "year", "date", "text", "file", "id", "total"]
    rows = [
        ["document", *words],
        *([name, *[str(n)] * 9] for name, n in zip("abc", (7, 2, 4), strict=True)),
    ]
    corpus = load("t.csv", "\n".join(map(",".join, rows)))
    assert summary(corpus)[:2] == (["a", "b", "c"], words)
    assert {(work.author, work.date) for work in corpus.works} == {(None, None)}


def test_ids_give_authors_and_dates_but_do_not_move_rows(load):
    with taking_notes() as notes:
        corpus = load("t.csv", "id,the,of\nA_y_1905,1,2\nA_x_1900,3,4\n")
    assert corpus.table.rows.date.tolist() == [1905, 1900]
    assert (corpus.works[0].author, corpus.disorder) == ("A", None)
    assert "their years are not" in notes[0]


@pytest.mark.parametrize(
    ("rows", "authors"), [("a.txt,A\nb.txt,B", ["A", "B"]), ("a,A", [None] * 2)]
)
def test_metadata_is_used_only_if_it_describes_every_row(folder, rows, authors):
    root = folder(
        files={"t.csv": "id,the,of\na,1,2\nb,3,4", "metadata.csv": f"file,author\n{rows}"}
    )
    assert [work.author for work in load_corpus(root / "t.csv").works] == authors


@pytest.mark.parametrize(
    ("name", "table"),
    [
        ("table_with_frequencies.txt", '"A_x" "B_y" \n"the" 5.25 4 \n"don^t" 0.5 0 \n'),
        ("t.csv", "id,the,don't\nA_x,0.0525,0.005\nB_y,0.04,0\n"),
        ("t.csv", "id;the;don't\nA_x;5,25;0,5\nB_y;4;0\n"),
        ("t.csv", "id,the,don't\nA_x,5.25%,0.5%\nB_y,4%,0%\n"),
    ],
)
def test_frequencies_are_shares_of_all_words(load, name, table):
    corpus = load(name, table)
    assert corpus.table.relative and list(corpus.table.items) == ["the", "don't"]
    assert [work.author for work in corpus.works] == ["A", "B"]
    np.testing.assert_allclose(corpus.table.rates(), [[0.0525, 0.005], [0.04, 0]])


def test_stylos_own_frequencies(reference):
    path = reference / "stylo" / "frequencies.csv"
    np.testing.assert_allclose(
        load_corpus(path).table.rates(), pd.read_csv(path, index_col=0) / 100
    )


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("id,the,of\na,1,NA\nb,2,NA\n", "row 3: 'NA' under 'of' is not a count"),
        ("id,the,of\na,1,2x\n", "'2x' under 'of'"),
        ("id,the,of\na,1,-2\nb,inf,1\n", "(?s)'-2'.*'inf'"),
        ("id,the,of\na,1,2\nb,1,2\nc,1", "row 4: has fewer cells"),
        ("id,the,the\na,1,2\na,0,0\n", "(?s)same id.*2 columns are headed 'the'.*counts nothing"),
        ("id;the;of\na;1.234;2.345\n", "'1.234' is ambiguous"),
        ("id;the;of\na;1.5;2,5\n", "one decimal mark"),
        ("the,of,and\n9,5,3\n7,2,1\n", "has no ids"),
        ("file,author\na,Doyle\n", "has no counts"),
        ("id,the,of\n", "has no rows"),
    ],
)
def test_bad_tables(load, table, cause):
    with pytest.raises(InputError, match=cause):
        load("t.csv", table)


AWKWARD = [
    *",;-=+@'\"| \n\t%é",
    "'-",
    "NN",
    "nn",
    "nan",
    "true",
    "1",
    "year",
    "order",
    "text",
    "e ",
]


@given(st.lists(st.sampled_from(AWKWARD), min_size=1, unique=True), st.data())
def test_a_written_table_reads_back_exactly(load, items, data):
    def each(values):
        return data.draw(st.lists(values, min_size=3, max_size=3))

    ids = data.draw(st.permutations(["=1+1", "a, b", "Doyle_Sign_1890"]))
    values = np.array([each(st.integers(0, 3000)) for _ in items], float).T
    counts = Counts.from_dense(values, items, values.sum(axis=1) + each(st.integers(1, 9)))
    counts.rows.date = each(st.sampled_from([1890, 1900.25, 1900.125, 150.5, -44]))
    authors = each(st.sampled_from(["Ash", "-Birch"]))
    write_table(counts, ids, saved := io.StringIO(newline=""), authors)
    corpus = load("t.csv", saved.getvalue())
    assert summary(corpus) == (ids, items, values.tolist(), counts.totals.tolist(), False)
    assert corpus.table.rows.date.tolist() == counts.rows.date.tolist()
    assert [work.author for work in corpus.works] == authors


def test_a_plain_table_stays_plain():
    counts = Counts.from_dense(np.array([[2.0, 1.0]]), ["the", "-"], np.array([10.0]))
    counts.rows.date = 1900
    write_table(counts, ["Baum_Oz_1900"], saved := io.StringIO(), ["L. Frank Baum"])
    assert saved.getvalue() == "document,the,'-,(other)\nBaum_Oz_1900,2,1,7\n"
