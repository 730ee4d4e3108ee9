import numpy as np
import pandas as pd
import pytest

import stylokit
from stylokit.errors import InputError

PAPER = [
    {"feature": "graphemes", "scorer": "chi-squared"},
    {"feature": "limit-words", "scorer": "difference", "weight": 2},
    {"feature": "function-words", "scorer": "linear", "sample": 400},
]


def answers(known, unknown, **options):
    rows = stylokit.attribute(known, unknown, **options).to_dict()["attributions"]
    return {row["document"]: row for row in rows}


@pytest.mark.parametrize(
    "options", [{}, *({"voters": PAPER, "voting": v} for v in ("hard", "soft", "learned"))]
)
def test_planted_authors_are_found_whatever_else_is_disputed(options, library, write):
    known = library("ABC")
    unknown = {a: write(a, 9, n) for a, n in zip("ABC", (900, 2300, 7000), strict=True)}
    together = answers(known, unknown, **options)
    for author, row in together.items():
        assert row["author"] == row["ranking"][0]["author"] == author
        assert row["probability"] > 0.7
        assert sum(entry["probability"] for entry in row["ranking"]) == pytest.approx(1)
        assert [len(vote["ranking"]) for vote in row["votes"]] == [3] * (3 if options else 2)
    alone = answers(known, {"B": unknown["B"]}, **options)["B"]
    assert alone["probability"] == pytest.approx(together["B"]["probability"], rel=1e-9)
    assert alone["fit"] == pytest.approx(together["B"]["fit"], rel=1e-9)
    assert alone["telling"] == together["B"]["telling"]


def test_one_work_an_author_gives_an_answer_but_no_confidence(library, write):
    result = stylokit.attribute(library("AB", 1), {"x": write("B", 9, 1000)})
    [row] = result.to_dict()["attributions"]
    assert (row["author"], row["probability"], row["none_of_these"]) == ("B", None, None)
    assert "too few to say how sure" in result.answer


def test_the_author_with_most_text_does_not_win_by_that(library, write):
    known = library("A", 2, 40_000) | library("BC", 2, 1500)
    unknown = {f"{a}{w}": write(a, w, 500) for a in "ABC" for w in range(10, 30)}
    rows = answers(known, unknown)
    for author in "ABC":
        assert sum(rows[f"{author}{w}"]["author"] == author for w in range(10, 30)) >= 17


def test_strangers_are_refused_and_candidates_are_not(library, write):
    unknown = {f"{a}{w}": write(a, w, 2000) for a in "ABCDEFUVWXYZ" for w in range(10, 15)}
    rows = answers(library("ABCDEF", 4), unknown)
    assert np.mean([row["none_of_these"] for name, row in rows.items() if name < "U"]) <= 0.1
    assert np.mean([row["none_of_these"] for name, row in rows.items() if name > "U"]) >= 0.9


@pytest.mark.parametrize("works", [1, 3])
def test_another_language_is_refused(works, library):
    text = "Ως γνωστόν, bak η γλώσσα αυτή είναι άλλη. " * 100
    result = stylokit.attribute(library("AB", works), {"x": text})
    assert result.to_dict()["attributions"][0]["none_of_these"]
    assert "another language: x" in result.answer


@pytest.mark.parametrize("works", [1, 3])
def test_one_candidate_is_verified_against_impostors(works, library, write):
    unknown = {f"A{w}": write("A", w, 2000) for w in range(10, 20)}
    unknown |= {a: write(a, 0, 2000) for a in "QRSTUVWXYZ"}
    rows = answers(library("A", works), unknown, impostors=library("BCDEFGHIJKLM", 1))
    assert {row["author"] for row in rows.values()} == {"A"}
    assert not any(rows[f"A{w}"]["none_of_these"] for w in range(10, 20))
    assert sum(rows[a]["none_of_these"] for a in "QRSTUVWXYZ") >= 8
    if works > 1:
        assert all(row["none_of_these"] == (row["probability"] < 0.5) for row in rows.values())


