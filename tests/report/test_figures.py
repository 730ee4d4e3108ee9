import subprocess
import sys
from itertools import combinations

import matplotlib
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure

from stylokit.report import draw_figures, notebook_html
from stylokit.report.drawing import fonts, labels
from stylokit.report.drawing.colours import palette
from stylokit.report.images import svg

pytestmark = pytest.mark.filterwarnings("error")


def written(figure):
    for axes in figure.axes:
        yield from axes.texts
        for axis in (axes.xaxis, axes.yaxis):
            if axis.get_visible():
                yield from (axis.label, *axis.get_ticklabels())


def test_no_label_overlaps_another_or_leaves_the_figure(run, mode):
    assert run(mode).figures
    for name, figure in run(mode).figures.items():
        assert isinstance(figure, Figure)
        figure.set_dpi(288)
        renderer = FigureCanvasAgg(figure).get_renderer()
        figure.draw_without_rendering()
        # A box reaches from the highest letter to the lowest, so boxes may touch where no ink does.
        boxes = [
            (text.get_text(), text.get_window_extent(renderer).padded(-3))
            for text in written(figure)
            if text.get_text().strip()
        ]
        for text, box in boxes:
            assert figure.bbox.count_contains(box.corners()) == 4, (name, text)
        for (one, a), (other, b) in combinations(boxes, 2):
            assert not a.overlaps(b), (name, one, other)


@pytest.mark.parametrize(
    ("mode", "names"),
    [
        ("explore-zeta", "dendrogram consensus mds pca zeta zeta-map loadings distances"),
        ("changes", "timeline evidence change map"),
        ("attribute-uncalibrated", "rolling ranking telling votes"),
        ("compare-subsets", "ranking candidates confusion"),
    ],
)
def test_each_experiment_has_its_figures(run, mode, names):
    stems = dict.fromkeys(name.rstrip("-0123456789") for name in run(mode).figures)
    assert list(stems) == names.split()


def test_a_tree_of_a_hundred_names_them_all(run):
    figure = run("explore-100").figures["dendrogram"]
    ends = {text.get_text().split()[-1] for text in written(figure) if text.get_text()}
    assert ends >= set(map(str, range(100)))


def test_the_timeline_rules_the_change_between_the_right_documents(run):
    axes = run("changes").figures["timeline"].axes[-1]
    assert [list(line.get_ydata()) for line in axes.lines] == [[6.5, 6.5]]
    assert [text.get_position()[1] for text in axes.texts if text.get_text() == "8"] == [7]


def test_dollars_stay_text(run):
    texts = [t for t in written(run("explore-5").figures["mds"]) if "$" in t.get_text()]
    assert texts
    assert not any(text.get_parse_math() or text.get_usetex() for text in texts)


def test_global_settings_are_left_alone_and_drawing_repeats(run):
    before, data = dict(matplotlib.rcParams), run("explore-5").to_dict()
    first, second = ([svg(f).markup for f in draw_figures(data).values()] for _ in range(2))
    assert first == second
    assert dict(matplotlib.rcParams) == before


def test_pyplot_is_never_imported(saved):
    code = (
        "import json, sys; from stylokit.report import draw_figures;"
        "figures = draw_figures(json.load(open(sys.argv[1], encoding='utf-8')));"
        "assert figures['map']._repr_png_()[1:4] == b'PNG';"
        "assert 'matplotlib.pyplot' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", code, saved("changes") / "results.json"], check=True)


def test_chinese_comes_from_the_systems_fonts():
    if "Noto Sans CJK SC" not in matplotlib.font_manager.get_font_names():
        pytest.skip("Noto Sans CJK is not installed")
    assert fonts.drawable("红楼梦 Ἱστορία Фёдор") == "红楼梦 Ἱστορία Фёдор"
    assert fonts.width("红楼梦", 10) == pytest.approx(30, rel=0.03)


def test_without_a_font_the_page_says_so_once(run, monkeypatch):
    result = run("explore-5")
    monkeypatch.setattr(fonts, "_families", lambda: ["DejaVu Sans"])
    monkeypatch.setattr(fonts, "_glyph", fonts._glyph.__wrapped__)
    assert fonts.drawable("a红\x00") == "a□ "
    assert notebook_html(result.to_dict(), result.settings, result.record).count("drawn as □") == 1


@given(st.text("abW i.红α\u0301", max_size=90), st.integers(20, 200))
def test_a_shortened_text_fits(text, room):
    short = fonts.shorten(text, room)
    assert fonts.width(short) <= room
    assert short == text or ("…" in short and fonts.width(text) > room)


@given(st.integers(0, 10_000), st.integers(1, 60))
def test_placed_labels_cover_nothing(seed, n):
    rng = np.random.default_rng(seed)
    points = rng.normal(150, 40, (n, 2)).clip(5, 295)
    sizes = np.column_stack([rng.uniform(5, 90, n), np.full(n, 8)])
    marks = np.column_stack([points, np.full((n, 2), labels.MARK)])
    found = labels.place(points, sizes, marks, (300, 300))
    assert len(found) >= min(n, 8)
    boxes = [np.append(place.centre, sizes[i] / 2) for i, place in found.items()]
    for a, b in [*combinations(boxes, 2), *((box, mark) for box in boxes for mark in marks)]:
        assert (np.abs(a[:2] - b[:2]) >= a[2:] + b[2:]).any()


def test_groups_differ_in_shape_as_well_as_colour():
    styles = palette([f"g{i}" for i in range(35)]).styles
    assert len(set(styles)) == 35
    assert len({style.shape for style in styles[:5]}) == 5
