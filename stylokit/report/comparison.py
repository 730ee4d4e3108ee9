"""The report of the `comparison` experiment."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from functools import partial

import numpy as np

from stylokit.report import wording
from stylokit.report.drawing import matrix
from stylokit.report.drawing.colours import BLUE, MUTED, Style
from stylokit.report.drawing.lines import MOST_SERIES, accuracy_lines
from stylokit.report.drawing.rows import beside, rows
from stylokit.report.drawing.sheet import AXIS, EDGE, PERCENT, WIDTH, Sheet, mark, scale
from stylokit.report.outline import Data, Plot, Section, Table
from stylokit.report.wording import listing, number, p_value, percent, plural

QUESTION = "Which method attributes best?"
LEVEL = 0.05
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
    curves = [*_by_size(drawn[0]), *_by_length(data["methods"]), *_by_candidates(drawn[0])]
    return [
        Section("Ranking", [*ranked, _table(data["methods"])], paired=len(ranked) > 1),
        Section("What accuracy depends on", curves, paired=len(curves) > 1),
        Section("Who is taken for whom", confused, paired=len(confused) > 1),
    ]


def _texts(method: Data) -> str:
    return f"samples of {method['sample']:,} words" if method["sample"] else "whole works"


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
    return Plot(f"ranking{suffix}", f"On {_texts(ranking[0])}", caption, draw)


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


def _curves(
    name: str,
    title: str,
    about: str,
    series: dict[str, dict[float, float]],
    ticks: dict[float, str],
) -> list[Plot]:
    """Return a plot of the best series that have more than one point, if there are any."""
    lines = [(label, values) for label, values in series.items() if len(values) > 1]
    lines.sort(key=lambda line: -sum(line[1].values()) / len(line[1]))
    about += f" The best {MOST_SERIES} of {len(lines)} methods." * (len(lines) > MOST_SERIES)
    draw = partial(accuracy_lines, dict(lines[:MOST_SERIES]), dict(sorted(ticks.items())), title)
    return [Plot(name, title, about, draw)] if lines else []


def _by_size(ranking: Sequence[Data]) -> list[Plot]:
    sized = [m for m in ranking if m["feature"] and m["feature"]["size"]]
    series: dict[str, dict[float, float]] = defaultdict(dict)
    for m in sized:
        series[wording.without_size(m["name"])][math.log(m["feature"]["size"])] = m["accuracy"]
    ticks = {math.log(m["feature"]["size"]): f"{m['feature']['size']:,}" for m in sized}
    about = f"Accuracy on {_texts(ranking[0])}, as rarer features are added."
    return _curves("feature-count", "Number of features", about, series, ticks)


def _by_length(ranked: Sequence[Data]) -> list[Plot]:
    whole = 2.5 * max(m["sample"] or 1 for m in ranked)
    series: dict[str, dict[float, float]] = defaultdict(dict)
    ticks = {}
    for m in ranked:
        series[m["name"]][at := math.log(m["sample"] or whole)] = m["accuracy"]
        ticks[at] = f"{m['sample']:,}" if m["sample"] else "whole"
    about = "Accuracy as the tested texts grow longer."
    return _curves("sample-length", "Words in a sample", about, series, ticks)


def _by_candidates(ranking: Sequence[Data]) -> list[Plot]:
    series = {m["name"]: {float(n): a for n, a in m["by_candidates"].items()} for m in ranking}
    ticks = {float(n): n for n in ranking[0]["by_candidates"]}
    about = f"Accuracy on {_texts(ranking[0])}, as the choice grows wider."
    return _curves("candidates", "Number of candidates", about, series, ticks)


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
    return Plot(f"confusion{suffix}", f"The leader on {_texts(method)}", caption, draw)


def methods(data: Data, settings: Data, texts: bool) -> str:
    """Return the methods paragraph."""
    tested = plural(data["tested_works"], "work")
    protocol = {
        "leave-one-work-out": f"Each of {tested} was held out in turn, with any copy of it.",
        "grouped-k-fold": f"In {data['folds']} folds that kept works whole, {tested} were tested.",
        "fixed-split": f"The tests were on a separate set of {tested}.",
        "author-subsets": f"A separate set of {tested} was tested against every set of two or "
        "more candidates that holds the true author.",
    }[data["validation"]]
    lengths = [length for length in settings["samples"] if length]
    tried = sum(m["sample"] == data["methods"][0]["sample"] for m in data["methods"])
    grid = [wording.voter(voter) for voter in settings["voters"]]
    if settings["features"]:
        scorers = wording.scorers(settings["scorers"])
        grid.insert(0, f"{wording.features(settings['features'])}, scored by {scorers}")
    if settings["voting"]:
        grid.append(f"their combination by {listing(settings['voting'])} voting")
    return wording.paragraph(
        f"We tried {plural(tried, 'attribution method')} on {plural(data['works'], 'work')} by",
        f"{len(data['authors']):,} authors: {'; '.join(grid)}.",
        wording.reading(settings) if texts else "The counts were read from a table.",
        protocol,
        bool(lengths)
        and f"Works were tested {'whole and ' * (None in settings['samples'])}in samples of "
        f"{listing(lengths)} words, at most {settings['samples_per_work']} a work.",
        "Vocabulary and scaling were learned from the training works alone. The 95% intervals",
        f"are from a Bayesian bootstrap of works (seed {settings['seed']}).",
        tried > 1
        and "Each method was compared with the leader by an exact paired sign-flip test over "
        "works, with Holm's correction.",
    )