def test_rolling_finds_where_the_hand_changes(library, write):
    text = write("A", 9, 4000) + " " + write("C", 9, 3100)
    result = stylokit.attribute(library("ABC"), {"x": text}, rolling={"window": 1000, "step": 250})
    windows = result.to_dict()["attributions"][0]["windows"]
    assert (windows[0]["start"], windows[-1]["stop"]) == (0, 7100)
    assert {w["author"] for w in windows if w["stop"] <= 4000} == {"A"}
    assert {w["author"] for w in windows if w["start"] >= 4000} == {"C"}
    alone = answers(library("ABC"), {"x": " ".join(text.split()[3500:4500])})["x"]
    assert windows[14]["probability"] == pytest.approx(alone["probability"], abs=0.02)
    first, *_, last = result.findings.tables["stretches"]
    assert (first["author"], last["author"]) == ("A", "C")
    assert 3500 <= first["stop"] <= last["start"] <= 4500


def test_telling_items_are_habits_and_not_one_books_names(library, write):
    known = library("AB", 2)
    for name in known:
        known[name] += (" whilst" if name < "B" else " upon") * 60
    known["A_0"] += " ahab" * 200
    text = write("A", 9, 2000) + " whilst" * 60 + " ahab" * 200
    voters = [{"feature": "function-words", "scorer": "cosine-delta"}]
    telling = {t["item"]: t for t in answers(known, {"x": text}, voters=voters)["x"]["telling"]}
    assert list(telling)[:2] == ["whilst", "upon"]
    assert "ahab" not in telling
    assert (telling["upon"]["count"], telling["upon"]["expected"]) == (0, 0)
    assert telling["upon"]["expected_of_rival"] == pytest.approx(60 / 2060 * 2260)


def test_a_copy_is_answered_and_marked(library, write):
    known = library("AB")
    result = stylokit.attribute(known, {"x": known["B_1"].upper(), "y": write("A", 9, 500)})
    rows = result.to_dict()["attributions"]
    assert [(row["author"], row["copy_of"]) for row in rows] == [("B", "B_1"), ("A", None)]
    assert "x is B_1" in result.answer


@pytest.mark.parametrize("relative", [False, True])
@pytest.mark.parametrize("texts", ["neither", "known", "unknown"])
def test_count_tables_stand_for_texts(texts, relative, library, write):
    known, unknown = library("ABC"), {a: write(a, 9, 3000) for a in "ABC"}
    counted = {name: pd.Series(t.split()).value_counts() for name, t in (known | unknown).items()}
    table = pd.DataFrame(counted).T.fillna(0)
    table = table.div(table.sum(axis=1), axis=0) if relative else table
    rows = answers(
        known if texts == "known" else table.loc[list(known)],
        unknown if texts == "unknown" else table.loc[list(unknown)],
    )
    assert [row["author"] for row in rows.values()] == list("ABC")
    assert min(row["probability"] for row in rows.values()) > 0.7


def test_the_default_is_a_config_that_gives_the_same_answer(library, write):
    known, unknown = library("AB"), {"x": write("A", 9, 800)}
    result = stylokit.attribute(known, unknown)
    again = stylokit.attribute(known, unknown, voters=result.settings["voters"])
    assert again.to_dict() == result.to_dict()


def test_rankings_are_cut(library, write):
    row = answers(library("ABCD", 1), {"x": write("A", 9, 500)}, ranks=2)["x"]
    assert len(row["ranking"]) == len(row["votes"][0]["ranking"]) == 2


def test_bad_input_names_its_cause(library):
    known, unknown = library("A", 2, 500), {"x": "bak bal"}
    for options, message in [
        ({}, "every known work is by A"),
        ({"impostors": library("AB", 1, 500)}, "cannot be an impostor too: A"),
        ({"impostors": {"B_0": known["A_1"]}}, "copies of known works: B_0"),
        ({"rolling": {"window": 1000, "step": 1}}, "at least 1/20"),
        ({"voters": []}, "voters"),
    ]:
        with pytest.raises(InputError, match=message):
            stylokit.attribute(known, unknown, **options)


