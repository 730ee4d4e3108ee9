"""The report of the `comparison` experiment."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import partial

import numpy as np

from stylokit.report.comparison.curves import by_candidates, by_length, by_size
from stylokit.report.comparison.methods import methods
from stylokit.report.drawing import matrix
from stylokit.report.drawing.colours import BLUE, MUTED, Style
from stylokit.report.drawing.rows import beside, rows
from stylokit.report.drawing.sheet import AXIS, EDGE, PERCENT, WIDTH, Sheet, mark, scale
from stylokit.report.outline import Data, Plot, Section, Table
from stylokit.report.wording import number, p_value, percent, tested
from stylokit.validation.statistics import LEVEL

__all__ = ["QUESTION", "methods", "sections"]

QUESTION = "Which method attributes best?"
MOST_RANKED = 20
MOST_LENGTHS = 4
"""How many sample lengths get a ranking and a confusion matrix as figures."""

_CLOSE, _WORSE = Style(BLUE), Style(MUTED, "s")


def sections(data: Data) -> list[Section]:
    """Return the rankings, the curves and the confusions."""
    rankings: dict[int | None, list[Data]] = defaultdict(list)
    for method in data["methods"]:
        rankings[method["sample"]].append(method)
    drawn = list(rankings.values())[:MOST_LENGTHS]
    suffixes = [f"-{ranking[0]['sample'] or 'whole'}" * (len(rankings) > 1) for ranking in drawn]
    ends = [end for ranking in drawn for m in ranking[:MOST_RANKED] for end in m["interval"]]
    limits = max(min(ends) - 0.03, 0), min(max(ends) + 0.03, 1)
    ranked = [_ranking(r, s, limits) for r, s in zip(drawn, suffixes, strict=True)]
    confused = [_confusion(r[0], s) for r, s in zip(drawn, suffixes, strict=True)]
    curves = [*by_size(drawn[0]), *by_length(data["methods"]), *by_candidates(drawn[0])]
    return [
        Section("Ranking", [*ranked, _table(data["methods"])], paired=len(ranked) > 1),
        Section("What accuracy depends on", curves, paired=len(curves) > 1),
        Section("Who is taken for whom", confused, paired=len(confused) > 1),
    ]


def _ranking(ranking: Sequence[Data], suffix: str, limits: tuple[float, float]) -> Plot:
    def draw() -> Sheet:
        sheet, shown = Sheet(), ranking[:MOST_RANKED]
        styles = [
            _WORSE if (p := m["p_value"]) is not None and p < LEVEL else _CLOSE for m in shown
        ]
        if _WORSE in styles:
            sheet.key({"the leader, or not clearly worse": _CLOSE, "worse (p < 0.05)": _WORSE})
        axes = rows(sheet, [m["name"] for m in shown], (EDGE, WIDTH - EDGE - 38), row=15, share=0.6)
        sheet.skip(15 * len(shown) + AXIS)
        low, high = np.transpose([m["interval"] for m in shown])
        axes.hlines(range(len(shown)), low, high, colors=[s.colour for s in styles], lw=1.3)
        mark(axes, [(m["accuracy"], i) for i, m in enumerate(shown)], styles, 6.5)
        axes.set_xlim(limits)
        scale(axes, "x", "Accuracy", 4, PERCENT)
        beside(axes, [percent(m["accuracy"], 1) for m in shown])
        return sheet

    caption = f"The share of {ranking[0]['tests']:,} tests that were right, with its 95% interval."
    caption += f" The best {MOST_RANKED} of {len(ranking)} methods." * (len(ranking) > MOST_RANKED)
    return Plot(f"ranking{suffix}", f"On {tested(ranking[0]['sample'])}", caption, draw)


def _table(ranked: Sequence[Data]) -> Table:
    return Table(
        "The ranking as a table",
        "The p-value is of a paired test against the leader, adjusted for the number of methods.",
        ["#Rank", "Method", "#Words", "#Accuracy", "#95% interval", "#Macro-F1", "#p", "#Seconds"],
        [
            [
                *(str(m["rank"]), m["name"], number(m["sample"], 0) if m["sample"] else "whole"),
                *(percent(m["accuracy"], 1), "–".join(percent(end) for end in m["interval"])),
                *(number(m["macro_f1"]), p_value(m["p_value"]), number(m["seconds"], 2)),
            ]
            for m in ranked
        ],
        [i for i, m in enumerate(ranked) if m["rank"] == 1],
        folded=True,
        most=500,
    )


def _confusion(method: Data, suffix: str) -> Plot:
    counts = Counter({(c["true"], c["answer"]): c["count"] for c in method["confusion"]})
    tests: Counter[str] = Counter()
    errors: Counter[str] = Counter()
    for (true, answer), count in counts.items():
        tests[true] += count
        errors.update(dict.fromkeys((true, answer), count * (true != answer)))
    authors = sorted(name for name, _ in errors.most_common(matrix.MOST_NAMED))
    shares = [[counts[true, answer] / (tests[true] or 1) for answer in authors] for true in authors]

    def cell(i: int, j: int) -> str:
        return str(counts[authors[i], authors[j]] or "")

    names = {float(i): name for i, name in enumerate(authors)}
    sides, title = ("True author", "Answer"), "Share of the author's tests"
    caption = f"The answers of {method['name']}. Those off the diagonal are wrong."
    caption += f" The {len(authors)} most confused authors." * (len(errors) > len(authors))
    draw = partial(matrix.matrix, shares, names, title, (0, 1), cell, sides, PERCENT)
    return Plot(f"confusion{suffix}", f"The leader on {tested(method['sample'])}", caption, draw)
