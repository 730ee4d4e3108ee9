"""The figures of an attribution. A `row` is one disputed text's entry in `attributions`."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from stylokit.report.drawing.colours import BLUE, FAINT, GREY, HUES, Style
from stylokit.report.drawing.fonts import shorten, width
from stylokit.report.drawing.rows import ROW, bars, beside, rows
from stylokit.report.drawing.sheet import AXIS, EDGE, PERCENT, WIDTH, Sheet, scale, write
from stylokit.report.outline import Data
from stylokit.report.wording import percent, probability

NONE = "none of these"
MOST_RANKED = 10


def verdict(row: Data) -> str:
    """Return the author of a text or a window, or that no candidate fits."""
    return NONE if row["none_of_these"] else str(row["author"])


def hues(answers: Sequence[Data]) -> dict[str, str]:
    """Give a colour to each of the authors who win most, and then to any that come close."""
    key = _measure(answers[0])[0]
    won = Counter(answer["author"] for answer in answers)
    seconds = (answer["ranking"][1] for answer in answers)
    entries = [e for answer in answers for e in answer["ranking"] if e[key] >= 0.15]
    close = Counter(entry["author"] for entry in (entries if len(won) > 1 else seconds))
    names = dict.fromkeys(name for tally in (won, close) for name, _ in tally.most_common())
    return dict(zip(names, HUES[:6], strict=False))


def _measure(answer: Data) -> tuple[str, str]:
    calibrated = answer["probability"] is not None
    return ("probability", "Probability") if calibrated else ("share", "Share of the vote")


def ranking(row: Data) -> Sheet:
    """Draw one text's likeliest authors."""
    sheet, ranked, (key, title) = Sheet(), row["ranking"][:MOST_RANKED], _measure(row)
    ranked = [entry for i, entry in enumerate(ranked) if i < 5 or entry[key] >= 0.01]
    values = [entry[key] for entry in ranked]
    axes = rows(sheet, [entry["author"] for entry in ranked], (EDGE, WIDTH - EDGE - 38), row=17)
    sheet.skip(17 * len(ranked) + AXIS)
    bars(axes, values, [BLUE if e["author"] == verdict(row) else GREY for e in ranked], 11)
    axes.set_xlim(0, 1)
    scale(axes, "x", title, 4, PERCENT)
    beside(axes, [(percent if key == "share" else probability)(value) for value in values])
    return sheet


def overview(texts: Sequence[Data], names: Sequence[str]) -> Sheet:
    """Draw a bar for each text, shared among its likeliest authors."""
    sheet, (key, title), colours = Sheet(), _measure(texts[0]), hues(texts)
    if any(row["author"] not in colours for row in texts):
        colours = {}  # too many winners to tell by colour
    if colours:
        others = any(e["author"] not in colours for row in texts for e in row["ranking"])
        sheet.key(
            {n: Style(c, "s") for n, c in (colours | ({"others": GREY} if others else {})).items()}
        )
    calibrated = key == "probability"
    labels = [
        shorten(verdict(row), 85)
        + f"  {probability(row['probability'])}" * (calibrated and not row["none_of_these"])
        for row in texts
    ]
    step = 15 if len(texts) <= 25 else 11.5
    right = WIDTH - EDGE - max(map(width, labels)) - 8
    axes = rows(sheet, names, (EDGE, right), row=step, share=0.5)
    sheet.skip(step * len(texts) + AXIS)
    for i, row in enumerate(texts):
        ends = np.cumsum([0, *(entry[key] for entry in row["ranking"])])
        own = colours or {row["author"]: BLUE}
        faces = [FAINT, *(own.get(entry["author"], GREY) for entry in row["ranking"])]
        spans = [(0, 1), *zip(ends[:-1], np.diff(ends), strict=True)]
        alpha = 0.35 if row["none_of_these"] else 1
        axes.broken_barh(spans, (i - 0.36, 0.72), fc=faces, ec="white", lw=0.5, alpha=alpha)
        write(axes, 1, i, labels[i], (6, 0))
    axes.set_xlim(0, 1)
    scale(axes, "x", title, 2, PERCENT, grid=False)
    return sheet


def tally(texts: Sequence[Data]) -> Sheet:
    """Draw how many texts go to each author."""
    sheet, counts = Sheet(), Counter(map(verdict, texts)).most_common(30)
    axes = rows(sheet, [name for name, _ in counts], (EDGE, WIDTH - EDGE - 38))
    sheet.skip(ROW * len(counts) + AXIS)
    bars(axes, [n for _, n in counts], [GREY if name == NONE else BLUE for name, _ in counts])
    axes.set_xlim(0, max(counts[0][1], 5))
    scale(axes, "x", "Texts", 4)
    beside(axes, [f"{n:,}" for _, n in counts])
    return sheet


def rolling(row: Data) -> Sheet:
    """Draw the support for each author along a text, under a band that shows the winner."""
    sheet, windows = Sheet(), row["windows"]
    (key, title), colours = _measure(windows[0]), hues(windows)
    lines = ["-", "--", "-.", "-", "--", "-."]
    styles = {name: Style(c, line) for (name, c), line in zip(colours.items(), lines, strict=False)}
    winners = [verdict(window) for window in windows]
    rest = " or ".join(
        sorted({NONE if w == NONE else "another" for w in winners if w not in colours})
    )
    sheet.key(styles | ({rest: Style(GREY, "s")} if rest else {}))
    band = sheet.panel(9, 44, WIDTH - EDGE - 10)
    sheet.skip(17)
    axes = sheet.panel(130, 44, WIDTH - EDGE - 10)
    sheet.skip(130 + AXIS)
    middles = np.array([(window["start"] + window["stop"]) / 2 for window in windows])
    bounds = np.concatenate([[0], (middles[1:] + middles[:-1]) / 2, [windows[-1]["stop"]]])
    firsts = [i for i, name in enumerate(winners) if not i or name != winners[i - 1]]
    spans = list(zip(bounds[firsts], np.diff([*bounds[firsts], bounds[-1]]), strict=True))
    band.broken_barh(spans, (0, 1), fc=[colours.get(winners[i], GREY) for i in firsts], lw=0)
    band.set(xlim=(0, bounds[-1]), ylim=(0, 1))
    for name, style in styles.items():
        own = [next((e[key] for e in w["ranking"] if e["author"] == name), 0) for w in windows]
        dot = "." if len(windows) < 15 else ""
        axes.plot(
            middles, own, ls=style.shape, color=style.colour, lw=1.2, marker=dot, clip_on=False
        )
    axes.set(xlim=(0, bounds[-1]), ylim=(0, 1))
    scale(axes, "x", "Words from the start")
    scale(axes, "y", title, 2, PERCENT)
    return sheet
