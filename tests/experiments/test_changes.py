import csv

import numpy as np
import pytest

import stylokit
from stylokit.errors import InputError

WORDS = [a + b + c for a in "bdfgklmn" for b in "aeiou" for c in "prst"]


def hands(count, spread=0.4):
    logs = spread * np.random.default_rng(0).normal(size=(count, len(WORDS)))
    shares = np.exp(logs) / np.arange(2, len(WORDS) + 2)
    return shares / shares.sum(axis=1, keepdims=True)


def write(path, rows):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)
    return path


def table(folder, n=16, cut=10, name="b{:02}", relative=False, **metadata):
    rng, shares = np.random.default_rng(1), hands(2)
    counts = [rng.multinomial(30_000, rng.dirichlet(9_000 * shares[+(i >= cut)])) for i in range(n)]
    ids = [name.format(i) for i in range(n)]
    if metadata:
        described = zip(ids, *metadata.values(), strict=True)
        write(folder / "metadata.csv", [["file", *metadata], *described])
    rows = [[i, *(row / 30_000 if relative else row)] for i, row in zip(ids, counts, strict=True)]
    return write(folder / "counts.csv", [["document", *WORDS], *rows])


def text(*lengths, words=WORDS):
    rng = np.random.default_rng(2)
    parts = zip(lengths, hands(len(lengths)), strict=True)
    return np.concatenate([rng.choice(words, length, p=shares) for length, shares in parts])


def found(corpus, **options):
    verdict = stylokit.changes(corpus, **options).to_dict()["verdict"]
    return [change["first_after"] for change in verdict["changes"]]


def test_a_table_gives_the_models_the_verdict_and_what_the_figures_need(tmp_path):
    path = table(tmp_path)
    result = stylokit.changes(path)
    data = result.to_dict()
    [change] = data["verdict"]["changes"]
    assert (change["first_after"], change["fraction"], change["position"]) == ("b10", 10 / 16, 10)
    assert change["p_value"] <= 0.01
    assert data["verdict"]["drift"] is False
    assert len(data["models"]) == 8
    assert data["models"][0]["change_points"] == ["b10"]
    assert data["disagreement"] is None
    assert "once, at no. 11, “b10”" in result.answer

    counts = np.loadtxt(path, delimiter=",", skiprows=1, usecols=range(1, len(WORDS) + 1))
    driver = change["drivers"][0]
    rates = counts[:, WORDS.index(driver["item"])] / 30
    assert [driver["before"], driver["after"]] == pytest.approx(
        [rates[:10].mean(), rates[10:].mean()], abs=1e-4
    )
    assert data["trends"][driver["item"]]["rates"] == pytest.approx(rates, abs=1e-4)
    evidence = data["evidence"]
    assert evidence["positions"][np.argmax(evidence["values"])] == 10
    assert np.shape(data["map"]["points"]) == (16, 2)


def test_ross_rule_is_the_best_model(tmp_path):
    data = stylokit.changes(table(tmp_path), verdict="bic", scorer="aic").to_dict()
    best, changes = data["models"][0], data["verdict"]["changes"]
    assert [change["first_after"] for change in changes] == best["change_points"]
    assert changes[0]["p_value"] is None
    assert best["score"] == pytest.approx(best["log_likelihood"] - best["parameters"])
    assert best["bic"] == pytest.approx(best["log_likelihood"] - best["parameters"] * np.log(4))


def test_a_change_of_genre_is_allowed_for_or_left_out(tmp_path):
    path = table(tmp_path, genre=["novel"] * 10 + ["play"] * 6)
    data = stylokit.changes(path, covariates="genre").to_dict()
    assert data["verdict"]["changes"] == []
    assert "does not allow for genre" in data["disagreement"]
    data = stylokit.changes(path, leave_out={"genre": "play"}).to_dict()
    assert (len(data["documents"]), len(data["left_out"])) == (10, 6)


