import csv
import html
import re
import shutil
from xml.etree import ElementTree

import pytest

from stylokit.report import wording
from stylokit.report.page import split_headline

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture(scope="module")
def browser():
    api = pytest.importorskip("playwright.sync_api")
    if not (chromium := shutil.which("chromium")):
        pytest.skip("chromium is not on PATH")
    with api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


def watched(browser):
    page, trouble = browser.new_page(viewport={"width": 360, "height": 700}, offline=True), []
    page.on("console", lambda message: trouble.append(message.text))
    page.on("pageerror", trouble.append)
    page.on("dialog", trouble.append)
    page.on("request", lambda r: r.is_navigation_request() or trouble.append(r.url))
    return page, trouble


def test_the_report_opens_alone_on_a_phone(browser, run, saved, mode, tmp_path):
    page, trouble = watched(browser)
    page.goto(shutil.copy(saved(mode) / "report.html", tmp_path / "mailed.html").as_uri())
    page.evaluate("document.querySelectorAll('details').forEach(d => d.open = true)")
    assert trouble == []
    assert run(mode).answer.startswith(page.text_content("h1"))
    widths = page.evaluate("[...document.images].map(image => image.naturalWidth)")
    assert len(widths) == len(run(mode).figures)
    assert all(widths)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert page.locator("script, [onerror], td *, h1 *").count() == 0
    page.close()


def test_a_notebook_shows_the_report(browser, run):
    page, trouble = watched(browser)
    page.set_content(run("attribute")._repr_html_())
    assert run("attribute").answer.startswith(
        page.frame_locator("iframe").locator("h1").inner_text()
    )
    assert trouble == []


def test_saved_files_are_whole_small_and_inert(run, saved, mode):
    folder = saved(mode)
    page = (folder / "report.html").read_text("utf-8")
    assert len(page) < 2_000_000
    assert "default-src 'none'" in page
    assert "<script" not in page
    assert not re.search(r"\b(None|nan|False|True)\b(?! of)", re.sub(r'src="[^"]*"', "", page))
    for name in run(mode).figures:
        assert (folder / "figures" / f"{name}.png").read_bytes()[1:4] == b"PNG"
        tags = {node.tag for node in ElementTree.parse(folder / "figures" / f"{name}.svg").iter()}
        assert not any("script" in tag for tag in tags)
    for path in folder.glob("*.csv"):
        with path.open(encoding="utf-8-sig", newline="") as file:
            assert not any(cell.startswith("=") for row in csv.reader(file) for cell in row)


@pytest.mark.parametrize(
    ("mode", "said", "unsaid"),
    [
        ("explore-zeta", ["12 documents", "Cosine Delta", "Ward", "segments of 50"], []),
        ("explore-dates", ["“Initials” (prefix: <b>$)", "“Canberra”"], ["Delta", "Zeta"]),
        ("explore-table", ["12 columns of a table"], ["Quotes"]),
        ("changes", ["allowed for form", "199 replicates", "3 random orders", "BIC"], []),
        ("changes-100", ["against their dates"], ["Ross"]),
        ("changes-bic", ["“Pooled”", "no p-values"], ["rotations"]),
        ("changes-text", ["one text of 11,000 words", "not independent"], []),
        ("changes-few", ["too little"], ["rotations"]),
        ("changes-none", ["12 columns of a table"], ["Quotes", "Ross"]),
        ("attribute-rolling", ["windows of 500 words", "250 words apart", "calibrated at"], []),
        ("attribute-uncalibrated", ["too few to calibrate", "2 voters"], ["calibrated at"]),
        ("attribute-verify", ["4 texts by others"], []),
        ("attribute-table", ["read from a table", "Cosine Delta"], ["Quotes"]),
        ("compare", ["5, 10, 11 and 50 commonest words", "samples of 50 and 200"], ["voting"]),
        ("compare-subsets", ["every set of two or more", "hard voting"], []),
        ("compare-40", ["1 attribution method ", "folds"], ["Holm"]),
    ],
)
def test_the_methods_are_true_to_the_settings(saved, mode, said, unsaid):
    page = (saved(mode) / "report.html").read_text("utf-8")
    methods = html.unescape(re.search(r'class="methods">(.*?)</p>', page)[1])
    assert [part for part in said if part not in methods] == []
    assert [part for part in unsaid if part in methods] == []


@pytest.mark.parametrize(
    "first", ["It is by L. F. Baum.", "It changes at no. 15, “Oz. A Tale”.", "It has 9.5% right."]
)
def test_the_headline_is_one_whole_sentence(first):
    assert split_headline(f"{first} It drifts. Truly.") == (first, "It drifts. Truly.")


def test_no_probability_is_rounded_to_certainty():
    shown = [wording.probability(p) for p in (0.001, 0.5, 0.996, None)]
    assert shown == ["< 1%", "50%", "> 99%", "–"]
