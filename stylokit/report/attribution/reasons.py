"""The figures of why a text went to its author: the votes and the telling items."""

from collections.abc import Sequence

import numpy as np

from stylokit.report.drawing.colours import BLUE, FAINT, MUTED, RED, Style
from stylokit.report.drawing.fonts import SMALL, shorten
from stylokit.report.drawing.rows import HALVES, ROW, bars, rows, visible
from stylokit.report.drawing.sheet import AXIS, EDGE, WIDTH, Sheet, mark, scale, write
from stylokit.report.outline import Data
from stylokit.report.wording import number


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