def test_the_disputed_federalist_papers_go_to_madison(corpora):
    rows = answers(corpora / "federalist/known", corpora / "federalist/disputed")
    assert [(r["author"], r["none_of_these"]) for r in rows.values()] == [("Madison", False)] * 12


def test_the_detective_novels_go_to_their_authors(corpora):
    rows = answers(corpora / "detectives/known", corpora / "detectives/disputed")
    assert [row["author"] for row in rows.values()] == [name.split("_")[0] for name in rows]


def test_an_editions_quotation_marks_do_not_count(library, write):
    known = {name: text.replace(" b", ', " b') for name, text in library("AB").items()}
    text = write("A", 9, 800)
    rows = answers(known, {mark: text.replace(" b", f", {mark} b") for mark in "‘“"})
    assert rows["‘"]["votes"] == rows["“"]["votes"]


@pytest.mark.parametrize("feature", ["graphemes", "word-ngrams", "pos-markov"])
def test_a_table_of_words_is_refused_for_another_feature(feature):
    table = pd.DataFrame({"the": [5, 9], "upon": [3, 1]}, index=["A_1", "B_1"])
    with pytest.raises(InputError, match=f"{feature} does not count such columns as 'the'"):
        stylokit.attribute(table, table, voters=[{"feature": feature, "scorer": "min-max"}])


@pytest.mark.parametrize("name", ["{}/Novel{}/chapter{}", "{}/Novel{}/0{}", "{}_Novel{}_part{}"])
def test_chapters_of_one_work_are_held_out_together(name, write):
    def chapters(works):
        return {
            name.format(author, work, i): " ".join(write(author, work, 6000).split()[i::4])
            for author in ("Ash", "Birch", "Cedar")
            for work in range(works)
            for i in range(4)
        }

    unknown = {"x": write("Ash", 9, 1500)}
    data = stylokit.attribute(chapters(2), unknown).to_dict()
    assert {candidate["works"] for candidate in data["candidates"]} == {2}
    assert {rung["works"] for rung in data["calibration"]} == {6}
    assert (data["attributions"][0]["author"], data["attributions"][0]["none_of_these"]) == (
        "Ash",
        False,
    )
    assert answers(chapters(1), unknown)["x"]["probability"] is None
    with pytest.raises(InputError, match="no author has two different works"):
        stylokit.compare(chapters(1))


def test_a_disputed_file_among_the_known_works_is_not_learned_from(tmp_path, library, write):
    for name, text in (library("AB") | {"Anon_letter": write("B", 9, 2000)}).items():
        (tmp_path / f"{name}.txt").write_text(text)
    result = stylokit.attribute(tmp_path, tmp_path / "Anon_letter.txt").to_dict()
    assert [candidate["author"] for candidate in result["candidates"]] == ["A", "B"]
    assert result["attributions"][0]["author"] == "B"
    with pytest.raises(InputError, match="every file in it is also disputed"):
        stylokit.attribute(tmp_path, tmp_path)


def test_disputed_frequencies_are_not_taken_for_one_word(library, write):
    texts = library("ABC") | {"x": write("A", 9, 2000)}
    table = pd.DataFrame(
        {n: pd.Series(t.split()).value_counts() for n, t in texts.items()}
    ).T.fillna(0)
    counted, relative = (answers(table[:-1], table[-1:] / unit)["x"] for unit in (1, 2000))
    assert relative["words"] is None
    assert relative["probability"] == pytest.approx(counted["probability"])


@pytest.mark.parametrize("columns", [["of the", "in a"], ["e", "t"], ["_th", "he_"]])
def test_texts_are_not_counted_as_words_against_another_table(columns):
    table = pd.DataFrame([[5, 9], [3, 1]], ["A_1", "B_1"], columns)
    with pytest.raises(InputError, match="Name the feature with which the table was counted"):
        stylokit.attribute(table, {"x": "of the end in a day"})
