"""The figures of an attribution. A `row` is one disputed text's entry in `attributions`."""

from collections import Counter
from collections.abc import Sequence

import numpy as np

from stylokit.report.drawing.colours import BLUE, FAINT, GREY, HUES, MUTED, RED, Style
from stylokit.report.drawing.fonts import SMALL, shorten, width
from stylokit.report.drawing.rows import HALVES, ROW, bars, beside, rows, visible
from stylokit.report.drawing.sheet import AXIS, EDGE, PERCENT, WIDTH, Sheet, mark, scale, write
from stylokit.report.outline import Data
from stylokit.report.wording import number, percent, probability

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


def votes(row: Data) -> Sheet:
    """Draw each voter's scores for its first few authors."""
    sheet, shown = Sheet(), row["votes"][:8]
    for i, vote in enumerate(shown):
        sheet.skip(18 * (i % 2 == 0))
        ranked = vote["ranking"][:5]
        span = HALVES[i % 2] if len(shown) > 1 else (EDGE, WIDTH - EDGE - 38)
        scores = [entry["score"] for entry in ranked]
        axes = rows(sheet, [entry["author"] for entry in ranked], span, vote["voter"])
        styles = [
            Style(BLUE) if e["author"] == row["author"] else Style(MUTED, "s") for e in ranked
        ]
        axes.hlines(range(len(ranked)), 0, 1, FAINT, lw=0.6, transform=axes.get_yaxis_transform())
        mark(axes, list(zip(scores, range(len(ranked)), strict=True)), styles, 6)
        spare = np.ptp(scores) / 10 or 1
        axes.set_xlim(min(scores) - spare, max(scores) + spare)
        scale(axes, "x", "", 3)
        sheet.skip((ROW * len(ranked) + 20) * (i % 2 == 1 or i == len(shown) - 1))
    return sheet


def leads(texts: Sequence[Data], names: Sequence[str]) -> Sheet:
    """Draw each voter's margin for each text's best candidate, and name any other that it chose."""
    sheet, voters = Sheet(), [vote["voter"] for vote in texts[0]["votes"]]
    if any(vote["author"] != row["author"] for row in texts for vote in row["votes"]):
        sheet.key({"for the best candidate": Style(BLUE, "s"), "for another": Style(RED, "s")})
    sheet.skip(20)
    left = rows(sheet, names, share=0.27).get_position().x0 * WIDTH
    each = (WIDTH - EDGE - left) / len(voters)
    for j, voter in enumerate(voters):
        axes = sheet.panel(ROW * len(texts), left + j * each, left + (j + 1) * each - 10)
        cast = [row["votes"][j] for row in texts]
        gaps = np.array([v["ranking"][0]["score"] - v["ranking"][1]["score"] for v in cast])
        agrees = [v["author"] == row["author"] for v, row in zip(cast, texts, strict=True)]
        shares = gaps / (gaps.max() or 1)
        bars(axes, shares.tolist(), [BLUE if agreed else RED for agreed in agrees])
        axes.set(xlim=(0, 1 if all(agrees) else 2), ylim=(len(texts) - 0.5, -0.5))
        for i in np.flatnonzero(np.logical_not(agrees)).tolist():
            name = shorten(cast[i]["author"], (each - 10) * (1 - shares[i] / 2), SMALL)
            write(axes, shares[i], i, name, (3, 0), SMALL)
        for line, y in zip(voter.partition(" + ")[::2], (17, 8), strict=True):
            write(axes, 0, -0.5, shorten(line, each - 6, SMALL), (0, y), SMALL, color=MUTED)
    sheet.skip(ROW * len(texts) + 4)
    return sheet


def telling(row: Data) -> Sheet:
    """Draw the weight of each telling item, beside its count and the two that were expected."""
    sheet, items = Sheet(), row["telling"]
    sheet.key({"favoured": Style(BLUE, "s"), "avoided": Style(RED, "s")})
    sheet.skip(16)
    axes = rows(sheet, [visible(item["item"]) for item in items], (EDGE, WIDTH - 178), row=14)
    sheet.skip(14 * len(items) + AXIS)
    weights = [item["weight"] for item in items]
    bars(axes, weights, [BLUE if i["expected"] > i["expected_of_rival"] else RED for i in items])
    axes.set_xlim(0, max(weights))
    scale(axes, "x", "Log-likelihood ratio", 3)
    columns = (
        ("count", 42, "Count", "in the text"),
        ("expected", 108, "Expected of", row["author"]),
        ("expected_of_rival", 174, "Expected of", row["runner_up"]),
    )
    on = axes.get_yaxis_transform()
    for key, x, *lines in columns:
        for line, y in zip(lines, (17, 8), strict=True):
            write(
                axes, 1, -0.5, shorten(line, 61, SMALL), (x, y), SMALL, on, ha="right", color=MUTED
            )
        for i, item in enumerate(items):
            digits = int(item[key] < 100 and (key != "count" or item[key] % 1 != 0))
            write(axes, 1, i, number(item[key], digits), (x, 0), on=on, ha="right")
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