def test_dates_can_be_the_time(tmp_path):
    years = [1900 + i * i // 4 for i in range(16)]
    data = stylokit.changes(table(tmp_path, year=years), time="date").to_dict()
    assert [document["time"] for document in data["documents"]] == years


def test_frequencies_get_a_verdict_and_no_models(tmp_path):
    path = table(tmp_path, relative=True)
    assert found(path) == ["b10"]
    assert stylokit.changes(path).to_dict()["models"] == []
    with pytest.raises(InputError, match="verdict: the models need counts"):
        stylokit.changes(path, verdict="bic")


def test_too_few_documents_is_said(tmp_path):
    result = stylokit.changes(table(tmp_path, n=4, cut=2))
    assert result.to_dict()["verdict"]["conclusive"] is False
    assert result.answer.startswith("There are too few documents")


def test_chapters_are_known_by_their_names_unless_the_config_says_otherwise(tmp_path):
    path = table(tmp_path, name="chapter_{:02}")
    assert stylokit.changes(path).to_dict()["unit"] == "chapter"
    assert stylokit.changes(path, chapters=False).to_dict()["unit"] == "document"


def test_the_checks_on_the_table(tmp_path):
    path = table(tmp_path, n=8, cut=99)
    data = stylokit.changes(path, goodness_of_fit=True, shuffles=3, jobs=1).to_dict()
    p_values = {(fit["model"], fit["drift"]): fit["p_value"] for fit in data["goodness_of_fit"]}
    assert p_values["multinomial", False] < 0.01 < p_values["dirichlet-multinomial", False]
    assert sum(winner["wins"] for winner in data["shuffles"]["winners"]) == 3


def test_a_change_of_hand_inside_a_text_is_placed_and_quoted():
    words = text(6_000, 9_000)
    [change] = stylokit.changes({"book": " ".join(words)}).to_dict()["verdict"]["changes"]
    assert change["fraction"] == pytest.approx(0.4, abs=0.02)
    assert change["quotation"].split() == list(words[change["word"] - 1 :][:14])
    assert change["interval"]["earliest"]["word"] <= 6_001 <= change["interval"]["latest"]["word"]
    assert found({"book": " ".join(text(15_000))}) == []


def test_chinese_needs_no_spaces():
    words = text(9_000, 6_000, words=[chr(0x4E00 + i) for i in range(len(WORDS))])
    [change] = stylokit.changes({"book": "".join(words)}).to_dict()["verdict"]["changes"]
    assert change["fraction"] == pytest.approx(0.6, abs=0.02)


def test_a_very_short_text_is_said_to_be_so():
    assert stylokit.changes({"note": " ".join(text(300))}).answer.startswith("There are too few")
    with pytest.raises(InputError, match="too few"):
        stylokit.changes({"note": "Only four words here"})


@pytest.mark.parametrize("options", [{}, {"verdict": "bic"}, {"models": []}])
def test_a_saved_run_repeats(tmp_path, options):
    first = stylokit.changes(table(tmp_path), report=False, **options)
    folder = first.save(tmp_path / "out")
    assert stylokit.run(folder / "config.yaml").to_dict() == first.to_dict()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"verdict": "bic", "covariates": ["genre"]}, "covariates: only the calibrated"),
        ({"verdict": "bic", "significance": 0.05}, "significance: only the calibrated"),
        ({"models": [], "shuffles": 5}, "shuffles: it needs the table"),
        ({"models": ["multinomial"] * 2}, "given twice"),
        ({"windows": 10}, "windows: only one text"),
        ({"time": "date"}, "no date for b00"),
        ({"covariates": ["genre"]}, "no column 'genre'"),
        ({"covariates": ["id"]}, "16 values in 16 documents"),
    ],
)
def test_keys_that_make_no_sense_are_refused(tmp_path, options, message):
    with pytest.raises(InputError, match=message):
        stylokit.changes(table(tmp_path), **options)


def test_one_text_has_no_dates():
    with pytest.raises(InputError, match="time: has no meaning inside one text"):
        stylokit.changes({"book": " ".join(text(2_000))}, time="date")


def test_thompson_takes_over_oz(corpora):
    assert found(corpora / "oz") == ["15_Thompson_RoyalBookOfOz_1921"]


def test_the_red_chamber_changes_hands_at_chapter_81(corpora):
    assert found(corpora / "red-chamber", models=[]) == ["chapter_081"]
